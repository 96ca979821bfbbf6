// What the terminal and the page both call things. Names are users' text, as it is.

import type { RoundKindName } from '../../domain/model/events.ts';
import { REMOVED_PLAYER } from '../../domain/model/names.ts';
import type { Wedge } from '../../domain/model/rules.ts';
import type { Game, PlayerView, RoundView } from '../../domain/model/view.ts';
import { money } from './money.ts';

/** A game's view or its state. */
export interface Seated {
  readonly players: readonly Pick<PlayerView, 'name' | 'removed'>[];
}

/** The name of a player whom the host removed is never shown, whatever the game's version. */
export function nameAt({ players }: Seated, seat: number): string {
  const player = players[seat];
  return player?.removed ? REMOVED_PLAYER : (player?.name ?? `Seat ${seat}`);
}

type Named = Pick<Game, 'players' | 'seating'>;

/** A team called Owls is many. A team called Red, or a player called James, is one. */
function isPlural(game: Named, seat: number): boolean {
  return game.seating === 'teams' && /[^s]s$/i.test(nameAt(game, seat));
}

const IRREGULAR_PLURALS: Readonly<Record<string, string>> = { is: 'are', passes: 'pass', buzzes: 'buzz' };

/** "Ada wins", but "Owls win". */
export function does(game: Named, seat: number, verb: `${string}s`): string {
  return `${nameAt(game, seat)} ${isPlural(game, seat) ? (IRREGULAR_PLURALS[verb] ?? verb.slice(0, -1)) : verb}`;
}

/** "Ada's", but "Owls'". */
export function whose(game: Named, seat: number): string {
  return `${nameAt(game, seat)}'${isPlural(game, seat) ? '' : 's'}`;
}

export function wedgeName(wedge: Wedge): string {
  if (typeof wedge === 'number') return money(wedge);
  return wedge === 'bankrupt' ? 'Bankrupt' : 'Lose a Turn';
}

/** "Round 2", "Toss-up 1", "Tie-break" or "Bonus round". */
export function roundName(round: {
  readonly kind: RoundKindName;
  readonly number: number;
  readonly tieBreak?: boolean;
}): string {
  if (round.tieBreak) return 'Tie-break';
  if (round.kind === 'bonus') return 'Bonus round';
  return `${round.kind === 'toss-up' ? 'Toss-up' : 'Round'} ${round.number}`;
}

/** "Toss-up 1 for $1,000" or "Round 2 of 3". Null for a game's only round, which goes by its mode's name. */
export function roundTitle(round: RoundView, { rounds = 1 }: Game['rules']): string | null {
  if (round.amount !== undefined) return `${roundName(round)} for ${money(round.amount)}`;
  if (round.kind !== 'bonus' && rounds > 1) return `${roundName(round)} of ${rounds}`;
  return round.kind === 'bonus' ? roundName(round) : null;
}

/** What must be called now: "a consonant for $500", or in the bonus round "2 consonants and a vowel". */
export function lettersOwed({ stake }: Game, { kind, owed }: RoundView): string {
  if (owed === undefined) return `a ${kind === 'wheel' ? 'consonant' : 'letter'} for ${money(stake ?? 0)}`;
  const consonants = owed.consonants > 0 ? [counted(owed.consonants, 'consonant')] : [];
  return [...consonants, ...(owed.vowels > 0 ? ['a vowel'] : [])].join(' and ');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}
