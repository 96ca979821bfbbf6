// What a typed line means. The rules stay on the server: a doubtful move is sent, and its refusal is shown.

import { LIMITS } from '../../../domain/limits.ts';
import { lengthOf } from '../../../domain/text/plain.ts';
import type { Game } from '../../sdk/index.ts';
import { PLAIN_MOVES, type PlainMove } from '../../words/moves.ts';
import { nameAt, whose } from '../../words/wording.ts';
import { helpFor } from './help.ts';
import { firstWord, type Intent, say, send } from './intent.ts';
import type { Question, Role } from './question.ts';
import { RULINGS } from './rulings.ts';
import { seatNamed } from './seat-names.ts';

/** Null for a line that is no command, at a time when nothing is being asked. */
export function interpret(line: string, question: Question | null, game: Game, role: Role): Intent | null {
  if (question?.kind === 'answer') {
    // A buzz that lost its race must not be spent as the winner's one try.
    if (/^buzz \d$/.test(line)) return say(`${nameAt(game, question.seat)} buzzed first.`);
    if (fitsBoard(line, game) && (question.chosen || line.toLowerCase() !== 'solve')) return answer(line, question);
  }
  return command(line, game, role) ?? (question && (move(line, question, game) ?? reply(line, question, game)));
}

/** Why a line that `interpret` has no use for does nothing. */
export function whyNotNow(game: Game, role: Role): string {
  if (role.presides) return 'That is not a ruling, and no move is open to you. Type help for the list.';
  if (role.seats.length === 0) return 'You are watching. Type quit to stop.';
  if (game.status === 'lobby') return 'The host has not started the game yet.';
  if (game.status !== 'playing') return `The game is ${game.status === 'ended' ? 'over' : 'paused'}.`;
  if (game.turn !== null && !role.seats.includes(game.turn)) return `It is ${whose(game, game.turn)} turn.`;
  const isOut = role.seats.every((seat) => game.round?.lockedOut?.includes(seat));
  return isOut ? 'You are out of this toss-up.' : 'Play has not opened yet.';
}

/** HELP may be the answer, so a line with as many letters as the board is never taken for a command. */
function fitsBoard(line: string, { board }: Game): boolean {
  const size = (text: string): number => text.normalize('NFC').match(/[\p{L}\p{N}_]/gu)?.length ?? 0;
  return size(line) === size(board ?? '');
}

function command(line: string, game: Game, role: Role): Intent | null {
  const [word, rest] = firstWord(line);
  const [, ruling] = Object.entries(RULINGS).find(([name]) => name === word && role.presides) ?? [];
  if (ruling) {
    const request = ruling.read(rest, game);
    const who = ruling.takes?.includes('WHO') ? " (WHO is a player's name or number)" : '';
    return request ? send(request) : say(`Type: ${`${word} ${ruling.takes ?? ''}`.trim()}${who}`);
  }
  if (rest !== '') return null;
  if (word === 'help' || word === '?') return say(...helpFor(game, role));
  if (word === 'quit' || word === 'exit') return { kind: 'quit' };
  return word === 'leave' && role.guest ? send((player) => player.leave()) : null;
}

/** A move by its name. One that is not open is sent all the same, bare, for the server to say why. */
function move(line: string, question: Question, game: Game): Intent | null {
  if (!('seat' in question)) return null;
  const { seat } = question;
  const [word, rest] = firstWord(line);
  if ((word === 'vowel' || word === 'solve') && rest === '' && game.actions.includes(word))
    return { kind: 'choose', move: word };
  if (word === 'solve') return solve(rest, seat);
  if (question.kind === 'answer' && rest !== '') return null;
  if (word === 'vowel') return send((player, seen) => player.vowel(rest, { seen }), seat);
  if (word === 'guess') return send((player, seen) => player.guess(rest, { seen }), seat);
  const type = PLAIN_MOVES.find((each) => each === word);
  return type && rest === '' ? plain(type, seat) : null;
}

function reply(line: string, question: Question, game: Game): Intent {
  switch (question.kind) {
    case 'letter':
      return send((player, seen) => player.guess(asLetter(line), { seen }), question.seat);
    case 'vowel':
      if (line === '') return { kind: 'choose', move: null };
      return send((player, seen) => player.vowel(asLetter(line), { seen }), question.seat);
    case 'answer':
      return answer(line, question);
    case 'know':
      return yesOrNo(
        line,
        { kind: 'choose', move: 'solve' },
        plain(game.actions.includes('spin') ? 'spin' : 'pass', question.seat),
      );
    case 'again':
      return yesOrNo(line, { kind: 'again' }, { kind: 'quit' });
    case 'wake':
      return send((handle) => handle.resume());
    case 'next':
      // A letter or an answer that came too late must not start the next puzzle's clock.
      return /^(next)?$/i.test(line)
        ? send((player) => player.next())
        : say('That puzzle is over. Press Enter, or type next.');
    case 'buzz':
      return buzz(line, question.seats, game);
    case 'move':
      return say(`Type ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format([...game.actions, 'help'])}.`);
  }
}

/** Whatever is wrong with a long or unprintable line, the player needs to hear only that it is not one letter. */
function asLetter(line: string): string {
  return /^\P{C}{1,8}$/u.test(line) ? line : '';
}

function answer(line: string, { seat, chosen }: Question & { kind: 'answer' }): Intent {
  return line === '' && chosen ? { kind: 'choose', move: null } : solve(line, seat);
}

function solve(text: string, seat: number): Intent {
  if (lengthOf(text) > LIMITS.answer) return say(`An answer has at most ${LIMITS.answer} characters.`);
  return send((player, seen) => player.solve(text, { seen }), seat);
}

function plain(type: PlainMove, seat: number): Intent {
  return send((player, seen) => player[type]({ seen }), seat);
}

function buzz(line: string, seats: readonly number[], game: Game): Intent {
  const [word, rest] = firstWord(line);
  const seat =
    word === 'buzz' && rest === '' && seats.length === 1 ? seats[0] : seatNamed(game, word === 'buzz' ? rest : line);
  if (seat === undefined || seat === null) return say('Buzz first: type buzz, and the number of the player.');
  return seats.includes(seat)
    ? send((player, seen) => player.buzz(seat, { seen }), seat)
    : say(`You cannot buzz for ${nameAt(game, seat)}.`);
}

function yesOrNo(line: string, yes: Intent, no: Intent): Intent {
  if (/^y(es)?$/i.test(line)) return yes;
  return /^no?$/i.test(line) ? no : say('Type y or n.');
}
