import { leadInOf, OUTLINES } from '../../../domain/modes/outlines.ts';
import type { ModeName, Rules } from '../../sdk/index.ts';
import { COUNTDOWN_MS } from '../game/beats.ts';

const SOLVED_BOARD_SECONDS = 3;

/** A bot waits for the wheel to stop. */
const BOT_SECONDS = 3.5;

/** The pauses that the page needs: to count down to a clock, to show a solved board, and to spin a bot's wheel. */
export function pacing(mode: ModeName, { rounds }: Partial<Rules>): Partial<Rules> {
  const { botSeconds } = OUTLINES[mode].defaults;
  const countdown = COUNTDOWN_MS / 1_000;
  const seconds = { nothing: 0, countdown, 'last-board': SOLVED_BOARD_SECONDS + countdown };
  return {
    leadSeconds: seconds[leadInOf(mode, rounds)],
    ...(botSeconds !== undefined && { botSeconds: BOT_SECONDS }),
  };
}
