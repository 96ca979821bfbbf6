// How a challenge's entrants and puzzles have fared. It shows the answers, so it is for the host alone.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { challengeEditionOf } from '../../../domain/challenge/editions.ts';
import type { Challenge, EntrantReport } from '../../../domain/challenge/schema.ts';
import type { Report } from '../../sdk/challenge.ts';
import { byName, duration, hardestFirst, reportCsv } from '../../words/challenges.ts';
import { tieBreakOf } from '../../words/entries.ts';
import { money } from '../../words/money.ts';
import { counted } from '../../words/wording.ts';
import { download } from '../browser.ts';
import { listMissed } from './list-missed.ts';

const SHOWN = { entrants: 100, hardest: 5 } as const;
const STATUS: Readonly<Record<EntrantReport['status'], string>> = {
  waiting: 'Not started',
  playing: 'Started',
  finished: 'Finished',
};

interface Props {
  readonly challenge: Challenge;
  readonly report: Report;
  readonly onChoose: (entrant: EntrantReport) => void;
  readonly onRemove: (entrants: readonly EntrantReport[]) => void;
}

export function Progress({ challenge, report, onChoose, onRemove }: Props): VNode {
  const [most, setMost] = useState<number>(SHOWN.entrants);
  const { entrants, puzzles } = report;
  const [tickedIds, setTickedIds] = useState<readonly string[]>([]);
  const ticked = byName(entrants.filter(({ entrantId }) => tickedIds.includes(entrantId)));
  const tick = (id: string, isOn: boolean): void =>
    setTickedIds((ids) => (isOn ? [...ids, id] : ids.filter((each) => each !== id)));
  const tieBreak = tieBreakOf(challenge);
  const hardest = hardestFirst(puzzles).filter(({ solved, played, misses }) => solved < played || misses > 0);
  const missed = hardest.filter(({ solved, played }) => solved < played);
  const count = (status: string): number => entrants.filter((entrant) => entrant.status === status).length;
  return (
    <section class="stack wide" aria-label="Entrants">
      <h2>
        {counted(entrants.length, 'entrant')}: {count('finished')} finished, {count('playing')} started,{' '}
        {count('waiting')} not started
      </h2>
      {entrants.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <section class="scrolls" tabIndex={0} aria-label="Each entrant, by each puzzle">
          <table class="figures grid">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">Status</th>
                <th scope="col">Solved</th>
                {tieBreak && <th scope="col">{tieBreak === 'misses' ? 'Misses in those' : 'Won'}</th>}
                {puzzles.map(({ puzzle, answer }) => (
                  <th key={puzzle} scope="col">
                    <bdi>{answer}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {byName(entrants)
                .slice(0, most)
                .map((entrant) => (
                  <tr key={entrant.entrantId}>
                    <th scope="row">
                      <div class="who">
                        {challengeEditionOf(challenge).removesWholly && (
                          <label class="check">
                            <input
                              type="checkbox"
                              aria-label={`Tick ${entrant.name} ${entrant.ref ?? ''}`.trim()}
                              checked={tickedIds.includes(entrant.entrantId)}
                              onChange={({ currentTarget }) => tick(entrant.entrantId, currentTarget.checked)}
                            />
                          </label>
                        )}
                        <button type="button" class="quiet" onClick={() => onChoose(entrant)}>
                          <bdi>{entrant.name}</bdi>{' '}
                          {entrant.ref && (
                            <small>
                              <bdi>{entrant.ref}</bdi>
                            </small>
                          )}
                        </button>
                      </div>
                    </th>
                    <td>{STATUS[entrant.status]}</td>
                    <td>{entrant.solved}</td>
                    {tieBreak && <td>{tieBreak === 'misses' ? entrant.misses : money(entrant.winnings)}</td>}
                    {puzzles.map(({ puzzle }) => {
                      const attempt = entrant.puzzles.find((each) => each.puzzle === puzzle);
                      return (
                        <td
                          key={puzzle}
                          class={attempt && (attempt.solved ? 'solved' : 'unsolved')}
                          title={attempt && duration(attempt.seconds)}
                        >
                          {attempt && (
                            <>
                              {attempt.solved ? '✓' : '✗'}{' '}
                              <small>{attempt.misses > 0 && counted(attempt.misses, 'miss', 'misses')}</small>
                            </>
                          )}
                        </td>
                      );
                    })}
                  </tr>
                ))}
            </tbody>
          </table>
        </section>
      )}
      {ticked.length > 0 && (
        <div class="row">
          <button type="button" onClick={() => onRemove(ticked)}>
            Remove the {ticked.length} ticked
          </button>
        </div>
      )}
      {entrants.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(most * 4)}>
          Show more entrants
        </button>
      )}
      {hardest.length > 0 && (
        <>
          <h2>The hardest puzzles</h2>
          <ol class="standings">
            {hardest.slice(0, SHOWN.hardest).map(({ puzzle, answer, solved, played, misses }) => (
              <li key={puzzle} class="seat-2">
                <bdi>{answer}</bdi>{' '}
                <small>
                  {solved} of {played} solved it{misses > 0 && `, ${counted(misses, 'miss', 'misses')}`}
                </small>
              </li>
            ))}
          </ol>
        </>
      )}
      {entrants.length > 0 && (
        <div class="row">
          <button
            type="button"
            onClick={() => download(`challenge-${challenge.code}.csv`, 'text/csv', reportCsv(report, challenge))}
          >
            Download CSV
          </button>
          {missed.length > 0 && (
            <button type="button" onClick={() => listMissed(challenge.title, challenge, missed)}>
              Make a list of the missed puzzles
            </button>
          )}
        </div>
      )}
    </section>
  );
}
