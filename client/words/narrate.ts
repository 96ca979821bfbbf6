// Puts events into words for players. Sentences hold users' text as it is, so escape them for wherever they are shown.

import type { Commit } from '../../domain/model/commit.ts';
import type { EventOf, GameEndReason, GameEvent, RoundEndReason } from '../../domain/model/events.ts';
import type { Game } from '../../domain/model/view.ts';
import { money } from './money.ts';
import { counted, does, nameAt, roundName, wedgeName, whose } from './wording.ts';

/**
 * A short sentence for the event, or null if it is not worth saying or of an unknown type.
 * `game` is the view that the event's commit left, which may already be in the next round.
 */
export function narrate(event: GameEvent, game: Game): string | null {
  const name = (seat: number): string => nameAt(game, seat);
  switch (event.type) {
    case 'GameCreated':
    case 'ClockSet':
    case 'TilesTurned':
      return null;
    case 'PlayerJoined':
      if (game.seating === 'teams' && !event.bot) return `Somebody joins ${event.name}.`;
      if (event.returning) return `Another device joins for ${event.name}.`;
      return event.bot ? `${event.name}, a computer player, takes a seat.` : `${event.name} joins.`;
    case 'PlayerLeft':
      return `${does(game, event.seat, 'leaves')}.`;
    case 'GameStarted':
      return 'The game begins.';
    case 'RoundStarted':
      return roundStarted(event, game);
    case 'Spun':
      return `${does(game, event.seat, 'spins')} ${wedgeName(event.wedge)}.`;
    case 'WentBankrupt':
      return event.lost > 0 ? `${does(game, event.seat, 'loses')} ${money(event.lost)}.` : null;
    case 'LetterGuessed':
      return `${does(game, event.seat, 'calls')} ${event.letter}.${guessOutcome(event)}`;
    case 'VowelBought':
      return `${does(game, event.seat, 'buys')} ${event.letter} for ${money(event.cost)}. ${tally(event)}.`;
    case 'LettersGiven':
      return `${event.letters.join(' ')} are given.`;
    case 'LettersExhausted':
      return `No ${event.letters} are left.`;
    case 'SolveAttempted':
      return `${does(game, event.seat, 'says')} "${event.answer}". That is ${event.correct ? 'right!' : 'not it.'}`;
    case 'Passed':
      return `${does(game, event.seat, game.passGivesUp ? 'gives' : 'passes')}${game.passGivesUp ? ' up' : ''}.`;
    case 'TurnPassed':
      return event.to === event.from ? null : `It is ${whose(game, event.to)} turn.`;
    case 'Buzzed':
      return `${does(game, event.seat, 'buzzes')}!`;
    case 'LockedOut':
      return `${does(game, event.seat, 'is')} out of this toss-up.`;
    case 'TimedOut':
      return `Time is up for ${name(event.seat)}.`;
    case 'RoundEnded':
      return roundEnded(event, game);
    case 'GameEnded':
      return `${earlyEnd(event.reason, game.challengeId !== null) ?? ''}${outcome(event, game)}`;
    case 'RematchStarted':
      return 'The host starts another game.';
    case 'EntryOpened':
      return entryOpened(event);
    case 'GamePaused':
      return event.reason === 'resting' ? 'Nobody is playing, so the game rests.' : 'The host pauses the game.';
    case 'GameResumed':
      return 'The game goes on.';
    case 'TurnGiven':
      return `The host gives the turn to ${name(event.seat)}.`;
    case 'BankAdjusted': {
      const change = event.amount < 0 ? `takes ${money(-event.amount)} from` : `adds ${money(event.amount)} to`;
      return `The host ${change} ${whose(game, event.seat)} ${event.account}: "${event.reason}".`;
    }
    case 'AnswerAccepted':
      return `The host accepts ${whose(game, event.seat)} answer.`;
    case 'PuzzleSkipped':
      return `The host skips this puzzle${event.redealt ? ' and deals another' : ''}.`;
    case 'PlayerRemoved':
      return `The host removes the player in seat ${event.seat + 1}.`;
    case 'PlayerRenamed':
      return `The host renames the player in seat ${event.seat + 1} to ${event.name}.`;
    case 'GameLocked':
      return 'The game is locked: nobody can join.';
    case 'GameUnlocked':
      return event.seat === undefined
        ? 'The host unlocks the game: players can join.'
        : `The host unlocks ${whose(game, event.seat)} seat, for one device.`;
    case 'AnswerViewed':
      return 'The host looks at the answer.';
    default:
      // Event types are an open set: a newer server may send one that the compiler has never heard of.
      event satisfies never;
      return null;
  }
}

/** A commit in a few plain sentences, given the game that it left. They hold users' text as it is. */
export function describeCommit({ events }: Commit, game: Game): string[] {
  return events.flatMap((event) => narrate(event, game) ?? []);
}

function stopped(sentence: string): string {
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}

function tally({ letter, tiles }: EventOf<'LetterGuessed' | 'VowelBought'>): string {
  return tiles.length === 1 ? `There is 1 ${letter}` : `There are ${tiles.length || 'no'} ${letter}'s`;
}

function guessOutcome(event: EventOf<'LetterGuessed'>): string {
  if (event.held) return '';
  if (event.repeat) return ` ${event.letter} has been called already.`;
  return ` ${tally(event)}${event.earned > 0 ? `, for ${money(event.earned)}` : ''}.`;
}

function roundStarted(event: EventOf<'RoundStarted'>, game: Game): string {
  const title = roundName({ ...event, tieBreak: event.contenders !== undefined });
  const category = event.category === null ? '' : ` ${stopped(`The category is ${event.category}`)}`;
  if (event.turn === null) return `${title}, for ${money(event.amount ?? 0)}.${category}`;
  if (event.kind === 'bonus') return `${title}, for ${nameAt(game, event.turn)}.${category}`;
  if (event.kind === 'wheel') return `${title}: ${does(game, event.turn, 'begins')}.${category}`;
  return `${(game.rules.rounds ?? 1) > 1 ? title : 'Here is the puzzle'}.${category}`;
}

const LOST_ROUNDS: Partial<Record<RoundEndReason, string>> = {
  'out-of-guesses': 'No guesses are left. ',
  'out-of-misses': 'That was the last miss. ',
  stalemate: 'The bots are stuck. ',
  'all-locked-out': 'Everybody is out. ',
  'out-of-tiles': 'Nobody solved it in time. ',
};

function roundEnded({ reason, winner, won, answer, prize }: EventOf<'RoundEnded'>, game: Game): string | null {
  // The game's end follows, and says why.
  if (answer === null && reason === 'game-ended') return null;
  // The room is shown a live puzzle's answer as it ends.
  if (answer === null && game.pace === 'host') return `${LOST_ROUNDS[reason] ?? ''}The puzzle is not solved.`;
  const revealed =
    answer === null ? 'The answer is shown when the challenge closes.' : stopped(`The answer is ${answer}`);
  if (winner !== null) return won > 0 ? `${revealed} ${does(game, winner, 'wins')} ${money(won)}.` : revealed;
  return `${LOST_ROUNDS[reason] ?? ''}${revealed}${prize === undefined ? '' : ` The prize was ${money(prize)}.`}`;
}

function entryOpened({ puzzles }: EventOf<'EntryOpened'>): string {
  if (puzzles.length === 0) return 'The challenge has closed.';
  const answers = puzzles.map(({ answer }) => answer).join('; ');
  return stopped(`The challenge has closed. The ${puzzles.length === 1 ? 'answer was' : 'answers were'} ${answers}`);
}

/** Only its challenge's closing ends an entry of rules version 2, whose log calls that the host's doing. */
export function earlyEnd(reason: GameEndReason, isEntry: boolean): string | undefined {
  return EARLY_ENDS[isEntry && reason === 'host' ? 'challenge-closed' : reason];
}

const EARLY_ENDS: Partial<Record<GameEndReason, string>> = {
  host: 'The host ends the game. ',
  'challenge-closed': 'The challenge has closed. ',
  'entrant-removed': 'The host has removed this entry. ',
  deserted: 'Everybody has left. ',
  abandoned: 'The game was abandoned. ',
  'commit-limit': 'The game has reached its longest. ',
};

function outcome({ winners, seconds, reason }: EventOf<'GameEnded'>, game: Game): string {
  const [first] = winners;
  const { rounds = 1 } = game.rules;
  if (game.passGivesUp && rounds > 1) return tallyAlone(game, rounds);
  if (first === undefined)
    return game.players.length === 1 && !(reason in EARLY_ENDS) ? `${does(game, 0, 'loses')}.` : 'Nobody wins.';
  const names = new Intl.ListFormat('en').format(winners.map((seat) => nameAt(game, seat)));
  const total = money(game.players[first]?.winnings ?? 0);
  if (winners.length > 1) return `${names} share the win, with ${total} each!`;
  if (game.round?.kind !== 'word') return `${does(game, first, 'wins')} the game with ${total}!`;
  const measure =
    game.rules.seconds === undefined
      ? counted(game.guesses, 'guess', 'guesses')
      : counted(Number(seconds.toFixed(1)), 'second');
  return `${does(game, first, 'wins')} in ${measure}!`;
}

function tallyAlone(game: Game, rounds: number): string {
  const { seat = 0, solved = 0, winnings = 0 } = game.players.find(({ vacant }) => !vacant) ?? game.players[0] ?? {};
  return `${does(game, seat, 'solves')} ${solved} of ${rounds}${winnings > 0 ? `, for ${money(winnings)}` : ''}.`;
}
