// All that differs between a game that has a host and an entry of a challenge, whatever its mode.

import { type Refusal, refuse } from '../refusal.ts';
import type { CommandType, Sender } from './commands.ts';
import { editionOf } from './editions.ts';
import type { GameState } from './state.ts';

export interface Policy {
  /** The only commands that it takes, beside its player's moves and anybody's `timeout`. Null if it takes them all. */
  readonly takesOnly: Readonly<Record<'player' | 'host', readonly CommandType[]>> | null;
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
  /** `next` deals the puzzle that its challenge's host has opened, and that puzzle's end is the only deadline. */
  readonly followsHost: boolean;
}

const hosted: Policy = {
  takesOnly: null,
  senders: {},
  startsAtOnce: true,
  startRefused: () => null,
  gaveHostTokens: () => true,
  opensMissedAnswers: () => true,
  opensSeed: true,
  waitsForPlayer: false,
  readsChallenge: false,
  followsHost: false,
};

/** It opens its secrets as any game does. The only commands of a host's are those that the server sends for it. */
const plainEntry: Policy = {
  ...hosted,
  takesOnly: { player: ['start', 'resume'], host: ['end'] },
  senders: { start: 'seat' },
  startsAtOnce: false,
  startRefused: ({ at, entry: terms }) =>
    terms && at < terms.opensAt ? refuse('challenge-upcoming', { opensAt: terms.opensAt }) : null,
  gaveHostTokens: ({ entry }) => entry?.hostHeldToken === true,
};

const guardedEntry: Policy = {
  ...plainEntry,
  takesOnly: { player: ['start', 'next'], host: ['end', 'open'] },
  opensMissedAnswers: ({ entry }) => entry?.reveal === 'at-once',
  opensSeed: false,
  waitsForPlayer: true,
  readsChallenge: true,
};

const liveEntry: Policy = { ...guardedEntry, startRefused: () => refuse('dealt-by-host'), followsHost: true };

export function policyOf(state: Pick<GameState, 'entry' | 'rulesVersion'>): Policy {
  if (state.entry === null) return hosted;
  if (!editionOf(state).guardsEntries) return plainEntry;
  return state.entry.pace === 'host' ? liveEntry : guardedEntry;
}
