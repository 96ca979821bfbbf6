// Create writes the secrets, the operator's note, a join code, and then commit 1. A retry finishes what is left.

import { ALREADY_REMATCHED } from '../../domain/game/rulings.ts';
import { seated } from '../../domain/model/state.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { rows, secretStore, signingKey, stores } from '../adapters/dynamodb/own-stores.ts';
import type { OperatorNote } from '../adapters/dynamodb/rows.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { CreateRequest } from '../api/routes/games.ts';
import { countCreate } from '../http/allowances.ts';
import { type HttpReply, json } from '../http/handler.ts';
import { type Identified, ownKeyOf } from '../http/identify.ts';
import { seatToken, tokenFor } from '../http/tokens.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf, idFrom } from '../log/fingerprint.ts';
import { commandReply } from './command-endpoint.ts';
import { type Previous, planGame, previousGame } from './new-game.ts';
import { play } from './play.ts';
import { expiryFrom } from './retention.ts';
import { openGame } from './store-game.ts';
import { notedOf, writeNote } from './users.ts';

export async function create(sent: Identified<CreateRequest>, call: Call): Promise<HttpReply | Refusal> {
  const { signal, log } = call;
  const { input: request, caller, receivedAt: now } = sent;
  const key = ownKeyOf(sent);
  if (request.previous !== undefined && request.unlisted !== undefined)
    return refuse('fields-clash', { field: 'unlisted', other: 'previous' });
  const previous = request.previous === undefined ? undefined : await previousGame(request.previous, caller, signal);
  if (previous instanceof Refusal) return previous;
  const planned = planGame(request, previous);
  if (planned instanceof Refusal) return planned;
  const { secrets: own, ...plan } = planned;
  // A rematch's id follows from the game before, so racing rematches meet at one secrets item, and one of them wins it.
  const id = previous
    ? (previous.game.state.rematch ?? idFrom(own.tokenKey, `rematch:${previous.game.state.id}`))
    : idFrom(key, 'game');
  log.game = id;
  const refusal = await countCreate(sent, id, signal);
  if (refusal) return refusal;

  const digest = fingerprintOf(key, request).request;
  const toStore = { ...own, request: digest, expires: expiryFrom(now), ...(previous && { plan }) };
  const [secrets, signer] = await Promise.all([
    previous?.game.state.rematch ? secretStore.find(id, signal) : secretStore.putOnce(id, toStore, signal),
    signingKey.ensure(rows('publicKeys'), signal),
  ]);
  const isOwn = secrets?.request === digest;
  if (!isOwn && previous?.game.state.rematch) return ALREADY_REMATCHED;
  if (secrets === null) return refuse('no-such-game');
  if (!isOwn && !previous) return refuse('key-reused');

  const before = previous && (await notedOf(stores, previous.game, signal));
  const kept = before?.users.filter(({ seat }) => !previous?.game.state.players[seat]?.vacant);
  const isUnlisted = (before?.isUnlisted ?? request.unlisted) || undefined;
  const note = { metadata: request.metadata, users: kept ?? usersIn(request), isUnlisted };
  if (isOwn) await writeNote(rows, { id, expires: secrets.expires }, note, signal);
  const first = await openGame(id, secrets.plan ?? plan, secrets, signer, now, signal);
  if (first === null) return refuse('no-such-game');
  const unannounced = previous && (await announceRematch(previous, id, now, call));
  return (
    unannounced ?? (isOwn ? json(createReply(first, secrets), 201, { location: `/games/${id}` }) : ALREADY_REMATCHED)
  );
}

/** A game for one person, with no host, whose result is neither listed nor sent. */
export async function createUnlisted(
  id: string,
  request: CreateRequest,
  now: number,
  signal: AbortSignal,
): Promise<ReplyOf<'practice'> | Refusal> {
  const planned = planGame(request, undefined);
  if (planned instanceof Refusal) return planned;
  const { secrets: own, ...plan } = planned;
  const [secrets, signer] = await Promise.all([
    secretStore.putOnce(id, { ...own, request: '', expires: expiryFrom(now) }, signal),
    signingKey.current(signal),
  ]);
  if (secrets) await writeNote(rows, { id, expires: secrets.expires }, { users: [], isUnlisted: true }, signal);
  const first = secrets && (await openGame(id, plan, secrets, signer, now, signal));
  if (!secrets || !first) return refuse('no-such-game');
  const { game, receipt } = commandReply(first);
  return { game, receipt, token: seatToken(secrets.tokenKey, { seat: 0, ticket: '' }) };
}

function usersIn({ players = [] }: CreateRequest): OperatorNote['users'] {
  return players.flatMap((player, seat) =>
    typeof player === 'object' && 'userId' in player && player.userId !== undefined
      ? [{ seat, ticket: '', userId: player.userId }]
      : [],
  );
}

/** Tells the old game's watchers where to go. A log too full to be told is no reason to refuse the new game. */
async function announceRematch(
  { game: { state } }: Previous,
  gameId: string,
  now: number,
  call: Call,
): Promise<Refusal | null> {
  if (state.rematch === gameId) return null;
  const announced = await play(
    {
      gameId: state.id,
      command: { type: 'rematch', gameId },
      receivedAt: now,
      caller: { by: { role: 'host' } },
      idempotencyKey: `rematch:${gameId}`,
    },
    { ...call, log: { ...call.log } },
  );
  return announced instanceof Refusal && announced.code !== 'game-over' ? announced : null;
}

function createReply(first: LoadedGame, { tokenKey }: GameSecrets): ReplyOf<'create'> {
  const { code } = first.state;
  const people = seated(first.state).filter((player) => player.bot === undefined);
  return {
    ...commandReply(first),
    hostToken: tokenFor(tokenKey, { role: 'host' }),
    players: people.map((player) => ({ seat: player.seat, name: player.name, token: seatToken(tokenKey, player) })),
    ...(code !== null && { code }),
  };
}
