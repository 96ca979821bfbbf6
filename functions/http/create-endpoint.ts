// Create writes the secrets, then a join code, then commit 1. A retry with the same key finishes what is left.

import { createGame } from '../../domain/game/create.ts';
import { ALREADY_REMATCHED } from '../../domain/game/rulings.ts';
import type { Frame } from '../../domain/model/commit.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { seated } from '../../domain/model/state.ts';
import { Refusal } from '../../domain/refusal.ts';
import { gameLog, joinCodes, secretStore } from '../adapters/dynamodb/stores.ts';
import { type Problem, problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import { gameRoutes } from '../api/routes/games.ts';
import type { Call } from '../invocation/call.ts';
import { execute } from '../pipeline/execute.ts';
import { fingerprintOf, gameIdFor, KEY_REUSED } from '../pipeline/fingerprint.ts';
import { type Previous, planGame, previousGame, randomHex } from '../pipeline/new-game.ts';
import { setting } from '../settings.ts';
import { commandReply } from './command-endpoint.ts';
import { type Endpoint, json } from './handler.ts';
import { type HttpEvent, idempotencyKeyOf, NO_SUCH_GAME, receivedAt, tokenOf } from './request.ts';
import { setupBodyOf } from './setup-body.ts';
import { hostToken, sameSecret, seatToken } from './tokens.ts';

export const createEndpoint: Endpoint<'create'> = {
  route: 'create',
  async serve(event, call) {
    const { signal, log } = call;
    const request = setupBodyOf(event, gameRoutes.create.body);
    if (request instanceof Refusal) return request;
    const key = idempotencyKeyOf(event) ?? randomHex(16);
    if (key instanceof Refusal) return key;
    if (!mayCreate(event)) return problem('unauthorized', 'This deployment needs its create key, as "X-Create-Key".');
    const previous =
      request.previous === undefined ? undefined : await previousGame(request.previous, tokenOf(event), signal);
    if (previous instanceof Refusal) return previous;
    const plan = planGame(request, previous);
    if (plan instanceof Refusal) return plan;

    const id = gameIdFor(key);
    if ((previous?.state.rematch ?? id) !== id) return ALREADY_REMATCHED;
    log.game = id;
    const digest = fingerprintOf(key, request).request;
    const secrets = await secretStore.putOnce(id, { ...plan.secrets, request: digest }, signal);
    if (secrets === null) return NO_SUCH_GAME;
    if (secrets.request !== digest) return KEY_REUSED;

    const now = receivedAt(event);
    const code = plan.setup.seating === 'named' ? undefined : await joinCodes.claim(id, secrets.tokenKey, now, signal);
    const { puzzles: _, rulesVersion: __, ...options } = request;
    const { seed, puzzles } = secrets;
    const created = createGame({
      id,
      receivedAt: now,
      options,
      setup: plan.setup,
      pack: plan.pack,
      seed,
      puzzles,
      code,
    });
    const first = (await gameLog.append(created, null, signal)) ? created : await storedFirst(id, signal);
    if (first === null) return NO_SUCH_GAME;

    const unannounced = previous && (await announceRematch(previous, id, now, call));
    return unannounced ?? json(createReply(first, secrets.tokenKey), 201, { location: `/games/${id}` });
  },
};

function mayCreate(event: HttpEvent): boolean {
  const hash = setting('CREATE_KEY_HASH');
  return hash === '' || sameSecret(sha256Hex(event.headers['x-create-key'] ?? ''), hash);
}

async function storedFirst(id: string, signal: AbortSignal): Promise<Frame | null> {
  const game = await gameLog.load(id, signal);
  return game && gameLog.rewind(game, 1, signal);
}

/** Tells the old game's watchers where to go. A log too full to be told is no reason to refuse the new game. */
async function announceRematch({ state }: Previous, gameId: string, now: number, call: Call): Promise<Problem | null> {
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

function createReply(first: Frame, tokenKey: string): ReplyOf<'create'> {
  const { code } = first.state;
  const people = seated(first.state).filter((player) => player.bot === undefined);
  return {
    ...commandReply(first),
    hostToken: hostToken(tokenKey),
    players: people.map((player) => ({ seat: player.seat, name: player.name, token: seatToken(tokenKey, player) })),
    ...(code !== null && { code }),
  };
}
