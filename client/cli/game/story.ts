import type { Commit } from '../../../domain/model/commit.ts';
import type { GameEvent } from '../../../domain/model/events.ts';
import type { Game } from '../../../domain/model/view.ts';
import { money } from '../../words/money.ts';
import { narrate } from '../../words/narrate.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { paint, type Style } from '../terminal/paint.ts';

/** What to print for a commit. `game` is the view that it left. */
export function storyOf(commit: Commit, game: Game): string[] {
  return commit.events.flatMap((event) => {
    const sentence = narrate(event, game);
    if (sentence === null) return [];
    const line = plainText(`${sentence}${standing(event, commit, game)}`);
    const style = styleOf(event);
    return [style === null ? line : paint(style, line)];
  });
}

/** Where on the board the commit turned tiles, or null if it left the board alone. */
export function turnedBy({ events }: Commit): number[] | null {
  if (events.some(({ type }) => type === 'RoundStarted' || type === 'RoundEnded')) return [];
  const turning = events.filter((event) => 'tiles' in event);
  return turning.length === 0 ? null : turning.flatMap(({ tiles }) => tiles.map(({ at }) => at));
}

/** How a lone player stands after a guess. */
function standing(event: GameEvent, commit: Commit, { round, rules, players, guessesLeft, result }: Game): string {
  // A commit that ends one round leaves the game in the next.
  const isOver = result === null && commit.events.some(({ type }) => type === 'RoundEnded');
  if (round === null || isOver || (event.type !== 'LetterGuessed' && event.type !== 'TimedOut')) return '';
  if (rules.seconds !== undefined)
    return ` ${((Date.parse(commit.at) - Date.parse(round.startsAt)) / 1_000).toFixed(1)} seconds.`;
  if (round.kind !== 'jackpot' || result !== null) return '';
  const left = counted(guessesLeft ?? 0, 'guess', 'guesses');
  return ` The jackpot is ${money(players[event.seat]?.bank ?? 0, rules)}, with ${left} left.`;
}

function styleOf(event: GameEvent): Style | null {
  if (event.type === 'LetterGuessed' || event.type === 'VowelBought') return event.tiles.length > 0 ? 'green' : null;
  if (event.type === 'Spun') return typeof event.wedge === 'number' ? null : 'red';
  if (event.type === 'SolveAttempted') return event.correct ? 'green' : 'red';
  return STYLES[event.type] ?? null;
}

const STYLES: Partial<Record<GameEvent['type'], Style>> = {
  RoundStarted: 'cyan',
  WentBankrupt: 'red',
  TimedOut: 'red',
  Buzzed: 'yellow',
  RoundEnded: 'bold',
  GameEnded: ['bold', 'yellow'],
};
