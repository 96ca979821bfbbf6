import type { Move } from '../model/commands.ts';
import { HIDDEN } from '../text/board.ts';
import { likelyAnswer, solveOrGiveUp } from './answers.ts';
import type { Thought } from './thought.ts';

/** With fewer tiles than this to go, waiting gains little, and a bot buzzes on less. */
const LAST_TILES = 4;

export function atTossUp(thought: Thought): Move | null {
  const { game, seat, reading, level, dice } = thought;
  if (!game.actions.includes('buzz')) return solveOrGiveUp(likelyAnswer(thought), thought);
  if (game.round?.lockedOut?.includes(seat)) return null;
  const hidden = reading.board.split(HIDDEN).length - 1;
  const sure = level.sure * Math.min(1, hidden / LAST_TILES);
  const ready = reading.shown >= level.buzzesAt && reading.confidence >= sure && dice() < level.nerve;
  return ready && likelyAnswer(thought) !== null ? { type: 'buzz' } : null;
}
