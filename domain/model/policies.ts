// All that differs between a game that has a host and an entry of a challenge, whatever its mode.

import { type Refusal, refuse } from '../refusal.ts';
import { type Command, type CommandType, isMove, type LateMove, type Sender } from './commands.ts';
import type { Actor } from './commit.ts';
import { editionOf } from './editions.ts';
import type { GameState } from './state.ts';

export interface Policy {
  commandRefused(command: Command | LateMove, by: Actor): Refusal | null;
  /** Who sends a command, where that is not who `COMMANDS` says. */
  readonly senders: Readonly<Partial<Record<CommandType, Sender>>>;
  /** Play begins with the first commit, if the players are known by then. */
  readonly startsAtOnce: boolean;
  startRefused(state: GameState): Refusal | null;
  /** Whether whoever created the game was given a token for each person whom it seats. */
  gaveHostTokens(state: GameState): boolean;
  /** Whether the end of a round that nobody solved opens its answer. */
  opensMissedAnswers(state: GameState): boolean;
  /** The game's end opens its seed. Otherwise `open` does, with every answer. */
  readonly opensSeed: boolean;
  /** A deadline that passes ends the round, and the next is dealt when its player asks. The game never rests, and is never abandoned. */
  readonly waitsForPlayer: boolean;
  /** A command that ends a round is decided on its challenge as it then is, and records that version. */
  readonly readsChallenge: boolean;
}

const hosted: Policy = {
  commandRefused: () => null,
  senders: {},
  startsAtOnce: true,
  startRefused: () => null,
  gaveHostTokens: () => true,
  opensMissedAnswers: () => true,
  opensSeed: true,
  waitsForPlayer: false,
  readsChallenge: false,
};

/** An entrant makes the moves of their own game. The only commands of a host's are those that the server sends for it. */
function onlyFrom(senders: Readonly<Record<'player' | 'host', readonly CommandType[]>>): Policy['commandRefused'] {
  return (command, { role }) => {
    const own = role === 'player' || role === 'host' ? senders[role] : ['timeout'];
    const isOpen = own.includes(command.type) || (role === 'player' && isMove(command));
    return isOpen ? null : refuse('not-in-an-entry', { command: command.type });
  };
}

/** It opens its secrets as any game does. */
const plainEntry: Policy = {
  ...hosted,
  commandRefused: onlyFrom({ player: ['start', 'resume'], host: ['end'] }),
  senders: { start: 'seat' },
  startsAtOnce: false,
  startRefused: ({ at, entry: terms }) =>
    terms && at < terms.opensAt ? refuse('challenge-upcoming', { opensAt: terms.opensAt }) : null,
  gaveHostTokens: ({ entry }) => entry?.hostHeldToken === true,
};

const guardedEntry: Policy = {
  ...plainEntry,
  commandRefused: onlyFrom({ player: ['start', 'next'], host: ['end', 'open'] }),
  opensMissedAnswers: ({ entry }) => entry?.reveal === 'at-once',
  opensSeed: false,
  waitsForPlayer: true,
  readsChallenge: true,
};

export function policyOf(state: Pick<GameState, 'entry' | 'rulesVersion'>): Policy {
  if (state.entry === null) return hosted;
  return editionOf(state).guardsEntries ? guardedEntry : plainEntry;
}
