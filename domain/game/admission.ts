// Whether a command gets as far as the rules: its sender may send it, and the game is still the one that they saw.

import { COMMANDS, type Command, isMove, type LateMove, type Sender } from '../model/commands.ts';
import type { Actor, Commit } from '../model/commit.ts';
import { editionOf } from '../model/editions.ts';
import { type Policy, policyOf } from '../model/policies.ts';
import type { GameState } from '../model/state.ts';
import { resumableAt } from '../model/time.ts';
import { type Reason, type Refusal, refuse } from '../refusal.ts';
import type { ChallengeSeen } from './seen.ts';

/** What the sender had in view. Only the challenge's version enters the commit. */
export interface Premise {
  readonly expectedVersion?: number;
  /** The puzzle that a buzz is meant for. */
  readonly puzzle?: number;
  /** The game as this command first found it, if it has lost a race since. */
  readonly firstSeen?: GameState;
  readonly challenge?: ChallengeSeen | undefined;
}

export type Sending = Pick<Commit, 'by' | 'at'> & Premise;

const SENDERS: Readonly<
  Record<Sender, readonly [reason: Extract<Reason, `only-${string}`>, ...roles: Actor['role'][]]>
> = {
  none: ['only-without-token', 'anyone'],
  seat: ['only-players', 'player'],
  host: ['only-host', 'host'],
  'seat or host': ['only-players-or-host', 'player', 'bot', 'host'],
};

/** The checks run in the contract's order. */
export function notAdmitted(command: Command | LateMove, state: GameState, sending: Sending): Refusal | null {
  return (
    forbidden(command, state, sending) ??
    stale(state, sending) ??
    editionOf(state).commandRefused(command) ??
    overtaken(command, state, sending)
  );
}

function forbidden(command: Command | LateMove, state: GameState, { by, at }: Sending): Refusal | null {
  const values = { command: command.type };
  if ('seat' in by) {
    const player = state.players[by.seat];
    const holdsSeat = player !== undefined && !player.vacant && (player.bot === undefined) === (by.role === 'player');
    if (!holdsSeat) return refuse('only-seated', values);
  }
  // A server that could pick a bot's entropy could pick its wedge.
  if (by.role === 'bot' && 'entropy' in command) return refuse('bot-entropy');
  const { takesOnly, senders } = policyOf(state);
  if (!isTaken(command, by, takesOnly)) return refuse('not-in-an-entry', values);
  const isHostsAlone = command.type === 'resume' && !(by.role === 'player' && playersMayResume(state, at));
  const [reason, ...roles] = SENDERS[isHostsAlone ? 'host' : (senders[command.type] ?? COMMANDS[command.type].token)];
  return roles.includes(by.role) ? null : refuse(reason, values);
}

function isTaken(command: Command | LateMove, { role }: Actor, takesOnly: Policy['takesOnly']): boolean {
  if (takesOnly === null || (role === 'player' && isMove(command))) return true;
  return role === 'player' || role === 'host' ? takesOnly[role].includes(command.type) : command.type === 'timeout';
}

function playersMayResume(state: GameState, at: string): boolean {
  const from = resumableAt(state);
  return from !== null && Date.parse(at) >= Date.parse(from);
}

function stale({ version }: GameState, { expectedVersion = version }: Premise): Refusal | null {
  if (expectedVersion === version) return null;
  return refuse('stale-version', { version, expected: expectedVersion });
}

/** A command is decided only for the puzzle that it names. One that lost a race also keeps to the seat that it found. */
function overtaken(
  command: Command | LateMove,
  state: GameState,
  { by, puzzle, firstSeen = state }: Sending,
): Refusal | null {
  const isOnAPuzzle = isMove(command) || 'puzzle' in COMMANDS[command.type].fields;
  if (state.status === 'ended' || !isOnAPuzzle) return null;
  const inPlay = state.round?.puzzle;
  const named = 'puzzle' in command ? command.puzzle : puzzle;
  if (firstSeen.round?.puzzle !== inPlay || (named ?? inPlay) !== inPlay) return refuse('puzzle-gone');
  const namesSeat = 'seat' in command && command.seat !== undefined;
  const followsTurn = by.role === 'host' && (isMove(command) || command.type === 'accept') && !namesSeat;
  if (!followsTurn || state.round?.turn === firstSeen.round?.turn) return null;
  return refuse('turn-passed');
}
