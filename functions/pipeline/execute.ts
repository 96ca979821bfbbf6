// The one command pipeline: load, decide, append. People, timers and bots all go through it.

import { setTimeout as sleep } from 'node:timers/promises';
import { commitCommand } from '../../domain/game/decide.ts';
import type { Command } from '../../domain/model/commands.ts';
import type { Frame, Receipt } from '../../domain/model/commit.ts';
import { secretsOf } from '../../domain/model/secrets.ts';
import type { GameState } from '../../domain/model/state.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import type { Fingerprint } from '../adapters/dynamodb/log-item.ts';
import { type LogEntry, receiptFor } from '../adapters/dynamodb/log-item.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import { gameLog, secretStore, signingKey } from '../adapters/dynamodb/stores.ts';
import { type Problem, problem } from '../api/problems.ts';
import type { BesideCommand } from '../api/routes/commands.ts';
import { NO_SUCH_GAME } from '../http/request.ts';
import type { Caller } from '../http/tokens.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf, KEY_REUSED } from './fingerprint.ts';

const MOST_CONFLICTS = 16;
const LONGEST_BACKOFF_MS = 250;

export const UNAUTHORIZED = problem('unauthorized', 'Send a token of this game, as "Authorization: Bearer TOKEN".');

export interface Order extends BesideCommand {
  readonly gameId: string;
  readonly command: Command;
  /** Epoch milliseconds. */
  readonly receivedAt: number;
  identify(tokenKey: string): Caller | null;
  readonly idempotencyKey?: string | null;
}

export interface Executed extends Frame {
  readonly receipt: Receipt;
  readonly secrets: GameSecrets;
}

/** What one command does besides loading, deciding and appending. */
export interface Hooks {
  /** A commit that is already in the log, and answers the command as well as a new one would. */
  answeredBy?(game: LoadedGame, hasLostARace: boolean, signal: AbortSignal): Promise<LogEntry | null>;
  /** The commit may yet lose its race. */
  beforeAppend?(frame: Frame, game: LoadedGame, signal: AbortSignal): Promise<void>;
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
export async function execute(order: Order, { signal, log }: Call, hooks: Hooks = {}): Promise<Executed | Problem> {
  const { command, expectedVersion, puzzle, userId } = order;
  let firstSeen: GameState | undefined;
  for (let conflicts = 0; conflicts <= MOST_CONFLICTS; conflicts++) {
    if (conflicts > 0) {
      log.conflicts = conflicts;
      await sleep(Math.random() * Math.min(LONGEST_BACKOFF_MS, 8 * 2 ** conflicts));
    }
    const [loaded, signer] = await Promise.all([loadWithSecrets(order.gameId, signal), signingKey.current(signal)]);
    if (loaded === null) return NO_SUCH_GAME;
    const { game, secrets } = loaded;
    const { state } = game;
    firstSeen ??= state;

    const caller = order.identify(secrets.tokenKey);
    if (caller === null) return UNAUTHORIZED;
    Object.assign(log, caller.by);

    const fingerprint = order.idempotencyKey
      ? fingerprintOf(order.idempotencyKey, { caller, command, expectedVersion, puzzle, userId })
      : null;
    // A repeat is answered before the seat is checked, since the first result may be that the caller left it.
    const repeated = fingerprint && (await firstResult(game, fingerprint, expectedVersion, signal));
    if (repeated)
      return repeated instanceof Refusal
        ? repeated
        : done({ ...repeated, receipt: receiptOfGame(repeated), secrets }, log);
    const earlier =
      (expectedVersion ?? state.version) === state.version && (await hooks.answeredBy?.(game, conflicts > 0, signal));
    if (earlier) return { commit: earlier.commit, state, receipt: receiptFor(earlier, state.root), secrets };

    const frame =
      seatLost(caller, state) ??
      commitCommand(command, state, secretsOf(secrets.seed, secrets.puzzles), caller.by, order.receivedAt, {
        expectedVersion,
        puzzle,
        firstSeen,
      });
    if (frame instanceof Refusal) return frame;
    await hooks.beforeAppend?.(frame, game, signal);
    const receipt = await gameLog.append(frame, { fingerprint, signer, follows: game }, signal);
    if (receipt) return done({ ...frame, receipt, secrets }, log);
  }
  return problem('busy', 'Too many commands reached this game at once. Send the same request again.');
}

function done({ commit, state, receipt, secrets }: Executed, log: Call['log']): Executed {
  const [first] = commit.events;
  if (first !== undefined && 'seat' in first) log.seat ??= first.seat;
  log.version = commit.version;
  return { commit, state, receipt, secrets };
}

/** What this key did before, if anything. A join's commit, or that of a command with `expectedVersion`, is found however old. */
async function firstResult(
  game: LoadedGame,
  { key, request }: Fingerprint,
  expectedVersion: number | undefined,
  signal: AbortSignal,
): Promise<LoadedGame | Problem | null> {
  const version = game.joinKeys[key] ?? (expectedVersion === undefined ? undefined : expectedVersion + 1);
  const named = version === undefined ? [] : await gameLog.entries(game, version, version, signal);
  const first = [...named, ...game.recent].find(({ fingerprint }) => fingerprint?.key === key);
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
