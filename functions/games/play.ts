// A command to a game, on its way through `execute`.

import { seenBy } from '../../domain/challenge/log.ts';
import type { Premise } from '../../domain/game/admission.ts';
import { commitCommand } from '../../domain/game/decide.ts';
import { dependsOnChallenge } from '../../domain/game/entry.ts';
import type { ChallengeSeen } from '../../domain/game/seen.ts';
import type { Command } from '../../domain/model/commands.ts';
import type { Actor, Frame } from '../../domain/model/commit.ts';
import { isEntryEnd } from '../../domain/model/names.ts';
import { policyOf } from '../../domain/model/policies.ts';
import { secretsOf } from '../../domain/model/secrets.ts';
import { type GameState, roundOf } from '../../domain/model/state.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { endingVersion } from '../../domain/results/result.ts';
import type { LoadedGame, LoggedCommit } from '../adapters/dynamodb/game-log.ts';
import { challengeLog, finishers, gameLog, rows, secretStore, signingKey } from '../adapters/dynamodb/own-stores.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import type { BesideCommand } from '../api/routes/commands.ts';
import { type Caller, type InGame, inGame } from '../http/caller.ts';
import { isId } from '../http/request.ts';
import type { Call } from '../invocation/call.ts';
import { owedForEnding, record } from '../jobs/jobs.ts';
import { execute, type Prepared } from '../log/execute.ts';
import { hasFinishedLive, hasProgressed, noteProgress } from './progress.ts';

export interface GameOrder extends BesideCommand {
  readonly gameId: string;
  readonly command: Command;
  /** Epoch milliseconds. */
  readonly receivedAt: number;
  /** Whoever sent a request, or whom the server acts as. */
  readonly caller: Caller | InGame;
  readonly idempotencyKey?: string | null;
  /** An entry's challenge, if the sender has read it already. */
  readonly challenge?: ChallengeSeen;
  /** A commit that is already in the log, and answers the command as well as a new one would. */
  answeredBy?(game: LoadedGame, hasLostARace: boolean): Promise<LoggedCommit | null>;
  /** The commit may yet lose its race. */
  beforeAppend?(frame: Frame, game: LoadedGame): Promise<void>;
}

export interface WithSecrets {
  readonly game: LoadedGame;
  readonly secrets: GameSecrets;
}

/** A game's log and its secrets, read side by side. */
export async function loadWithSecrets(gameId: string, signal: AbortSignal): Promise<WithSecrets | null> {
  if (!isId(gameId)) return null;
  const loading = gameLog.load(gameId, signal);
  const secrets = await secretStore.ofLoading(gameId, loading, signal);
  const game = await loading;
  return game && secrets && { game, secrets };
}

/** Checks run in the contract's order: token, key, `expectedVersion`, and then the game's own rules. */
export async function play(order: GameOrder, call: Call): Promise<WithSecrets | Refusal> {
  const { gameId, command, idempotencyKey, expectedVersion, puzzle, userId } = order;
  const { signal, log } = call;
  let firstSeen: GameState | undefined;
  if (isId(gameId)) log.game ??= gameId;

  async function load(): Promise<Prepared<GameState, LoggedCommit, WithSecrets> | Refusal> {
    const [found, signer] = await Promise.all([loadWithSecrets(gameId, signal), signingKey.current(signal)]);
    if (found === null) return refuse('no-such-game');
    const { game, secrets } = found;
    const caller = 'by' in order.caller ? order.caller : inGame(order.caller, secrets.tokenKey);
    if (caller instanceof Refusal) return caller;
    Object.assign(log, caller.by);
    firstSeen ??= game.state;
    return {
      loaded: game,
      request: { caller, command, expectedVersion, puzzle, userId },
      async decide(fingerprint, hasLostARace) {
        const { state } = game;
        const isCurrent = (expectedVersion ?? state.version) === state.version;
        const earlier = isCurrent && (await order.answeredBy?.(game, hasLostARace));
        if (earlier) return { answer: { ...game, ...earlier } };
        const premise = { expectedVersion, puzzle, firstSeen };
        const frame = seatLost(caller, state) ?? (await frameFor(order, found, caller.by, premise, signal));
        if (frame instanceof Refusal) return frame;
        const { commit } = frame;
        await order.beforeAppend?.(frame, game);
        if (endingVersion(frame.state) === commit.version) await record(rows, owedForEnding(game, commit), signal);
        return { stored: { commit, fingerprint, signed: signer?.receipt(frame.state) }, state: frame.state };
      },
      outcome(after) {
        const [first] = after.commit.events;
        if (first !== undefined && 'seat' in first) log.seat ??= first.seat;
        return { game: after, secrets };
      },
    };
  }
  const played = await execute({ store: gameLog, idempotencyKey, expectedVersion, load }, call);
  if (played instanceof Refusal) return played;
  const { commit, state } = played.game;
  await noteEntry(played.game, signal);
  if (commit.command.type === command.type || !isEntryEnd(state.result?.reason)) return played;
  return refuse(state.result.reason === 'entrant-removed' ? 'you-were-removed' : 'too-late');
}

/**
 * The command has taken effect, and these rows are only copies, which the next makes up for. But a room is ranked from them
 * at once, so there a failure is the request's, and its repeat writes them.
 */
async function noteEntry(game: LoadedGame, signal: AbortSignal): Promise<void> {
  const { commit, state, expires } = game;
  if (state.entry && hasFinishedLive(commit, state)) {
    const { challengeId: id, entrantId } = state.entry;
    await noteProgress(rows, game, signal);
    await finishers.add({ id, expires }, roundOf(state).plan.number, entrantId, signal);
  } else if (hasProgressed(commit, state)) await noteProgress(rows, game, signal).catch(() => undefined);
}

/**
 * A command that would end an entry's round, or deal a live one, reads the challenge first. If the entry may not go on, the server ends it
 * instead, so a round that is in the log always counts.
 */
async function frameFor(
  { command, receivedAt, challenge: given }: GameOrder,
  { game: { state }, secrets }: WithSecrets,
  by: Actor,
  premise: Premise,
  signal: AbortSignal,
): Promise<Frame | Refusal> {
  const decided = (sent: Command, sender: Actor, challenge: ChallengeSeen | undefined): Frame | Refusal =>
    commitCommand(sent, state, secretsOf(secrets.seed, secrets.puzzles), sender, receivedAt, { ...premise, challenge });
  const frame = decided(command, by, given);
  if (given || state.entry === null || !policyOf(state).readsChallenge) return frame;
  const depends =
    frame instanceof Refusal
      ? frame.reason === 'no-puzzle-open'
      : frame.commit.events.some((event) => dependsOnChallenge(event, state));
  if (!depends) return frame;
  const challenge = await challengeLog.load(state.entry.challengeId, signal);
  if (challenge === null) return refuse('no-such-game');
  const seen = seenBy(challenge.state, state.entry.entrantId, Math.max(receivedAt, Date.parse(state.at)));
  return seen.end ? decided({ type: 'end' }, { role: 'host' }, seen) : decided(command, by, seen);
}

/** A repeat is answered before this is asked, since its first result may be that the caller left the seat. */
function seatLost({ by, ticket }: InGame, state: GameState): Refusal | null {
  if (by.role !== 'player') return null;
  const player = state.players[by.seat];
  return player !== undefined && !player.vacant && player.ticket === ticket ? null : refuse('token-unseated');
}
