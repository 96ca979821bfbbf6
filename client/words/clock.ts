import type { Game } from '../../domain/model/view.ts';

/** A clock is shown as urgent from this many seconds down. */
export const HURRY_SECONDS = 5;

/** A bot's deadline is only a safety net, and a toss-up's is its next tile, so neither is shown. */
export function shownDeadline({ deadline, turn, players }: Game): string | null {
  return turn === null || players[turn]?.bot ? null : deadline;
}
