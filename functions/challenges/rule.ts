// Records a host's ruling in a challenge's log, once however often it is sent.
import { applyFact, nextFact } from '../../domain/challenge/log.ts';
import { type ChallengeRuling, decideRuling } from '../../domain/challenge/rulings.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Fingerprint } from '../adapters/dynamodb/log-item.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { type Problem, problem } from '../api/problems.ts';
import { KEY_REUSED } from '../pipeline/fingerprint.ts';
import { remindToClose } from './closings.ts';
import { appendFact, type LoadedChallenge, loadChallenge, NO_SUCH_CHALLENGE } from './load.ts';

const MOST_CONFLICTS = 32;

export async function rule(
  first: LoadedChallenge,
  ruling: ChallengeRuling,
  fingerprint: Fingerprint | undefined,
  receivedAt: number,
  signal: AbortSignal,
): Promise<LoadedChallenge | Problem> {
  let challenge: LoadedChallenge | null = first;
  for (let conflicts = 0; challenge !== null && conflicts <= MOST_CONFLICTS; conflicts++) {
    const { state, stored, expires }: LoadedChallenge = challenge;
    const earlier = fingerprint && stored.find((each) => each.fingerprint?.key === fingerprint.key);
    if (earlier) return earlier.fingerprint?.request === fingerprint.request ? challenge : KEY_REUSED;
    const now = Math.max(receivedAt, Date.parse(state.at));
    const event = decideRuling(ruling, state, now);
    if (event === null || event instanceof Refusal) return event ?? challenge;
    if ('closesAt' in event) await remindToClose(shelves, state.id, event.closesAt, signal);
    const next = { fact: nextFact(state, event, now), fingerprint };
    if (await appendFact(shelves, next, expires, signal))
      return { ...challenge, state: applyFact(state, next.fact), stored: [...stored, next] };
    challenge = await loadChallenge(shelves, state.id, signal);
  }
  return challenge === null
    ? NO_SUCH_CHALLENGE
    : problem('busy', 'Too many rulings reached this challenge at once. Send the same request again.');
}
