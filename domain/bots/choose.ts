import type { Move } from '../model/commands.ts';
import type { Game } from '../model/view.ts';
import { atBonus } from './bonus.ts';
import { diceFor } from './dice.ts';
import type { Dictionary } from './dictionary.ts';
import { LEVELS } from './levels.ts';
import { readBoard } from './reading.ts';
import { atTossUp } from './toss-up.ts';
import { atWheel } from './wheel.ts';

/**
 * The move of the bot in this seat: always one of `game.actions`. It depends on nothing but the public game and the
 * word list, so a bot cannot cheat, and anyone can work out its move again.
 *
 * Null when it lets an open toss-up run on, or has no move to make: the seat is no bot's, or the turn is another's.
 */
export function chooseMove(game: Game, seat: number, dictionary: Dictionary): Move | null {
  const bot = game.players[seat]?.bot;
  if (bot === undefined || game.round === null || game.actions.length === 0) return null;
  if (game.turn !== null && game.turn !== seat) return null;
  const reading = readBoard(game, dictionary);
  const thought = { game, seat, dictionary, reading, level: LEVELS[bot], dice: diceFor(game, seat) };
  switch (game.round.kind) {
    case 'wheel':
      return atWheel(thought);
    case 'toss-up':
      return atTossUp(thought);
    case 'bonus':
      return atBonus(thought);
    case 'word':
    case 'jackpot':
      return null;
  }
}
