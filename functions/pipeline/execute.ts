// The one command pipeline: load, decide, append. People, timers and bots all go through it.
import { setTimeout as sleep } from 'node:timers/promises';
import { commitCommand } from '../../domain/game/decide.ts';
import type { Command } from '../../domain/model/commands.ts';
import type { Frame } from '../../domain/model/commit.ts';
import { secretsOf } from '../../domain/model/secrets.ts';
import type { GameState } from '../../domain/model/state.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import type { Fingerprint } from '../adapters/dynamodb/log-item.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import { gameLog, secretStore } from '../adapters/dynamodb/stores.ts';
import { type Problem, problem } from '../api/problems.ts';
import { NO_SUCH_GAME } from '../http/request.ts';
import type { Caller } from '../http/tokens.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf, KEY_REUSED } from './fingerprint.ts';

const MOST_CONFLICTS = 16;
const LONGEST_BACKOFF_MS = 250;

export const UNAUTHORIZED = problem('unauthorized', 'Send a token of this game, as "Authorization: Bearer TOKEN".');

export interface Order {
  readonly gameId: string;
  readonly command: Command;
  /** Epoch milliseconds. */
  readonly receivedAt: number;
  identify(tokenKey: string): Caller | null;
  readonly idempotencyKey?: string | null;
  readonly expectedVersion?: number;
  /** The puzzle that a buzz is meant for. */
  readonly puzzle?: number;
}

export interface Executed extends Frame {
  readonly secrets: GameSecrets;
}

/** A game's log and its secrets, read side by side. */
export async function loadWithSecrets(
  gameId: string,
  signal: AbortSignal,
): Promise<{ game: LoadedGame; secrets: GameSecrets } | null> {
  const loading = gameLog.load(gameId, signal);
  const secrets = await secretStore.ofLoading(gameId, loading, signal);
  const game = await loading;
  return game && secrets && { game, secrets };
}

/** Checks run in the contract's order: token, key, `expectedVersion`, and then the game's own rules. */
export async function execute(order: Order, { signal, log }: Call): Promise<Executed | Problem> {
  const { command, expectedVersion, puzzle } = order;
  let firstSeen: GameState | undefined;
  for (let conflicts = 0; conflicts <= MOST_CONFLICTS; conflicts++) {
    if (conflicts > 0) {
      log.conflicts = conflicts;
      await sleep(Math.random() * Math.min(LONGEST_BACKOFF_MS, 8 * 2 ** conflicts));
    }
    const loaded = await loadWithSecrets(order.gameId, signal);
    if (loaded === null) return NO_SUCH_GAME;
    const { game, secrets } = loaded;
    const { state } = game;
    firstSeen ??= state;

    const caller = order.identify(secrets.tokenKey);
    if (caller === null) return UNAUTHORIZED;
    Object.assign(log, caller.by);

    const fingerprint = order.idempotencyKey
      ? fingerprintOf(order.idempotencyKey, { caller, command, expectedVersion, puzzle })
      : null;
    // A repeat is answered before the seat is checked, since the first result may be that the caller left it.
    const repeated = fingerprint && (await firstResult(game, fingerprint, expectedVersion, signal));
    if (repeated) return repeated instanceof Refusal ? repeated : done(repeated, secrets, log);

    const frame =
      seatLost(caller, state) ??
      commitCommand(command, state, secretsOf(secrets.seed, secrets.puzzles), caller.by, order.receivedAt, {
        expectedVersion,
        puzzle,
        firstSeen,
      });
    if (frame instanceof Refusal) return frame;
    if (await gameLog.append(frame, fingerprint, signal)) return done(frame, secrets, log);
  }
  return problem('busy', 'Too many commands reached this game at once. Send the same request again.');
}

function done({ commit, state }: Frame, secrets: GameSecrets, log: Call['log']): Executed {
  const [first] = commit.events;
  if (first !== undefined && 'seat' in first) log.seat ??= first.seat;
  log.version = commit.version;
  return { commit, state, secrets };
}

/** What this key did before, if anything. With `expectedVersion`, its commit can only be the next one, however old. */
async function firstResult(
  game: LoadedGame,
  { key, request }: Fingerprint,
  expectedVersion: number | undefined,
  signal: AbortSignal,
): Promise<Frame | Problem | null> {
  const next =
    expectedVersion === undefined ? [] : await gameLog.entries(game, expectedVersion + 1, expectedVersion + 1, signal);
  const first = [...next, ...game.recent].find(({ fingerprint }) => fingerprint?.key === key);
  if (first === undefined) return null;
  if (first.fingerprint?.request !== request) return KEY_REUSED;
  return (await gameLog.rewind(game, first.commit.version, signal)) ?? NO_SUCH_GAME;
}

function seatLost({ by, ticket }: Caller, state: GameState): Problem | null {
  if (by.role !== 'player') return null;
  const player = state.players[by.seat];
  const isTheirs = player !== undefined && !player.vacant && player.ticket === ticket;
  return isTheirs ? null : problem('unauthorized', 'This token no longer has a seat in the game.');
}
