// A schedule sets each challenge a little before it opens, so that it opens on time however late the sweeper is.
import { Refusal } from '../../domain/refusal.ts';
import { nextTurn, type Turn } from '../../domain/series/calendar.ts';
import { puzzlesEach, puzzlesLeft, type SeriesState } from '../../domain/series/log.ts';
import type { Job } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { Call } from '../invocation/call.ts';
import type { Outcome } from '../jobs/try-job.ts';
import { challengeFor, withUsual } from './add-challenge.ts';
import { banked } from './bank.ts';
import { recordSeriesFact } from './record-fact.ts';

const AHEAD_MS = 5 * 60_000;

/** Null once the series has ended, and while it waits for puzzles. */
function comingTurn(state: SeriesState, now: number): Turn | null {
  return state.isEnded || puzzlesLeft(state) < puzzlesEach(state.terms) ? null : nextTurn(state, now);
}

function dueTurn(state: SeriesState, now: number): Turn | null {
  const turn = comingTurn(state, now);
  return turn && Date.parse(turn.opensAt) - AHEAD_MS <= now ? turn : null;
}

/** Sets the challenge that is due, if one is, and returns the series as it then is. Racers meet at one challenge. */
export async function addDueChallenge(loaded: LoadedSeries, call: Call): Promise<LoadedSeries> {
  const now = Date.now();
  if (dueTurn(loaded.state, now) === null) return loaded;
  const recorded = await recordSeriesFact(
    {
      seriesId: loaded.id,
      receivedAt: now,
      async decide(series) {
        const { terms, challenges, taken } = series.state;
        const turn = dueTurn(series.state, now);
        if (turn === null) return null;
        const { date, opensAt, closesAt } = turn;
        const puzzles = await banked(series, taken, taken + puzzlesEach(terms), call.signal);
        const request = withUsual({ title: terms.title, puzzles, opensAt, closesAt }, terms.defaults);
        return challengeFor(series, { number: challenges + 1, date, request, key: date, now }, call.signal);
      },
    },
    call,
  );
  if (recorded instanceof Refusal) throw new Error(`The schedule's challenge was refused: ${recorded.reason}.`);
  return recorded.series;
}

/** The job. It comes back for each turn, and ends when the bank does: adding puzzles owes it again. */
export async function turnOver({ subject }: Job, signal: AbortSignal): Promise<Outcome> {
  const loaded = await seriesLog.load(subject, signal);
  const series = loaded && (await addDueChallenge(loaded, { signal, log: { action: 'turn-over' } }));
  const turn = series && comingTurn(series.state, Date.now());
  return turn ? { goOnAt: Math.max(Date.now(), Date.parse(turn.opensAt) - AHEAD_MS) } : undefined;
}
