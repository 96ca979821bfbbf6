// Create writes the secrets, the operator's note, a join code, and then commit 1. A retry finishes what is left.

import { ALREADY_REMATCHED } from '../../domain/game/rulings.ts';
import { seated } from '../../domain/model/state.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { OperatorNote } from '../adapters/dynamodb/shelves.ts';
import { readSide, secretStore, shelves, signingKey } from '../adapters/dynamodb/stores.ts';
import type { Problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { CreateRequest } from '../api/routes/games.ts';
import { gameRoutes } from '../api/routes/games.ts';
import type { Call } from '../invocation/call.ts';
import type { Executed } from '../pipeline/execute.ts';
import { execute } from '../pipeline/execute.ts';
import { fingerprintOf, idFrom, KEY_REUSED, randomHex } from '../pipeline/fingerprint.ts';
import { type Previous, planGame, previousGame } from '../pipeline/new-game.ts';
import { expiryFrom } from '../pipeline/retention.ts';
import { openGame } from '../pipeline/store-game.ts';
import { notedOf, writeNote } from '../pipeline/users.ts';
import { commandReply } from './command-endpoint.ts';
import { type Endpoint, json } from './handler.ts';
import { createRefused } from './keys.ts';
import { idempotencyKeyOf, NO_SUCH_GAME, receivedAt, tokenOf } from './request.ts';
import { setupBodyOf } from './setup-body.ts';
import { hostToken, seatToken } from './tokens.ts';

export const createEndpoint: Endpoint<'create'> = {
  route: 'create',
  async serve(event, call) {
    const { signal, log } = call;
    const request = setupBodyOf(event, gameRoutes.create.body);
    if (request instanceof Refusal) return request;
    const key = idempotencyKeyOf(event) ?? randomHex(16);
    if (key instanceof Refusal) return key;
    const users = usersIn(request);
    const refusal = createRefused(event, users.length > 0 || request.metadata !== undefined);
    if (refusal) return refusal;

    const previous =
      request.previous === undefined ? undefined : await previousGame(request.previous, tokenOf(event), signal);
    if (previous instanceof Refusal) return previous;
    const planned = planGame(request, previous);
    if (planned instanceof Refusal) return planned;
    const { secrets: own, ...plan } = planned;
    const now = receivedAt(event);
    // A rematch's id follows from the game before, so racing rematches meet at one secrets item, and one of them wins it.
    const id = previous
      ? (previous.game.state.rematch ?? idFrom(own.tokenKey, `rematch:${previous.game.state.id}`))
      : idFrom(key, 'game');
    log.game = id;

    const digest = fingerprintOf(key, request).request;
    const toStore = { ...own, request: digest, expires: expiryFrom(now), ...(previous && { plan }) };
    const [secrets, signer] = await Promise.all([
      previous?.game.state.rematch ? secretStore.find(id, signal) : secretStore.putOnce(id, toStore, signal),
      signingKey.ensure(shelves.publicKeys, signal),
    ]);
    const isOwn = secrets?.request === digest;
    if (!isOwn && previous?.game.state.rematch) return ALREADY_REMATCHED;
    if (secrets === null) return NO_SUCH_GAME;
    if (!isOwn && !previous) return KEY_REUSED;

    const kept =
      previous &&
      (await notedOf(readSide, previous.game, signal)).users.filter(
        ({ seat }) => !previous.game.state.players[seat]?.vacant,
      );
    if (isOwn)
      await writeNote(
        shelves,
        id,
        { value: { metadata: request.metadata, users: kept ?? users }, expires: secrets.expires },
        signal,
      );
    const first = await openGame(id, secrets.plan ?? plan, secrets, signer, now, signal);
    if (first === null) return NO_SUCH_GAME;
    const unannounced = previous && (await announceRematch(previous, id, now, call));
    return unannounced ?? (isOwn ? json(createReply(first), 201, { location: `/games/${id}` }) : ALREADY_REMATCHED);
  },
};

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
): Promise<Problem | null> {
  if (state.rematch === gameId) return null;
  const announced = await execute(
    {
      gameId: state.id,
      command: { type: 'rematch', gameId },
      receivedAt: now,
      identify: () => ({ by: { role: 'host' } }),
      idempotencyKey: `rematch:${gameId}`,
    },
    { ...call, log: { ...call.log } },
  );
  return announced instanceof Refusal && announced.code !== 'game-over' ? announced : null;
}

function createReply(first: Executed): ReplyOf<'create'> {
  const { tokenKey } = first.secrets;
  const { code } = first.state;
  const people = seated(first.state).filter((player) => player.bot === undefined);
  return {
    ...commandReply(first),
    hostToken: hostToken(tokenKey),
    players: people.map((player) => ({ seat: player.seat, name: player.name, token: seatToken(tokenKey, player) })),
    ...(code !== null && { code }),
  };
}
