import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Column } from '../../../../domain/series/schema.ts';
import { gradebookCsv } from '../../../words/gradebook-csv.ts';
import { counted } from '../../../words/wording.ts';
import { href } from '../../address.ts';
import { download } from '../../browser.ts';
import { ProgressChart } from './chart.tsx';
import { headingOf, labelOf, marksOf, markWords } from './marks.ts';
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
    <section class="stack wide" aria-label="Gradebook">
      <h2>Gradebook: {counted(members.length, 'pupil')}</h2>
      <p class="aside">
        Press a name to see, rename or remove a pupil.{' '}
        {hasMarks
          ? 'Press a mark to give a second chance; ↻ shows that one counts.'
          : 'Marks come as each homework closes.'}{' '}
        <span role="status">{hasMarks && isAddingUp && 'The newest marks are being added up.'}</span>
      </p>
      {members.length > 0 && (
        <div class="scrolls" ref={frame}>
          <table class="figures grid gradebook">
            <thead>
              <tr>
                <th scope="col">Name</th>
                {challenges.map((column) => (
                  <th key={column.id} scope="col">
                    <a href={href('challenge', column.id, 'host')} title={column.title}>
                      {column.number}. <bdi>{column.title}</bdi>
                    </a>
                  </th>
                ))}
                {hasMarks && (
                  <th scope="col" class="if-room">
                    Progress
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
                          <bdi>{member.name}</bdi>{' '}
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
                          aria-label={`${labelOf(member)}, ${headingOf(mark.column)}: ${markWords(mark)}${mark.isSecondChance ? ', at a second chance' : ''}`}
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
        <button type="button" onClick={() => download(`gradebook-${code}.csv`, 'text/csv', gradebookCsv(gradebook))}>
          Download CSV
        </button>
      )}
    </section>
  );
}

function shadeOf(percent: number | undefined): string | undefined {
  if (percent === undefined) return undefined;
  return percent >= GOOD ? 'solved' : percent < POOR ? 'unsolved' : undefined;
}
