import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { Pager, usePaging } from '../parts/pager.tsx';
import { CELL_LABELS, CELLS, type Cell, rowOf, swapped, type Table } from './table.ts';

const ROWS_A_PAGE = 50;
const SWAPS = [
  ['answer', 'clue', t('Swap answer and clue')],
  ['answer', 'category', t('Swap answer and category')],
  ['category', 'clue', t('Swap category and clue')],
] as const;

interface Props {
  readonly table: Table;
  readonly faults: readonly (string | null)[];
  readonly language: string;
  readonly onChange: (table: Table) => void;
}

export function Grid({ table, faults, language, onChange }: Props): VNode {
  const { rows } = table;
  const paging = usePaging(rows.length, ROWS_A_PAGE);
  const add = (row = rowOf({ answer: '' }), leftOut = table.leftOut): void => {
    onChange({ rows: [...rows, row], leftOut });
    paging.show(rows.length);
    setTimeout(() => document.querySelector<HTMLElement>('.cells tbody:last-of-type input')?.focus());
  };
  return (
    <>
      {rows.length > 0 && (
        <table class="cells" aria-label={t("The list's puzzles")}>
          <thead>
            <tr>
              {CELLS.map((cell) => (
                <th key={cell} scope="col" class={`${cell}-column`}>
                  {CELL_LABELS[cell]}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          {rows.slice(paging.from, paging.to).map((row, n) => {
            const at = paging.from + n;
            return (
              <tbody key={at}>
                <tr>
                  {CELLS.map((cell) => (
                    <td key={cell}>
                      <CellField
                        cell={cell}
                        at={at}
                        text={row[cell]}
                        isFaulty={cell === 'answer' && Boolean(faults[at])}
                        language={language}
                        onChange={(text) => onChange({ ...table, rows: rows.with(at, { ...row, [cell]: text }) })}
                      />
                    </td>
                  ))}
                  <td>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={t('Delete row {number}', { number: at + 1 })}
                      onClick={() => onChange({ ...table, rows: rows.toSpliced(at, 1) })}
                    >
                      ×
                    </button>
                  </td>
                </tr>
                {faults[at] && (
                  <tr>
                    <td colSpan={5} class="doubt">
                      {t('Not played: {reason}', { reason: faults[at] })}
                    </td>
                  </tr>
                )}
              </tbody>
            );
          })}
        </table>
      )}
      <Pager paging={paging} of="rows" />
      <div class="row">
        <button type="button" onClick={() => add()}>
          {t('Add a row')}
        </button>
        {rows.length > 0 &&
          SWAPS.map(([one, other, label]) => (
            <button key={one + other} type="button" class="quiet" onClick={() => onChange(swapped(table, one, other))}>
              {label}
            </button>
          ))}
      </div>
      <LeftOutRows
        table={table}
        onTakeBack={(at) => add(rowOf(table.leftOut[at]?.puzzle ?? { answer: '' }), table.leftOut.toSpliced(at, 1))}
      />
    </>
  );
}

interface CellProps {
  readonly cell: Cell;
  readonly at: number;
  readonly text: string;
  readonly isFaulty: boolean;
  readonly language: string;
  readonly onChange: (text: string) => void;
}

function CellField({ cell, at, text, isFaulty, language, onChange }: CellProps): VNode {
  const field = {
    'aria-label': `${CELL_LABELS[cell]} ${at + 1}`,
    'aria-invalid': isFaulty,
    lang: language,
    placeholder:
      cell === 'also' && at === 0
        ? t('one; another [[an example of two answers, with a semicolon]]')
        : CELL_LABELS[cell],
    value: text,
  };
  if (cell !== 'clue') return <input {...field} onInput={({ currentTarget }) => onChange(currentTarget.value)} />;
  // A clue is a sentence, so it wraps. It is still one line of text.
  return (
    <div class="growing" data-text={text}>
      <textarea
        {...field}
        rows={1}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.preventDefault()}
        onInput={({ currentTarget }) => onChange(currentTarget.value.replaceAll('\n', ' '))}
      />
    </div>
  );
}

function LeftOutRows({
  table: { leftOut },
  onTakeBack,
}: {
  readonly table: Table;
  readonly onTakeBack: (at: number) => void;
}): VNode | null {
  const [shown, setShown] = useState(ROWS_A_PAGE);
  if (leftOut.length === 0) return null;
  return (
    <section class="stack" aria-label={t('Left out [[rows of a list]]')}>
      <h2>{t('{count, plural, one {# row} other {# rows}} left out', { count: leftOut.length })}</h2>
      <ul class="skipped">
        {leftOut.slice(0, shown).map(({ puzzle: { answer, category, clue }, reason }, at) => (
          <li key={at}>
            <span>
              <b>
                <bdi>{[answer, category, clue].filter(Boolean).join(' · ').slice(0, 120)}</bdi>
              </b>
              <br />
              {reason}
            </span>
            <button type="button" class="quiet" onClick={() => onTakeBack(at)}>
              {t('Take back [[button: a row that was left out]]')}
            </button>
          </li>
        ))}
      </ul>
      {leftOut.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown * 4)}>
          {t('Show more')}
        </button>
      )}
    </section>
  );
}
