import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Column } from '../../../../domain/series/schema.ts';
import { t } from '../../../../languages/t.ts';
import { shownName } from '../../../words/entries.ts';
import { gradebookCsv } from '../../../words/gradebook-csv.ts';
import { href } from '../../address.ts';
import { download } from '../../browser.ts';
import { ProgressChart } from './chart.tsx';
import { headingOf, labelOf, type Mark, marksOf, markWords } from './marks.ts';
import type { Term } from './term.ts';

/** A week's mark is good from here, and poor below half. */
const GOOD = 80;
const POOR = 50;

interface Props {
  readonly code: string;
  readonly term: Term;
  /** With a column, one mark was pressed, and otherwise the name. */
  readonly onChoose: (memberId: string, column?: Column) => void;
}

export function GradebookTable({ code, term: { gradebook, isAddingUp }, onChoose }: Props): VNode {
  const { challenges, members } = gradebook;
  const hasMarks = challenges.length > 0;
  const frame = useRef<HTMLDivElement>(null);
  // A term is wider than a screen, and its newest weeks are the ones that are wanted.
  useLayoutEffect(() => {
    frame.current?.scrollTo({ left: frame.current.scrollWidth });
  }, [challenges.length]);
  return (
    <section class="stack wide" aria-label={t('Gradebook')}>
      <h2>{t('Gradebook: {count, plural, one {# pupil} other {# pupils}}', { count: members.length })}</h2>
      <p class="aside">
        {t('Press a name to see, rename or remove a pupil.')}{' '}
        {hasMarks
          ? t('Press a mark to give a second chance; ↻ shows that one counts.')
          : t('Marks come as each homework closes.')}{' '}
        <span role="status">{hasMarks && isAddingUp && t('The newest marks are being added up.')}</span>
      </p>
      {members.length > 0 && (
        <div class="scrolls" ref={frame}>
          <table class="figures grid gradebook">
            <thead>
              <tr>
                <th scope="col">{t('Name [[column heading]]')}</th>
                {challenges.map((column) => (
                  <th key={column.id} scope="col">
                    <a href={href('challenge', column.id, 'host')} title={column.title}>
                      {column.number}. <bdi>{column.title}</bdi>
                    </a>
                  </th>
                ))}
                {hasMarks && (
                  <th scope="col" class="if-room">
                    {t('Progress [[column heading, over a small chart]]')}
                  </th>
                )}
              </tr>
            </thead>
            <tbody>
              {members.map((member) => {
                const marks = marksOf(challenges, member.results);
                return (
                  <tr key={member.memberId}>
                    <th scope="row">
                      <div class="who">
                        <button type="button" class="quiet" onClick={() => onChoose(member.memberId)}>
                          <bdi>{shownName(member.name)}</bdi>{' '}
                          {member.ref && (
                            <small>
                              <bdi>{member.ref}</bdi>
                            </small>
                          )}
                        </button>
                      </div>
                    </th>
                    {marks.map((mark) => (
                      <td key={mark.column.id} class={shadeOf(mark.percent)}>
                        <button
                          type="button"
                          class="quiet"
                          aria-label={spoken(labelOf(member), mark)}
                          onClick={() => onChoose(member.memberId, mark.column)}
                        >
                          {mark.percent === undefined ? '–' : markWords(mark)}
                          {mark.isSecondChance && ' ↻'}
                        </button>
                      </td>
                    ))}
                    {hasMarks && (
                      <td class="if-room">
                        <ProgressChart marks={marks} />
                      </td>
                    )}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      )}
      {hasMarks && (
        <button
          type="button"
          onClick={() =>
            download(
              `${t('gradebook-{code} [[the name of a file]]', { code })}.csv`,
              'text/csv',
              gradebookCsv(gradebook),
            )
          }
        >
          {t('Download CSV')}
        </button>
      )}
    </section>
  );
}

function spoken(name: string, mark: Mark): string {
  const title = headingOf(mark.column);
  return mark.isSecondChance
    ? t('{name}, {title}: {mark}, at a second chance [[a cell of the gradebook]]', {
        name,
        title,
        mark: markWords(mark),
      })
    : t('{name}, {title}: {mark} [[a cell of the gradebook]]', { name, title, mark: markWords(mark) });
}

function shadeOf(percent: number | undefined): string | undefined {
  if (percent === undefined) return undefined;
  return percent >= GOOD ? 'solved' : percent < POOR ? 'unsolved' : undefined;
}
