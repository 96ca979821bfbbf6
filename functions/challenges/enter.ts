// Entering claims a name and a place, writes the roster's row, reads the challenge again, and only then makes the game.
// Closing records itself before it reads the roster, so whoever is given a receipt here is in the seal.

import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { statusAt } from '../../domain/challenge/log.ts';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { viewOf } from '../../domain/game/view.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { ChallengeSecrets } from '../adapters/dynamodb/challenge-secrets.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import { challengeLog, challengeSecrets, gameLog, places, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant, Named } from '../adapters/dynamodb/rows.ts';
import type { ReplyOf } from '../api/replies.ts';
import { userHash, userOf } from '../games/users.ts';
import { fingerprintOf, idFrom, randomHex } from '../log/fingerprint.ts';
import { accessTo, makeEntry, noteEntry } from './entries.ts';
import { claimName, releaseName } from './names.ts';
import { rollOf } from './roll.ts';
import { countEntry, uncountEntry } from './strangers.ts';
import type { Visit } from './visit.ts';

export interface Entering {
  readonly name?: string;
  /** A series has settled who its member is. They are `isHeld` if its host has been given their token. */
  readonly member?: Named & { readonly memberId: string; readonly isHeld: boolean };
  readonly userId?: string;
  readonly ref?: string;
  readonly idempotencyKey: string;
  /** The host and the operator may invite people before the challenge opens. */
  readonly isInvitation: boolean;
  /** The address that the entry is counted against, if any. */
  readonly address: string | null;
  readonly now: number;
}

export type Who = Omit<Entering, 'idempotencyKey' | 'now'>;

/** Who a request would enter in a challenge that has no series. */
export function strangerOrInvited({
  challenge,
  visitor,
  caller,
  input,
  address,
}: Visit<Pick<Entering, 'name' | 'userId' | 'ref'>>): Who | Refusal {
  const isInvitation = visitor.role === 'host' || caller.isOperator;
  if (input.name === undefined) return refuse('missing-field', { field: 'name' });
  if (challenge.state.terms.invited && !isInvitation)
    return refuse(visitor.role === 'anyone' ? 'needs-invitation' : 'only-host-invites');
  if (input.ref !== undefined && !isInvitation) return refuse('ref-without-invitation', { field: 'ref' });
  return { ...input, isInvitation, address: isInvitation ? null : address };
}

/** `isNew` is false when that `userId` or `ref` had entered by an earlier request. */
export async function enter(
  challenge: LoadedChallenge,
  entering: Entering,
  signal: AbortSignal,
): Promise<{ reply: ReplyOf<'enter'>; isNew: boolean } | Refusal> {
  const { name, member, userId, ref, idempotencyKey, now } = entering;
  const { id, terms, removed } = challenge.state;
  const { knowsInvitations, sealsNames } = challengeEditionOf(terms);
  if (ref !== undefined && !knowsInvitations) return refuse('challenge-too-old', { field: 'ref' });
  const secrets = await challengeSecrets.of(id, terms, signal);
  if (secrets === null) return refuse('no-such-challenge');
  const isInvited = (knowsInvitations && entering.isInvitation) || member?.isHeld || undefined;
  // No stranger's key leads to an invitation's entry, so an invitation's key need not be secret.
  const known = ref === undefined ? `${isInvited ? 'invitation' : 'key'}:${idempotencyKey}` : `ref:${tidy(ref)}`;
  const entrantId =
    member?.memberId ??
    (userId === undefined ? entrantIdFrom(secrets, known) : await entrantIdOf(userId, id, secrets, signal));
  if (removed.includes(entrantId)) return refuse('entry-removed');
  const { gameId, token } = accessTo(secrets, entrantId);
  const fingerprint = fingerprintOf(idempotencyKey, { name, userId, ref });
  const own = {
    gameId,
    name: member ? member.name : tidy(name ?? ''),
    salt: member ? member.salt : sealsNames ? randomHex(16) : undefined,
    isInvited,
    ref: ref && tidy(ref),
    hasId: (isInvited && (ref ?? userId) !== undefined) || undefined,
    tokenHash: sha256Hex(token),
    fingerprint,
  };

  const listed = await rows('roster').get(id, entrantId, signal);
  const entrant = listed ?? shut(challenge, entering) ?? (await enrol(challenge, entrantId, own, entering, signal));
  if (entrant instanceof Refusal) return entrant;
  const isNew = entrant.fingerprint.key === fingerprint.key;
  if (isNew && entrant.fingerprint.request !== fingerprint.request) return refuse('key-reused');
  let game = listed && (await gameLog.load(gameId, signal));
  if (game === null) {
    const again = await challengeLog.load(id, signal);
    const refusal =
      again && (again.state.removed.includes(entrantId) ? refuse('entry-removed') : shut(again, entering));
    if (refusal) return refusal;
    game = again && (await makeEntry(again, secrets, entrantId, entrant, now, signal));
  }
  if (game === null) return refuse('no-such-challenge');
  return {
    reply: { entrantId, name: entrant.name ?? NAMELESS, game: viewOf(game.state), token, receipt: receiptOfGame(game) },
    isNew,
  };
}

function entrantIdFrom({ key }: ChallengeSecrets, what: string): string {
  return idFrom(key, what).slice(0, 16);
}

/**
 * It derives from the user's id, so that racing requests meet at one entry. An entry that the user's trace no longer
 * names is of somebody who has been forgotten, and they start afresh with the next.
 */
async function entrantIdOf(
  userId: string,
  challengeId: string,
  secrets: ChallengeSecrets,
  signal: AbortSignal,
): Promise<string> {
  for (let forgotten = 0; ; forgotten++) {
    const entrantId = entrantIdFrom(secrets, `user${forgotten || ''}:${userId}`);
    if ((await rows('roster').get(challengeId, entrantId, signal)) === null) return entrantId;
    const trace = await rows('traces').get(userHash(userId), challengeId, signal);
    if (trace && 'entrantId' in trace && trace.entrantId === entrantId) return entrantId;
  }
}

function shut({ state }: LoadedChallenge, { now, isInvitation }: Entering): Refusal | null {
  const status = statusAt(state, now);
  if (status === 'open' || (status === 'upcoming' && isInvitation)) return null;
  return status === 'upcoming'
    ? refuse('challenge-upcoming', { opensAt: state.terms.opensAt })
    : refuse('challenge-closed');
}

async function takePlace(
  challenge: LoadedChallenge,
  entrantId: string,
  isInvited: boolean,
  signal: AbortSignal,
): Promise<Refusal | null> {
  const { terms, maxEntrants, freed, removed } = challenge.state;
  const { entrants, liveEntrants } = CHALLENGE_LIMITS;
  const isLive = terms.pace === 'host';
  const room = challengeEditionOf(terms).capsOnlyStrangers
    ? { all: isLive ? liveEntrants + removed.length : entrants, strangers: isInvited ? undefined : maxEntrants + freed }
    : { all: maxEntrants };
  if (await places.take(challenge, entrantId, room, signal)) return null;
  await uncountEntry(rollOf(challenge), entrantId, signal);
  const most = isInvited ? (isLive ? liveEntrants : room.all) : maxEntrants;
  return most === 0 ? refuse('challenge-shut') : refuse('challenge-full', { most });
}

/** Returns the row that the roster then has, which is another request's if one raced this for the same entrant. */
async function enrol(
  challenge: LoadedChallenge,
  entrantId: string,
  own: Entrant,
  { userId, address, member }: Entering,
  signal: AbortSignal,
): Promise<Entrant | Refusal> {
  const { id } = challenge;
  const roll = rollOf(challenge);
  // A member's name is claimed in their series.
  const claimed = member ? null : own.name;
  const taken =
    claimed !== null && (await claimName(rows, roll, { entrantId, version: 0, hasId: own.hasId }, claimed, signal));
  if (taken) return taken;
  const refusal =
    (address && (await countEntry(roll, entrantId, address, signal))) ||
    (await takePlace(challenge, entrantId, Boolean(own.isInvited ?? member), signal));
  if (refusal) {
    if (claimed) await releaseName(rows, roll, entrantId, claimed, signal);
    return refusal;
  }
  // The roster holds no user's id, so that is noted first: closing may be what makes the game.
  if (userId !== undefined) {
    await rows('traces').put(userOf(userId, challenge), id, { challengeId: id, entrantId }, signal);
    await noteEntry(challenge, own.gameId, entrantId, userId, signal);
  }
  const entrant = await rows('roster').putOnce(challenge, entrantId, own, signal);
  if (claimed && entrant.name !== claimed) await releaseName(rows, roll, entrantId, claimed, signal);
  return entrant;
}
