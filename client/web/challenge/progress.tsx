// How a challenge's entrants and puzzles have fared. It shows the answers, so it is for the host alone.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { challengeEditionOf } from '../../../domain/challenge/editions.ts';
import type { Challenge, EntrantReport } from '../../../domain/challenge/schema.ts';
import { t } from '../../../languages/t.ts';
import type { Report } from '../../sdk/challenge.ts';
import { byName, duration, hardestFirst, reportCsv } from '../../words/challenges.ts';
import { shownName, tieBreakOf } from '../../words/entries.ts';
import { money } from '../../words/money.ts';
import { download } from '../browser.ts';
import { listMissed } from './list-missed.ts';

const SHOWN = { entrants: 100, hardest: 5 } as const;
const STATUS: Readonly<Record<EntrantReport['status'], string>> = {
  waiting: t("Not started [[an entrant's status]]"),
  playing: t("Started [[an entrant's status]]"),
  finished: t("Finished [[an entrant's status]]"),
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
    <section class="stack wide" aria-label={t('Entrants')}>
      <h2>
        {t(
          '{count, plural, one {# entrant} other {# entrants}}: {finished, number} finished, {started, number} started, {waiting, number} not started',
          { count: entrants.length, finished: count('finished'), started: count('playing'), waiting: count('waiting') },
        )}
      </h2>
      {entrants.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <section class="scrolls" tabIndex={0} aria-label={t('Each entrant, by each puzzle')}>
          <table class="figures grid">
            <thead>
              <tr>
                <th scope="col">{t('Name [[column heading]]')}</th>
                <th scope="col">{t('Status [[column heading]]')}</th>
                <th scope="col">{t('Solved [[column heading: how many puzzles; keep it short]]')}</th>
                {tieBreak && (
                  <th scope="col">
                    {tieBreak === 'misses'
                      ? t('Misses in those [[column heading: misses in the puzzles that were solved]]')
                      : t('Won [[column heading: the winnings; keep it short]]')}
                  </th>
                )}
                {puzzles.map(({ puzzle, answer }) => (
                  <th key={puzzle} scope="col">
                    <bdi lang={challenge.language}>{answer}</bdi>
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
                              aria-label={t('Tick {name} [[a checkbox that selects this entrant]]', {
                                name: `${shownName(entrant.name)} ${entrant.ref ?? ''}`.trim(),
                              })}
                              checked={tickedIds.includes(entrant.entrantId)}
                              onChange={({ currentTarget }) => tick(entrant.entrantId, currentTarget.checked)}
                            />
                          </label>
                        )}
                        <button type="button" class="quiet" onClick={() => onChoose(entrant)}>
                          <bdi>{shownName(entrant.name)}</bdi>{' '}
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
                    {tieBreak && (
                      <td>{tieBreak === 'misses' ? entrant.misses : money(entrant.winnings, challenge.rules)}</td>
                    )}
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
                              <small>
                                {attempt.misses > 0 &&
                                  t('{count, plural, one {# miss} other {# misses}}', { count: attempt.misses })}
                              </small>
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
            {t('Remove the {count, plural, one {# ticked} other {# ticked}} [[entrants]]', { count: ticked.length })}
          </button>
        </div>
      )}
      {entrants.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(most * 4)}>
          {t('Show more entrants')}
        </button>
      )}
      {hardest.length > 0 && (
        <>
          <h2>{t('The hardest puzzles')}</h2>
          <ol class="standings">
            {hardest.slice(0, SHOWN.hardest).map(({ puzzle, answer, solved, played, misses }) => (
              <li key={puzzle} class="seat-2">
                <bdi lang={challenge.language}>{answer}</bdi>{' '}
                <small>
                  {misses > 0
                    ? t(
                        '{solved, number} of {played, number} solved it, {misses, plural, one {# miss} other {# misses}} [[entrants, and a puzzle]]',
                        { solved, played, misses },
                      )
                    : t('{solved, number} of {played, number} solved it [[entrants, and a puzzle]]', {
                        solved,
                        played,
                      })}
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
            onClick={() =>
              download(
                `${t('challenge-{code} [[the name of a file]]', { code: challenge.code })}.csv`,
                'text/csv',
                reportCsv(report, challenge),
              )
            }
          >
            {t('Download CSV')}
          </button>
          {missed.length > 0 && (
            <button
              type="button"
              onClick={() =>
                listMissed(
                  t('Missed in {title} [[the name of a list of the puzzles that were not solved]]', {
                    title: challenge.title,
                  }),
                  challenge,
                  missed,
                )
              }
            >
              {t('Make a list of the missed puzzles')}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
