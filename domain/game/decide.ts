import { type Actor, type Command, isMove, type LateMove } from '../model/commands.ts';
import { type Commit, sealCommit } from '../model/commit.ts';
import type { GameEvent } from '../model/events.ts';
import { applyCommit, openCommit } from '../model/evolve.ts';
import type { Secrets } from '../model/secrets.ts';
import type { GameState } from '../model/state.ts';
import { type Step, sequence } from '../model/step.ts';
import { commitTime, resumableAt } from '../model/time.ts';
import { Refusal, refuse } from '../refusal.ts';
import { endEarly, settle } from './flow.ts';
import { isLate, playMove, timeout } from './play.ts';
import * as rulings from './rulings.ts';
import { addBot, join, leave } from './seats.ts';

/** A commit, and the state that it leaves. */
export interface Frame {
  readonly commit: Commit;
  readonly state: GameState;
}

/**
 * What a command causes, or why it is refused. Pure: the same arguments always give the same answer.
 * A refusal is settled before any step runs, and only steps see the secrets, so no refusal can give one away.
 */
export function decide(
  command: Command | LateMove,
  state: GameState,
  secrets: Secrets,
  { by, at }: Pick<Commit, 'by' | 'at'>,
): readonly GameEvent[] | Refusal {
  const present = openCommit(state, { by, at, command });
  const step =
    forbidden(command, state, { by, at }) ?? stepFor(command, present, by, Date.parse(at) - Date.parse(state.at));
  return step instanceof Refusal ? step : sequence(step, settle)(present, secrets);
}

/** Decides a command that arrived at `receivedAt`, in epoch milliseconds, and seals the game's next commit. */
export function commitCommand(
  command: Command | LateMove,
  state: GameState,
  secrets: Secrets,
  by: Actor,
  receivedAt: number,
): Frame | Refusal {
  const at = commitTime(state, receivedAt);
  const recorded: Command | LateMove =
    isMove(command) && isLate(state, at) ? { type: command.type, late: true } : command;
  const events = decide(recorded, state, secrets, { by, at });
  if (events instanceof Refusal) return events;
  const version = state.version + 1;
  const commit = sealCommit({ gameId: state.id, version, at, by, command: recorded, events, prev: state.hash });
  return { commit, state: applyCommit(state, commit) };
}

/** Why this actor may not send this command at this time, if they may not. */
export function forbidden(
  command: Command | LateMove,
  state: GameState,
  { by, at }: Pick<Commit, 'by' | 'at'>,
): Refusal | null {
  const only = (allowed: boolean, who: string): Refusal | null =>
    allowed ? null : refuse('forbidden', `Only ${who} may send "${command.type}".`);
  if ('seat' in by) {
    const player = state.players[by.seat];
    const holdsSeat = player !== undefined && !player.vacant && (player.bot === undefined) === (by.role === 'player');
    if (!holdsSeat) return only(false, 'somebody who has a seat');
  }
  // A server that could pick a bot's entropy could pick its wedge.
  if (by.role === 'bot' && 'entropy' in command) return refuse('forbidden', 'A bot spins without entropy.');
  if (isMove(command)) return only(by.role !== 'anyone', 'a player or the host');
  if (command.type === 'join' || command.type === 'timeout')
    return only(by.role === 'anyone', 'a caller with no token');
  if (command.type === 'leave') return only(by.role === 'player', 'a player');
  const from = command.type === 'resume' && by.role === 'player' ? resumableAt(state) : null;
  return only(by.role === 'host' || (from !== null && Date.parse(at) >= Date.parse(from)), 'the host');
}

function stepFor(command: Command | LateMove, state: GameState, by: Actor, idleMs: number): Step | Refusal {
  if (command.type === 'rematch') return rulings.rematch(command, state);
  if (state.status === 'ended') return refuse('game-over', 'The game is over.');
  if (isMove(command)) return playMove(command, state, by);
  if ('puzzle' in command && command.puzzle !== undefined && command.puzzle !== state.round?.puzzle) {
    return refuse('not-allowed-now', 'That puzzle is no longer in play.');
  }
  switch (command.type) {
    case 'timeout':
      return timeout(state, idleMs);
    case 'join':
      return join(command, state);
    case 'leave':
      return 'seat' in by ? leave(by.seat, state) : refuse('forbidden', 'Only a player can leave.');
    case 'start':
      return rulings.start(state);
    case 'pause':
      return rulings.pause(state);
    case 'resume':
      return rulings.resume(state);
    case 'turn':
      return rulings.giveTurn(command, state);
    case 'adjust':
      return rulings.adjust(command, state);
    case 'accept':
      return rulings.accept(command, state);
    case 'skip':
      return rulings.skip(state);
    case 'remove':
      return rulings.remove(command, state);
    case 'lock':
      return rulings.lock(state);
    case 'unlock':
      return rulings.unlock(command, state);
    case 'peek':
      return rulings.peek(state);
    case 'bot':
      return addBot(command, state);
    case 'end':
      return endEarly('host');
  }
}
