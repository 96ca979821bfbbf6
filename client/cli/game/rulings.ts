// The host's typed commands.

import type { RulingType } from '../../../domain/model/commands.ts';
import { BOT_LEVELS } from '../../../domain/model/names.ts';
import type { Game } from '../../sdk/index.ts';
import { firstWord, type Request } from './intent.ts';
import { leadingSeat, seatNamed } from './seat-names.ts';

interface Ruling {
  /** What follows the ruling's name. */
  readonly takes?: string;
  readonly does: string;
  /** Null when the text is not what it `takes`. */
  read(text: string, game: Game): Request | null;
}

function bare(does: string, request: Request): Ruling {
  return { does, read: (text) => (text === '' ? request : null) };
}

function forSeat(text: string, game: Game, request: (seat: number) => Request): Request | null {
  const seat = seatNamed(game, text);
  return seat === null ? null : request(seat);
}

/** For a ruling whose seat may be left out. */
function forAnySeat(request: (seat?: number) => Request): Ruling['read'] {
  return (text, game) => (text === '' ? request() : forSeat(text, game, request));
}

function readAdjust(text: string, game: Game): Request | null {
  const who = leadingSeat(game, text);
  const form = /^(?:(bank|winnings) )?([+-]?)\p{Sc}?(\d[\d,]*)\p{Sc}? (.+)$/iu.exec(who?.rest ?? '');
  if (who === null || form === null) return null;
  const [, named, sign, digits = '', reason = ''] = form;
  const account = named?.toLowerCase() === 'winnings' ? 'winnings' : 'bank';
  const amount = Number(digits.replaceAll(',', '')) * (sign === '-' ? -1 : 1);
  return (host) => host.adjust({ seat: who.seat, amount, reason, account });
}

function readBot(text: string, game: Game): Request | null {
  const [word, rest] = firstWord(text);
  const named = BOT_LEVELS.find((level) => level === word);
  const [level, who] = [named ?? 'normal', named ? rest : text];
  if (who === '') return (host) => host.addBot(level);
  return forSeat(who, game, (seat) => (host) => host.addBot(level, seat));
}

function readRename(text: string, game: Game): Request | null {
  const who = leadingSeat(game, text);
  return who && who.rest !== '' ? (host) => host.rename(who.seat, who.rest) : null;
}

export const RULINGS: Readonly<Record<RulingType, Ruling>> = {
  start: bare('start the game, and lock it', (host) => host.start()),
  bot: { takes: '[easy|normal|expert] [WHO]', does: 'add a bot; with WHO, in a seat they left', read: readBot },
  pause: bare('pause, and stop the clocks', (host) => host.pause()),
  resume: bare('go on after a pause', (host) => host.resume()),
  turn: {
    takes: 'WHO',
    does: 'give the turn to a player',
    read: (text, game) => forSeat(text, game, (seat) => (host, seen) => host.giveTurn(seat, { seen })),
  },
  adjust: { takes: 'WHO [winnings] AMOUNT WHY', does: 'change money: adjust 2 -500 my slip', read: readAdjust },
  accept: {
    takes: '[WHO]',
    does: 'accept a spoken answer',
    read: forAnySeat((seat) => (host, seen) => host.accept(seat, { seen })),
  },
  skip: bare('skip this puzzle', (host, seen) => host.skip({ seen })),
  remove: {
    takes: 'WHO',
    does: 'remove a player',
    read: (text, game) => forSeat(text, game, (seat) => (host) => host.remove(seat)),
  },
  rename: { takes: 'WHO NAME', does: 'rename a player: rename 2 Grace', read: readRename },
  lock: bare('let nobody else join', (host) => host.lock()),
  unlock: {
    takes: '[WHO]',
    does: 'let people join; with WHO, let just them back on another device',
    read: forAnySeat((seat) => (host) => host.unlock(seat)),
  },
  peek: bare('look at the answer; everyone is told', (host, seen) => host.peek({ seen })),
  end: bare('end the game', (host) => host.end()),
};
