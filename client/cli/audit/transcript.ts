// A game's commits as lines of text: when, who, what happened, and the board and banks that it left.

import { viewOf } from '../../../domain/game/view.ts';
import type { Frame } from '../../../domain/model/commit.ts';
import type { GameEvent } from '../../../domain/model/events.ts';
import { type GameState, seated } from '../../../domain/model/state.ts';
import type { Game } from '../../../domain/model/view.ts';
import { money } from '../../words/money.ts';
import { narrate } from '../../words/narrate.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted, nameAt } from '../../words/wording.ts';
import { paint } from '../terminal/paint.ts';

const INDENT = ' '.repeat(6);

export function transcript(frames: readonly Frame[]): string[] {
  return frames.flatMap((frame, index) => {
    const { commit, state } = frame;
    const day = dayOf(frame);
    const previous = frames[index - 1];
    const board = state.round ? [paint('bold', plainText(state.round.board))] : [];
    return [
      ...(previous ? [] : [titleOf(state)]),
      ...(previous && dayOf(previous) === day ? [] : [...(previous ? [''] : []), `${day}, times in UTC`]),
      '',
      `${String(commit.version).padStart(4)}  ${headingOf(frame)}`,
      ...[...storyOf(frame), [...board, ...standingsOf(state)].join('   ')]
        .filter(Boolean)
        .map((line) => INDENT + line),
    ];
  });
}

export function titleOf({ mode, id }: GameState): string {
  return `The ${mode} game ${id}`;
}

function dayOf({ commit }: Frame): string {
  return commit.at.slice(0, 10);
}

export function headingOf({ commit, state }: Frame): string {
  const types = commit.events.map(({ type }) => type).filter((type) => type !== 'ClockSet');
  const { by } = commit;
  // A join or a timeout needs no token, and so has no sender.
  const sender = 'seat' in by ? plainText(nameAt(state, by.seat)) : by.role === 'host' && 'host';
  return [commit.at.slice(11, -1), sender, paint('dim', types.join(', '))].filter(Boolean).join('  ');
}

export function storyOf({ commit, state }: Frame): string[] {
  const game = viewOf(state);
  return commit.events.flatMap((event) => narrate(event, game) ?? unspoken(event, game) ?? []).map(plainText);
}

/** What players see for themselves, and a reader must be told. */
function unspoken(event: GameEvent, game: Game): string | null {
  if (event.type === 'TilesTurned') return `${counted(event.tiles.length, 'tile turns', 'tiles turn')}.`;
  if (event.type !== 'GameCreated') return null;
  return game.status === 'lobby' ? 'The lobby opens.' : null;
}

/** Each seat's bank, and what it has kept. A word round has no money, and counts guesses instead. */
export function standingsOf(state: GameState): string[] {
  const { round, rules } = state;
  return seated(state).map(({ name, bank, winnings }) => {
    const kept = winnings > 0 ? ` (won ${money(winnings, rules)})` : '';
    const score = round?.plan.kind === 'word' ? counted(round.guesses, 'guess', 'guesses') : money(bank, rules) + kept;
    return plainText(round ? `${name}: ${score}` : name);
  });
}
