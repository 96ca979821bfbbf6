// Puts events into words for players. Sentences hold users' text as it is, so escape them for wherever they are shown.

import type { Commit } from '../../domain/model/commit.ts';
import type { EventOf, GameEndReason, GameEvent, RoundEndReason } from '../../domain/model/events.ts';
import type { Game } from '../../domain/model/view.ts';
import { allOf } from '../../languages/formats.ts';
import { t } from '../../languages/t.ts';
import { money } from './money.ts';
import { nameAt, subjectAt } from './wording.ts';

/**
 * A short sentence for the event, or null if it is not worth saying or of an unknown type.
 * `game` is the view that the event's commit left, which may already be in the next round.
 */
export function narrate(event: GameEvent, game: Game): string | null {
  const { name, many } = subjectAt(game, seatOf(event));
  const { rules } = game;
  switch (event.type) {
    case 'GameCreated':
    case 'ClockSet':
    case 'TilesTurned':
      return null;
    case 'PlayerJoined':
      if (game.seating === 'teams' && !event.bot) return t('Somebody joins {team}.', { team: event.name });
      if (event.returning) return t('Another device joins for {name}.', { name: event.name });
      return event.bot
        ? t('{name}, a computer player, takes a seat.', { name: event.name })
        : t('{name} joins.', { name: event.name });
    case 'PlayerLeft':
      return t('{many, select, true {{name} leave.} other {{name} leaves.}}', { name, many });
    case 'GameStarted':
      return t('The game begins.');
    case 'RoundStarted':
      return sentences(roundOpening(event, game), categoryOf(event));
    case 'Spun':
      if (event.wedge === 'bankrupt')
        return t('{many, select, true {{name} spin Bankrupt.} other {{name} spins Bankrupt.}}', { name, many });
      if (event.wedge === 'lose-a-turn')
        return t('{many, select, true {{name} spin Lose a Turn.} other {{name} spins Lose a Turn.}}', { name, many });
      return t('{many, select, true {{name} spin {amount}.} other {{name} spins {amount}.}}', {
        name,
        many,
        amount: money(event.wedge, rules),
      });
    case 'WentBankrupt':
      return event.lost > 0
        ? t('{many, select, true {{name} lose {amount}.} other {{name} loses {amount}.}}', {
            name,
            many,
            amount: money(event.lost, rules),
          })
        : null;
    case 'LetterGuessed':
      return sentences(
        t('{many, select, true {{name} call {letter}.} other {{name} calls {letter}.}}', {
          name,
          many,
          letter: event.letter,
        }),
        guessOutcome(event, game),
      );
    case 'VowelBought':
      return sentences(
        t('{many, select, true {{name} buy {letter} for {amount}.} other {{name} buys {letter} for {amount}.}}', {
          name,
          many,
          letter: event.letter,
          amount: money(event.cost, rules),
        }),
        tally(event),
      );
    case 'LettersGiven':
      return t('{letters} are given. [[the free letters of the bonus round]]', { letters: event.letters.join(' ') });
    case 'LettersExhausted':
      return event.letters === 'vowels' ? t('No vowels are left.') : t('No consonants are left.');
    case 'SolveAttempted':
      return sentences(
        t('{many, select, true {{name} say "{answer}".} other {{name} says "{answer}".}}', {
          name,
          many,
          answer: event.answer,
        }),
        event.correct ? t('That is right!') : t('That is not it.'),
      );
    case 'Passed':
      return game.passGivesUp
        ? t('{many, select, true {{name} give up.} other {{name} gives up.}}', { name, many })
        : t('{many, select, true {{name} pass.} other {{name} passes.}}', { name, many });
    case 'TurnPassed':
      return event.to === event.from
        ? null
        : t("{many, select, true {It is {name}' turn.} other {It is {name}'s turn.}}", { name, many });
    case 'Buzzed':
      return t('{many, select, true {{name} buzz!} other {{name} buzzes!}}', { name, many });
    case 'LockedOut':
      return t('{many, select, true {{name} are out of this toss-up.} other {{name} is out of this toss-up.}}', {
        name,
        many,
      });
    case 'TimedOut':
      return t('Time is up for {name}.', { name });
    case 'RoundEnded':
      return roundEnded(event, game);
    case 'GameEnded':
      return sentences(earlyEnd(event.reason, game.challengeId !== null), outcome(event, game));
    case 'RematchStarted':
      return t('The host starts another game.');
    case 'EntryOpened':
      return entryOpened(event);
    case 'GamePaused':
      return event.reason === 'resting' ? t('Nobody is playing, so the game rests.') : t('The host pauses the game.');
    case 'GameResumed':
      return t('The game goes on.');
    case 'TurnGiven':
      return t('The host gives the turn to {name}.', { name });
    case 'BankAdjusted':
      return adjusted(event, game);
    case 'AnswerAccepted':
      return t("{many, select, true {The host accepts {name}' answer.} other {The host accepts {name}'s answer.}}", {
        name,
        many,
      });
    case 'PuzzleSkipped':
      return event.redealt ? t('The host skips this puzzle and deals another.') : t('The host skips this puzzle.');
    case 'PlayerRemoved':
      return t('The host removes the player in seat {seat}.', { seat: event.seat + 1 });
    case 'PlayerRenamed':
      return t('The host renames the player in seat {seat} to {name}.', { seat: event.seat + 1, name: event.name });
    case 'GameLocked':
      return t('The game is locked: nobody can join.');
    case 'GameUnlocked':
      return event.seat === undefined
        ? t('The host unlocks the game: players can join.')
        : t(
            "{many, select, true {The host unlocks {name}' seat, for one device.} other {The host unlocks {name}'s seat, for one device.}}",
            { name, many },
          );
    case 'AnswerViewed':
      return t('The host looks at the answer.');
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

/** Whom an event is about, if anybody. */
function seatOf(event: GameEvent): number {
  if (event.type === 'TurnPassed') return event.to;
  return ('seat' in event ? event.seat : undefined) ?? 0;
}

function sentences(...said: readonly (string | null | undefined)[]): string {
  return said.filter(Boolean).join(' ');
}

/** A sentence that ends in such text needs no full stop of its own. */
function hasStop(text: string): boolean {
  return /[.!?]$/.test(text);
}

function tally({ letter, tiles }: EventOf<'LetterGuessed' | 'VowelBought'>): string {
  return t(
    "{count, plural, =0 {There are no {letter}'s.} one {There is # {letter}.} other {There are # {letter}'s.}}",
    { count: tiles.length, letter },
  );
}

function guessOutcome(event: EventOf<'LetterGuessed'>, { rules }: Game): string | null {
  const { letter, tiles, earned } = event;
  if (event.held) return null;
  if (event.repeat) return t('{letter} has been called already.', { letter });
  if (earned <= 0) return tally(event);
  return t("{count, plural, one {There is # {letter}, for {amount}.} other {There are # {letter}'s, for {amount}.}}", {
    count: tiles.length,
    letter,
    amount: money(earned, rules),
  });
}

function adjusted(event: EventOf<'BankAdjusted'>, game: Game): string {
  const { name, many } = subjectAt(game, event.seat);
  const [amount, reason] = [money(Math.abs(event.amount), game.rules), event.reason];
  if (event.account === 'bank')
    return event.amount < 0
      ? t(
          '{many, select, true {The host takes {amount} from {name}\' bank: "{reason}".} other {The host takes {amount} from {name}\'s bank: "{reason}".}}',
          { name, many, amount, reason },
        )
      : t(
          '{many, select, true {The host adds {amount} to {name}\' bank: "{reason}".} other {The host adds {amount} to {name}\'s bank: "{reason}".}}',
          { name, many, amount, reason },
        );
  return event.amount < 0
    ? t(
        '{many, select, true {The host takes {amount} from {name}\' winnings: "{reason}".} other {The host takes {amount} from {name}\'s winnings: "{reason}".}}',
        { name, many, amount, reason },
      )
    : t(
        '{many, select, true {The host adds {amount} to {name}\' winnings: "{reason}".} other {The host adds {amount} to {name}\'s winnings: "{reason}".}}',
        { name, many, amount, reason },
      );
}

function roundOpening(event: EventOf<'RoundStarted'>, game: Game): string {
  const { kind, number, turn } = event;
  if (turn === null) {
    const amount = money(event.amount ?? 0, game.rules);
    return event.contenders
      ? t('Tie-break, for {amount}.', { amount })
      : t('Toss-up {number}, for {amount}.', { number, amount });
  }
  const { name, many } = subjectAt(game, turn);
  if (kind === 'bonus') return t('Bonus round, for {name}.', { name });
  if (kind === 'wheel')
    return t('{many, select, true {Round {number}: {name} begin.} other {Round {number}: {name} begins.}}', {
      name,
      many,
      number,
    });
  return (game.rules.rounds ?? 1) > 1 ? t('Round {number}.', { number }) : t('Here is the puzzle.');
}

function categoryOf({ category }: EventOf<'RoundStarted'>): string | null {
  if (category === null) return null;
  return t('The category is {category}{hasStop, select, true {} other {.}}', { category, hasStop: hasStop(category) });
}

const LOST_ROUNDS: Partial<Record<RoundEndReason, string>> = {
  'out-of-guesses': t('No guesses are left.'),
  'out-of-misses': t('That was the last miss.'),
  stalemate: t('The bots are stuck.'),
  'all-locked-out': t('Everybody is out. [[of a toss-up]]'),
  'out-of-tiles': t('Nobody solved it in time.'),
};

function roundEnded({ reason, winner, won, answer, prize }: EventOf<'RoundEnded'>, game: Game): string | null {
  // The game's end follows, and says why.
  if (answer === null && reason === 'game-ended') return null;
  // The room is shown a live puzzle's answer as it ends.
  if (answer === null && game.pace === 'host') return sentences(LOST_ROUNDS[reason], t('The puzzle is not solved.'));
  const revealed =
    answer === null
      ? t('The answer is shown when the challenge closes.')
      : t('The answer is {answer}{hasStop, select, true {} other {.}}', { answer, hasStop: hasStop(answer) });
  if (winner === null) {
    const missed = prize === undefined ? null : t('The prize was {amount}.', { amount: money(prize, game.rules) });
    return sentences(LOST_ROUNDS[reason], revealed, missed);
  }
  const { name, many } = subjectAt(game, winner);
  return sentences(
    revealed,
    won > 0
      ? t('{many, select, true {{name} win {amount}.} other {{name} wins {amount}.}}', {
          name,
          many,
          amount: money(won, game.rules),
        })
      : null,
  );
}

function entryOpened({ puzzles }: EventOf<'EntryOpened'>): string {
  const closed = t('The challenge has closed.');
  if (puzzles.length === 0) return closed;
  // An answer may hold a comma or an "and", so this is no ordinary list.
  const answers = puzzles.map(({ answer }) => answer).join('; ');
  return sentences(
    closed,
    t(
      '{count, plural, one {The answer was {answers}} other {The answers were {answers}}}{hasStop, select, true {} other {.}}',
      { count: puzzles.length, answers, hasStop: hasStop(answers) },
    ),
  );
}

/** Only its challenge's closing ends an entry of rules version 2, whose log calls that the host's doing. */
export function earlyEnd(reason: GameEndReason, isEntry: boolean): string | undefined {
  return EARLY_ENDS[isEntry && reason === 'host' ? 'challenge-closed' : reason];
}

const EARLY_ENDS: Partial<Record<GameEndReason, string>> = {
  host: t('The host ends the game.'),
  'challenge-closed': t('The challenge has closed.'),
  'entrant-removed': t('The host has removed this entry.'),
  deserted: t('Everybody has left.'),
  abandoned: t('The game was abandoned.'),
  'commit-limit': t('The game has reached its longest.'),
};

function outcome({ winners, seconds, reason }: EventOf<'GameEnded'>, game: Game): string {
  const [first] = winners;
  const { rounds = 1 } = game.rules;
  if (game.passGivesUp && rounds > 1) return tallyAlone(game, rounds);
  const { name, many } = subjectAt(game, first ?? 0);
  if (first === undefined)
    return game.players.length === 1 && !(reason in EARLY_ENDS)
      ? t('{many, select, true {{name} lose.} other {{name} loses.}}', { name, many })
      : t('Nobody wins.');
  const amount = money(game.players[first]?.winnings ?? 0, game.rules);
  if (winners.length > 1)
    return t('{names} share the win, with {amount} each!', {
      names: allOf(winners.map((seat) => nameAt(game, seat))),
      amount,
    });
  if (game.round?.kind !== 'word')
    return t('{many, select, true {{name} win the game with {amount}!} other {{name} wins the game with {amount}!}}', {
      name,
      many,
      amount,
    });
  return game.rules.seconds === undefined
    ? t('{name} {many, select, true {win} other {wins}} in {count, plural, one {# guess} other {# guesses}}!', {
        name,
        many,
        count: game.guesses,
      })
    : t('{name} {many, select, true {win} other {wins}} in {seconds, plural, one {# second} other {# seconds}}!', {
        name,
        many,
        seconds: Number(seconds.toFixed(1)),
      });
}

function tallyAlone(game: Game, rounds: number): string {
  const { seat = 0, solved = 0, winnings = 0 } = game.players.find(({ vacant }) => !vacant) ?? game.players[0] ?? {};
  const { name, many } = subjectAt(game, seat);
  return winnings > 0
    ? t(
        '{many, select, true {{name} solve {solved} of {rounds}, for {amount}.} other {{name} solves {solved} of {rounds}, for {amount}.}}',
        { name, many, solved, rounds, amount: money(winnings, game.rules) },
      )
    : t('{many, select, true {{name} solve {solved} of {rounds}.} other {{name} solves {solved} of {rounds}.}}', {
        name,
        many,
        solved,
        rounds,
      });
}
