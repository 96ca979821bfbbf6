// Entering claims a name and a place, writes the roster's row, reads the challenge again, and only then makes the game.
// Closing records itself before it reads the roster, so whoever is given a receipt here is in the seal.
import { statusAt } from '../../domain/challenge/log.ts';
import { viewOf } from '../../domain/game/view.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { Refusal } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import type { Entrant } from '../adapters/dynamodb/shelves.ts';
import { challengeSecrets, gameLog, places, shelves } from '../adapters/dynamodb/stores.ts';
import { type Problem, problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import { fingerprintOf, idFrom, KEY_REUSED } from '../pipeline/fingerprint.ts';
import { userHash } from '../pipeline/users.ts';
import { accessTo, makeEntry } from './entries.ts';
import { type LoadedChallenge, loadChallenge, NO_SUCH_CHALLENGE } from './load.ts';
import { claimName, releaseName } from './names.ts';

export interface Entering {
  readonly name: string;
  readonly userId?: string;
  readonly idempotencyKey: string;
  /** The host and the operator may invite people before the challenge opens. */
  readonly isInvitation: boolean;
  readonly now: number;
}

/** `isNew` is false when the user had entered by an earlier request. */
export async function enter(
  challenge: LoadedChallenge,
  entering: Entering,
  signal: AbortSignal,
): Promise<{ reply: ReplyOf<'enter'>; isNew: boolean } | Problem> {
  const { name, userId, idempotencyKey, now } = entering;
  const { id, terms, removed } = challenge.state;
  const secrets = await challengeSecrets.of(id, terms, signal);
  if (secrets === null) return NO_SUCH_CHALLENGE;
  const entrantId = idFrom(secrets.key, userId === undefined ? `key:${idempotencyKey}` : `user:${userId}`).slice(0, 16);
  if (removed.includes(entrantId)) return problem('not-allowed-now', 'The host has removed this entrant.');
  const { gameId, token } = accessTo(secrets, entrantId);
  const fingerprint = fingerprintOf(idempotencyKey, { name, userId });
  const own = { gameId, name: tidy(name), tokenHash: sha256Hex(token), userId, fingerprint };

  const listed = await shelves.roster.get(id, entrantId, signal);
  const entrant = listed ?? shut(challenge, entering) ?? (await enrol(challenge, entrantId, own, signal));
  if (entrant instanceof Refusal) return entrant;
  const isNew = entrant.fingerprint.key === fingerprint.key;
  if (isNew && entrant.fingerprint.request !== fingerprint.request) return KEY_REUSED;
  const game = listed && (await gameLog.load(gameId, signal));
  if (game) return { reply: { entrantId, game: viewOf(game.state), token, receipt: receiptOfGame(game) }, isNew };

  const again = await loadChallenge(shelves, id, signal);
  const first = again && (shut(again, entering) ?? (await makeEntry(again, secrets, entrantId, entrant, now, signal)));
  if (first === null || first instanceof Refusal) return first ?? NO_SUCH_CHALLENGE;
  return { reply: { entrantId, game: viewOf(first.state), token, receipt: first.receipt }, isNew };
}

function shut({ state }: LoadedChallenge, { now, isInvitation }: Entering): Problem | null {
  const status = statusAt(state, now);
  if (status === 'open' || (status === 'upcoming' && isInvitation)) return null;
  return problem(
    'not-allowed-now',
    status === 'upcoming' ? `The challenge opens at ${state.terms.opensAt}.` : 'The challenge has closed.',
  );
}

/** Returns the row that the roster then has, which is another request's if one raced this for the same entrant. */
async function enrol(
  challenge: LoadedChallenge,
  entrantId: string,
  own: Entrant & { name: string },
  signal: AbortSignal,
): Promise<Entrant | Problem> {
  const {
    state: { id, terms },
    expires,
  } = challenge;
  const taken = await claimName(shelves, challenge, entrantId, own.name, signal);
  if (taken) return taken;
  if (!(await places.take(id, entrantId, terms.maxEntrants, expires, signal))) {
    await releaseName(shelves, id, entrantId, own.name, signal);
    return problem('challenge-full', `The challenge takes ${terms.maxEntrants} entrants, and has them.`);
  }
  if (own.userId !== undefined)
    await shelves.traces.put(userHash(own.userId), { key: id, value: { challengeId: id, entrantId }, expires }, signal);
  const entrant = await shelves.roster.putOnce(id, { key: entrantId, value: own, expires }, signal);
  if (entrant.name !== own.name) await releaseName(shelves, id, entrantId, own.name, signal);
  return entrant;
}
