// What the terminal and the page both call things. Names are users' text, as it is.

import type { RoundKindName } from '../../domain/model/events.ts';
import type { Wedge } from '../../domain/model/rules.ts';
import type { Game, PlayerView, RoundView } from '../../domain/model/view.ts';
import { t } from '../../languages/t.ts';
import type { Priced } from './money.ts';
import { money } from './money.ts';

/** A game's view or its state. */
export interface Seated {
  readonly players: readonly Pick<PlayerView, 'name' | 'removed'>[];
}

/** The name of a player whom the host removed is never shown, whatever the game's version. */
export function nameAt({ players }: Seated, seat: number): string {
  const player = players[seat];
  return player?.removed
    ? t('Removed player [[in place of a name]]')
    : (player?.name ?? t('Seat {seat} [[in place of a name]]', { seat }));
}

type Named = Pick<Game, 'players' | 'seating'>;

/** Whom a sentence is about. `many` is for English grammar: a team called Owls is many, and a player called James is one. */
export function subjectAt(game: Named, seat: number): { readonly name: string; readonly many: boolean } {
  const name = nameAt(game, seat);
  return { name, many: game.seating === 'teams' && /[^s]s$/i.test(name) };
}

/** "Ada's", but "Owls'". For the terminal. */
export function whose(game: Named, seat: number): string {
  const { name, many } = subjectAt(game, seat);
  return `${name}'${many ? '' : 's'}`;
}

export function wedgeName(wedge: Wedge, rules: Priced): string {
  if (typeof wedge === 'number') return money(wedge, rules);
  return wedge === 'bankrupt'
    ? t('Bankrupt [[a wedge: at most 14 letters]]')
    : t('Lose a Turn [[a wedge: at most 14 letters]]');
}

/** "Round 2", "Toss-up 1", "Tie-break" or "Bonus round". */
export function roundName({
  kind,
  number,
  tieBreak,
}: {
  readonly kind: RoundKindName;
  readonly number: number;
  readonly tieBreak?: boolean;
}): string {
  if (tieBreak) return t('Tie-break');
  if (kind === 'bonus') return t('Bonus round');
  return kind === 'toss-up' ? t('Toss-up {number}', { number }) : t('Round {number}', { number });
}

/** "Toss-up 1 for $1,000" or "Round 2 of 3". Null for a game's only round, which goes by its mode's name. */
export function roundTitle(round: RoundView, rules: Game['rules']): string | null {
  const { kind, number, tieBreak } = round;
  const { rounds = 1 } = rules;
  if (round.amount !== undefined) {
    const amount = money(round.amount, rules);
    return tieBreak ? t('Tie-break for {amount}', { amount }) : t('Toss-up {number} for {amount}', { number, amount });
  }
  if (kind === 'bonus') return roundName(round);
  return rounds > 1 ? t('Round {number} of {rounds}', { number, rounds }) : null;
}

/** For the terminal. On the page, a count is a plural inside its message. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}
