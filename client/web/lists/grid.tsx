import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../words/wording.ts';
import { CELLS, type Cell, rowOf, swapped, type Table } from './table.ts';

const ROWS_A_PAGE = 50;
const LABELS: Readonly<Record<Cell, string>> = {
  answer: 'Answer',
  category: 'Category',
  clue: 'Clue',
  also: 'Also right',
};
const SWAPS = [
  ['answer', 'clue'],
  ['answer', 'category'],
  ['category', 'clue'],
] as const;

interface Props {
  readonly table: Table;
  readonly faults: readonly (string | null)[];
  readonly language: string;
  readonly onChange: (table: Table) => void;
}

export function Grid({ table, faults, language, onChange }: Props): VNode {
  const { rows } = table;
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(rows.length / ROWS_A_PAGE) - 1);
  const from = Math.min(wanted, lastPage) * ROWS_A_PAGE;
  const add = (row = rowOf({ answer: '' }), leftOut = table.leftOut): void => {
    onChange({ rows: [...rows, row], leftOut });
    setPage(Math.floor(rows.length / ROWS_A_PAGE));
    setTimeout(() => document.querySelector<HTMLElement>('.cells tbody:last-of-type input')?.focus());
  };
  return (
    <>
      {rows.length > 0 && (
        <table class="cells" aria-label="The list's puzzles">
          <thead>
            <tr>
              {CELLS.map((cell) => (
                <th key={cell} scope="col">
                  {LABELS[cell]}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          {rows.slice(from, from + ROWS_A_PAGE).map((row, n) => {
            const at = from + n;
            return (
              <tbody key={at}>
                <tr>
                  {CELLS.map((cell) => (
                    <td key={cell}>
                      <input
                        aria-label={`${LABELS[cell]} ${at + 1}`}
                        aria-invalid={cell === 'answer' && Boolean(faults[at])}
                        lang={language}
                        placeholder={cell === 'also' && at === 0 ? 'one; another' : LABELS[cell]}
                        value={row[cell]}
                        onInput={({ currentTarget }) =>
                          onChange({ ...table, rows: rows.with(at, { ...row, [cell]: currentTarget.value }) })
                        }
                      />
                    </td>
                  ))}
                  <td>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Delete row ${at + 1}`}
                      onClick={() => onChange({ ...table, rows: rows.toSpliced(at, 1) })}
                    >
                      ×
                    </button>
                  </td>
                </tr>
                {faults[at] && (
                  <tr>
                    <td colSpan={5} class="doubt">
                      Not played: {faults[at]}
                    </td>
                  </tr>
                )}
              </tbody>
            );
          })}
        </table>
      )}
      {lastPage > 0 && (
        <div class="row" data-repeats>
          <button type="button" class="quiet" disabled={from === 0} onClick={() => setPage(from / ROWS_A_PAGE - 1)}>
            Earlier rows
          </button>
          <p class="aside">
            Rows {from + 1} to {Math.min(rows.length, from + ROWS_A_PAGE)} of {rows.length}
          </p>
          <button
            type="button"
            class="quiet"
            disabled={from / ROWS_A_PAGE === lastPage}
            onClick={() => setPage(from / ROWS_A_PAGE + 1)}
          >
            Later rows
          </button>
        </div>
      )}
      <div class="row">
        <button type="button" onClick={() => add()}>
          Add a row
        </button>
        {rows.length > 0 &&
          SWAPS.map(([one, other]) => (
            <button key={one + other} type="button" class="quiet" onClick={() => onChange(swapped(table, one, other))}>
              Swap {one} and {other}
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
    <section class="stack" aria-label="Left out">
      <h2>{counted(leftOut.length, 'row')} left out</h2>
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
              Take back
            </button>
          </li>
        ))}
      </ul>
      {leftOut.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown * 4)}>
          Show more
        </button>
      )}
    </section>
  );
}
