// Turns what a host asks for into the rules, seats and puzzles of a game.

import type { GameOptions } from '../model/commands.ts';
import type { Occupant, Seating } from '../model/events.ts';
import type { ModeName } from '../model/names.ts';
import type { Rules } from '../model/rules.ts';
import type { GameState } from '../model/state.ts';
import { seated } from '../model/state.ts';
import { modes } from '../modes/modes.ts';
import { badField, Refusal, refuse } from '../refusal.ts';
import { ALPHABETS, type Language } from '../text/alphabets.ts';
import { distinctLetters } from '../text/letters.ts';
import { sameName, tidy } from '../text/plain.ts';
import { type PlayablePuzzle, type Puzzle, playablePuzzle } from '../text/puzzle.ts';
import { botName, botsRefused } from './seats.ts';

/** How many puzzles a game holds beyond those that it needs, for the host to skip to. */
export const SPARE_PUZZLES = 5;

/** The name, in a rematch, of a seat that was vacant when the game before ended. */
export const EMPTY_SEAT = 'Empty seat';

const OPEN_LOBBY_TURN_SECONDS = 60;

export interface Setup {
  readonly mode: ModeName;
  readonly rules: Rules;
  readonly language: Language;
  readonly seating: Seating;
  readonly players: readonly Occupant[];
}

/** `previous` is the ended game whose seats a rematch keeps. */
export function setUp(options: GameOptions, language: Language, previous?: GameState): Setup | Refusal {
  const { mode } = options;
  const [first, second] = (['players', 'teams', 'previous'] as const).filter((field) => options[field] !== undefined);
  if (first && second) return badField(first, `and "${second}" cannot be sent together`);
  const seating = previous?.seating ?? (options.players ? 'named' : options.teams ? 'teams' : 'open');
  const rules = rulesFor(mode, options.rules, seating);
  if (rules instanceof Refusal) return rules;
  const players = previous ? keptSeats(previous) : newSeats(options.players ?? options.teams ?? []);
  const setup = { mode, rules, language, seating, players };
  return (first && seatsRefused(setup, first)) ?? setup;
}

/** The mode's defaults under the host's overrides. */
export function rulesFor(mode: ModeName, overrides: Partial<Rules> = {}, seating: Seating = 'named'): Rules | Refusal {
  const { defaults, whyUnplayable } = modes[mode];
  const foreign = Object.keys(overrides).find((rule) => !(rule in defaults));
  if (foreign)
    return badField(`rules.${foreign}`, `is not a rule of ${mode}, which has ${Object.keys(defaults).join(', ')}`);
  const wheel = overrides.wheel?.map((wedge) => (wedge === 0 ? 'lose-a-turn' : wedge));
  if (wheel?.every((wedge) => typeof wedge !== 'number'))
    return badField('rules.wheel', 'must hold at least one amount');
  const rules: Rules = {
    ...defaults,
    ...(seating === 'open' && 'turnSeconds' in defaults && { turnSeconds: OPEN_LOBBY_TURN_SECONDS }),
    // A host's own wheel is spun as it is, unless they give top amounts too.
    ...(wheel && 'topAmounts' in defaults && { topAmounts: [] }),
    ...overrides,
    ...(wheel && { wheel }),
  };
  return whyUnplayable?.(rules) ?? rules;
}

type PuzzleTerms = Pick<Setup, 'mode' | 'rules' | 'language'>;

export function puzzlesNeeded({ mode, rules }: Pick<Setup, 'mode' | 'rules'>): number {
  return modes[mode].puzzlesNeeded(rules);
}

/** The puzzle as this game would play it, or why the game could not be won with it. */
export function puzzleFor({ mode, rules, language }: PuzzleTerms, puzzle: Puzzle): PlayablePuzzle | Refusal {
  const playable = playablePuzzle(puzzle, language);
  if (playable instanceof Refusal) return playable;
  const reason = modes[mode].whyUnwinnable?.(distinctLetters(playable.answer, ALPHABETS[language]).size, rules);
  return reason ? refuse('invalid-puzzle', reason) : playable;
}

function newSeats(entries: NonNullable<GameOptions['players']>): Occupant[] {
  const taken = entries.filter((entry) => typeof entry === 'string').map((name) => ({ name }));
  return entries.map((entry, seat) => {
    if (typeof entry === 'string') return { seat, name: tidy(entry), ticket: '' };
    const name = botName(entry.bot, taken);
    taken.push({ name });
    return { seat, name, ticket: '', bot: entry.bot };
  });
}

/** Somebody who has gone leaves no name in the next game's log. A team keeps its own, to be joined again. */
function keptSeats({ players, seating }: GameState): Occupant[] {
  return players.map(({ seat, name, ticket, bot, vacant }) => ({
    seat,
    name: vacant && seating !== 'teams' ? EMPTY_SEAT : name,
    ticket,
    ...(bot && { bot }),
    ...(vacant && { vacant }),
  }));
}

function seatsRefused(setup: Setup, field: string): Refusal | null {
  const players = seated(setup);
  const { min, max } = modes[setup.mode].seats;
  if (players.length < min || players.length > max) {
    const range = min === max ? `${min}` : `${min} to ${max}`;
    return badField(field, `has ${players.length}, and a ${setup.mode} game seats ${range}`);
  }
  const twin = players.find((player, i) => players.slice(0, i).some((other) => sameName(other.name, player.name)));
  if (twin) return refuse('name-taken', `"${field}" has the name ${twin.name} twice.`, field);
  return players.some((player) => player.bot) ? botsRefused(setup) : null;
}
