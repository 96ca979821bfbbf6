import { hashedCommit, positionAfter } from '../model/chain.ts';
import { type Command, isMove, type LateMove } from '../model/commands.ts';
import type { Actor, Frame } from '../model/commit.ts';
import type { GameEvent } from '../model/events.ts';
import { applyCommit, openCommit } from '../model/evolve.ts';
import type { Secrets } from '../model/secrets.ts';
import type { GameState } from '../model/state.ts';
import { type Step, sequence } from '../model/step.ts';

import { Refusal, refuse } from '../refusal.ts';
import { notAdmitted, type Premise, type Sending } from './admission.ts';
import * as entry from './entry.ts';
import { afterCommand } from './flow.ts';
import { isLate, playMove, timeout } from './play.ts';
import * as rulings from './rulings.ts';
import { addBot, join, leave } from './seats.ts';

/**
 * What a command causes, or why it is refused. Pure: the same arguments always give the same answer.
 * A refusal is given before any step runs, and only steps see the secrets, so no refusal can give one away.
 */
function decide(
  command: Command | LateMove,
  state: GameState,
  secrets: Secrets,
  sending: Sending,
): readonly GameEvent[] | Refusal {
  const { by, at, challenge } = sending;
  const present = openCommit(state, { by, at, command });
  const step =
    notAdmitted(command, state, sending) ?? stepFor(command, present, sending, Date.parse(at) - Date.parse(state.at));
  return step instanceof Refusal
    ? step
    : entry.markedAsOf(sequence(step, afterCommand)(present, secrets), state, challenge);
}

/** Decides a command that arrived at `receivedAt`, in epoch milliseconds, and makes the game's next commit. */
export function commitCommand(
  command: Command | LateMove,
  state: GameState,
  secrets: Secrets,
  by: Actor,
  receivedAt: number,
  premise: Premise = {},
): Frame | Refusal {
  const { version, at, prev } = positionAfter(state, receivedAt);
  const events = decide(command, state, secrets, { by, at, ...premise });
  if (events instanceof Refusal) return events;
  const recorded: Command | LateMove =
    isMove(command) && isLate(state, at, premise.challenge) ? { type: command.type, late: true } : command;

  const commit = hashedCommit({ gameId: state.id, version, at, by, command: recorded, events, prev });
  return { commit, state: applyCommit(state, commit) };
}

function stepFor(
  command: Command | LateMove,
  state: GameState,
  { by, challenge }: Sending,
  idleMs: number,
): Step | Refusal {
  if (command.type === 'rematch') return rulings.rematch(command, state);
  if (command.type === 'open') return entry.open(state);
  if (state.status === 'ended') return entry.gameOver(state);
  if (isMove(command)) return playMove(command, state, by, challenge);
  switch (command.type) {
    case 'timeout':
      return timeout(state, idleMs, challenge);
    case 'join':
      return join(command, state);
    case 'leave':
      return 'seat' in by ? leave(by.seat, state) : refuse('only-players-leave');
    case 'next':
      return entry.dealNext(state, challenge);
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
    case 'rename':
      return rulings.rename(command, state);
    case 'lock':
      return rulings.lock(state);
    case 'unlock':
      return rulings.unlock(command, state);
    case 'peek':
      return rulings.peek(state);
    case 'bot':
      return addBot(command, state);
    case 'end':
      return entry.end(state, challenge);
  }
}
