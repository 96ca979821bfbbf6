// All that differs between the versions of the rules. A game is decided by the version that it was created with.

import { LIMITS } from '../limits.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { tableOf } from '../tables.ts';
import type { Alphabet } from '../text/alphabet.ts';
import type { GameLanguage } from '../text/alphabets.ts';
import { looksAlike, showsAsNothing } from '../text/look-alikes.ts';
import { isPrintable, sameName } from '../text/plain.ts';
import { foreignLetters, type PlayablePuzzle } from '../text/puzzle.ts';
import type { Command, LateMove } from './commands.ts';
import { sha256Hex } from './hash.ts';
import { MODES, type ModeName } from './names.ts';
import type { Rules } from './rules.ts';
import { type GameState, type Round, roundOf } from './state.ts';

export interface Edition {
  /** The rules of a mode that this version does not have. */
  readonly lacks: Readonly<Partial<Record<ModeName, readonly (keyof Rules)[]>>>;
  languageRefused(language: GameLanguage): Refusal | null;
  /** The alphabet as this version records it. */
  alphabet(newest: Alphabet): Alphabet;
  puzzleRefused(puzzle: PlayablePuzzle, alphabet: Alphabet): Refusal | null;
  /** A pack's puzzle as this version plays it. */
  fromPack(puzzle: PlayablePuzzle): PlayablePuzzle;
  commandRefused(command: Command | LateMove): Refusal | null;
  /** What a toss-up's tiles, the finalist and the bonus prize are drawn from, with the seed. */
  drawnFrom(state: GameState): string;
  misses(round: Round): number;
  isBlank(name: string): boolean;
  /** Whether two names may not be in one game. */
  namesClash(one: string, other: string): boolean;
  /** A removed player's name leaves the view, and cannot join again until the host lets it. */
  readonly barsRemovedNames: boolean;
  /** The host can open one seat to a new device before the game starts. */
  readonly unlocksInLobby: boolean;
  /** A further device on a team's seat is an event, and counts towards the limit on joins. */
  readonly recordsEveryDevice: boolean;
  /** Once the limit on joins is reached, the host's `unlock` starts the count again. */
  readonly renewsJoins: boolean;
  /** The most commits that a log can hold, with the one that names its rematch or opens an entry. */
  readonly mostCommits: number;
  /** A game may be an entry of a challenge. */
  readonly hasEntries: boolean;
  /** An entry opens nothing before its challenge closes, waits for its player, and asks the challenge what is late. */
  readonly guardsEntries: boolean;
  /** In a game of one seat, `pass` is always open and gives the puzzle up. */
  readonly givesUp: boolean;
  /** The host can change a bank in a round that never pays it. */
  readonly adjustsIdleBanks: boolean;
  /** How many turns in a row bots may play among themselves with no new letter, before the round ends. */
  readonly stalemateTurns: number;
}

const FIRST_LANGUAGES: readonly GameLanguage[] = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'pl', 'tr', 'ru'];

const first: Edition = {
  lacks: {
    solo: ['rounds', 'spins', 'currency'],
    classic: ['maxMisses', 'spins', 'currency'],
    count: ['rounds', 'currency'],
    time: ['rounds', 'currency'],
    show: ['spins', 'currency'],
  },
  languageRefused(language) {
    if (FIRST_LANGUAGES.includes(language)) return null;
    return language === 'und'
      ? refuse('alphabet-too-new', { field: 'alphabet' })
      : refuse('language-too-new', { field: 'language', language });
  },
  alphabet: ({ spellings: _, ...alphabet }) => alphabet,
  puzzleRefused({ answer, also }, alphabet) {
    if (also) return refuse('also-too-new');
    const [foreign] = foreignLetters(answer, alphabet);
    return foreign ? refuse('numeral-too-new') : null;
  },
  fromPack: ({ also: _, ...puzzle }) => puzzle,
  commandRefused(command) {
    if (command.type === 'rename') return refuse('rename-too-new');
    const isMarked = 'answer' in command && !isPrintable(command.answer);
    return isMarked ? refuse('hidden-characters', { field: 'answer' }) : null;
  },
  drawnFrom: (state) => state.hash,
  misses: (round) => round.wrongGuesses,
  isBlank: () => false,
  namesClash: sameName,
  barsRemovedNames: false,
  unlocksInLobby: false,
  recordsEveryDevice: true,
  renewsJoins: false,
  mostCommits: LIMITS.commits,
  hasEntries: false,
  guardsEntries: false,
  givesUp: false,
  adjustsIdleBanks: true,
  stalemateTurns: Infinity,
};

const second: Edition = {
  lacks: tableOf(MODES, () => ['currency'] as const),
  languageRefused: () => null,
  alphabet: (alphabet) => alphabet,
  puzzleRefused: () => null,
  fromPack: (puzzle) => puzzle,
  commandRefused: () => null,
  drawnFrom: (state) => sha256Hex(`${roundOf(state).puzzle}:${state.entropy}`),
  misses: (round) => round.misses,
  isBlank: showsAsNothing,
  namesClash: looksAlike,
  barsRemovedNames: true,
  unlocksInLobby: true,
  recordsEveryDevice: false,
  renewsJoins: true,
  mostCommits: LIMITS.commits + 1,
  hasEntries: true,
  guardsEntries: false,
  givesUp: true,
  adjustsIdleBanks: false,
  stalemateTurns: 24,
};

const third: Edition = { ...second, lacks: {}, guardsEntries: true };

/** Takes a game's state, its view or its setup. */
export function editionOf({ rulesVersion }: { readonly rulesVersion: number }): Edition {
  return [first, second][rulesVersion - 1] ?? third;
}
