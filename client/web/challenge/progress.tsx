// How a challenge's entrants and puzzles have fared. It shows the answers, so it is for the host alone.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Challenge, EntrantReport } from '../../../domain/challenge/schema.ts';
import type { Report } from '../../sdk/challenge.ts';
import { byName, duration, hardestFirst, reportCsv } from '../../words/challenges.ts';
import { counted } from '../../words/wording.ts';
import { go, href } from '../address.ts';
import { download } from '../browser.ts';
import { keepList, newListId } from '../lists/own-lists.ts';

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
}

export function Progress({ challenge, report, onChoose }: Props): VNode {
  const [most, setMost] = useState<number>(SHOWN.entrants);
  const { entrants, puzzles } = report;
  const missed = hardestFirst(puzzles).filter(({ solved, played }) => solved < played);
  const count = (status: string): number => entrants.filter((entrant) => entrant.status === status).length;
  const listMissed = (): void => {
    const id = newListId();
    const { language, alphabet, title } = challenge;
    const options = language === 'und' ? { language: 'en' as const, alphabet } : { language };
    keepList(id, {
      name: `Missed in ${title}`,
      options,
      puzzles: missed.map(({ answer, category, clue, also }) => ({ answer, category, clue, also })),
      leftOut: [],
    });
    go(href('list', id));
  };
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
                      <button type="button" class="quiet" onClick={() => onChoose(entrant)}>
                        <bdi>{entrant.name}</bdi>
                      </button>
                    </th>
                    <td>{STATUS[entrant.status]}</td>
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
      {entrants.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(most * 4)}>
          Show more entrants
        </button>
      )}
      {missed.length > 0 && (
        <>
          <h2>The hardest puzzles</h2>
          <ol class="standings">
            {missed.slice(0, SHOWN.hardest).map(({ puzzle, answer, solved, played }) => (
              <li key={puzzle} class="seat-2">
                <bdi>{answer}</bdi>{' '}
                <small>
                  {solved} of {played} solved it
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
            onClick={() => download(`challenge-${challenge.code}.csv`, 'text/csv', reportCsv(report))}
          >
            Download CSV
          </button>
          {missed.length > 0 && (
            <button type="button" onClick={listMissed}>
              Make a list of the missed puzzles
            </button>
          )}
        </div>
      )}
    </section>
  );
}
