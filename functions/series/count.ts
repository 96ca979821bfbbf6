// A challenge's close, and each removal after it, is a fact of its series. The totals follow from those facts in order.
import { Refusal } from '../../domain/refusal.ts';
import { isPending } from '../../domain/series/log.ts';
import type { Added } from '../../domain/series/schema.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { challengeLog } from '../adapters/dynamodb/own-stores.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import { recordSeriesFact } from './record-fact.ts';

/** A running server closes an empty challenge sooner than this. */
const UNATTENDED_MS = 2 * 60_000;

/** True of a challenge that was made for a series, and lost its race to be named in the series' log. */
async function isStray({ id, state }: LoadedChallenge, signal: AbortSignal): Promise<boolean> {
  const { seriesId } = state.terms;
  const series = seriesId && state.sealed?.entries === 0 && (await seriesLog.load(seriesId, signal));
  return Boolean(series && !isPending(series.state, id));
}

/** Its host closed it before it opened, or a schedule set it ahead and then no server ran until after its close. */
async function wasPassedOver(challenge: LoadedChallenge, { date }: Added, signal: AbortSignal): Promise<boolean> {
  const { sealed, closesAt, terms } = challenge.state;
  if (sealed?.entries !== 0) return false;
  if (closesAt <= terms.opensAt) return true;
  if (date === undefined || Date.parse(sealed.at) - Date.parse(closesAt) < UNATTENDED_MS) return false;
  const [first] = await challengeLog.between(challenge, 1, 1, signal);
  return first !== undefined && first.commit.at < terms.opensAt;
}

/** The announcement goes first, since a challenge that has been counted and has no entry looks like a stray. */
export async function announceAndCount(
  challenge: LoadedChallenge,
  announce: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  if (await isStray(challenge, signal)) return;
  await announce();
  await countChallenge(challenge, false, signal);
}

/** Takes a challenge that has closed. Counting one twice does no harm. */
export async function countChallenge(
  challenge: LoadedChallenge,
  isAmended: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { id: challengeId, version, terms } = challenge.state;
  const { seriesId, number } = terms;
  if (seriesId === undefined || number === undefined) return;
  const recorded = await recordSeriesFact(
    {
      seriesId,
      receivedAt: Date.now(),
      async decide({ state }) {
        const added = state.pending.find((each) => each.challengeId === challengeId);
        const passedOver = added && (await wasPassedOver(challenge, added, signal));
        return added || isAmended
          ? { type: 'ChallengeCounted', challengeId, number, version, ...(passedOver && { passedOver }) }
          : null;
      },
    },
    { signal, log: { action: 'count' } },
  );
  if (recorded instanceof Refusal && recorded.code !== 'not-found')
    throw new Error(`It was not counted: ${recorded.reason}.`);
}
