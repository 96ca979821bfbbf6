// The one screen that every mode and every command shows.
import stringWidth from 'fast-string-width';
import { isShut, seated } from '../../../domain/model/state.ts';
import type { Game, PlayerView, RoundView } from '../../../domain/model/view.ts';
import { HURRY_SECONDS, shownDeadline } from '../../words/clock.ts';
import { money } from '../../words/money.ts';
import { plainText } from '../../words/plain-text.ts';
import { roundName, roundTitle } from '../../words/wording.ts';
import { paint } from '../terminal/paint.ts';
import { drawBoard } from './board.ts';

/** What a screen that can be redrawn adds. Without it the panel is plain, and holds nothing that ticks. */
interface Live {
  readonly columns: number;
  /** The server's time, in epoch milliseconds. */
  readonly now: number;
  /** Where the tiles that turned last are. */
  readonly fresh: readonly number[];
}

export function panelOf(game: Game, live: Live | null): string[] {
  const { round, lastRound } = game;
  if (game.status === 'lobby') return lobby(game, live);
  if (round === null) return [];
  const wait = live && game.status === 'playing' ? secondsUntil(round.startsAt, live.now) : 0;
  if (live && wait > 0 && lastRound?.answer) {
    const next = paint('yellow', `  ${roundName(round)} starts in ${wait}`);
    return ['', heading([roundName(lastRound), lastRound.category], live), '']
      .concat(drawBoard(lastRound.answer, live.columns))
      .concat(scores(game, round), next, '');
  }
  const joinable = game.code !== null && !isShut(game) && game.status !== 'ended';
  const board = game.result?.answer ?? game.board ?? '';
  return [
    '',
    heading([titleOf(game, round), game.category, joinable ? `Code ${game.code}` : null], live),
    ...(game.clue === null ? [] : [`  Clue: ${plainText(game.clue)}`]),
    ...(live ? ['', ...drawBoard(board, live.columns, live.fresh)] : [`  ${plainText(board)}`]),
    ...scores(game, round),
    ...facts([...progress(game, round), live && clock(game, wait, live.now)]),
    '',
  ];
}

function lobby({ code, mode, players, locked }: Game, live: Live | null): string[] {
  const seats = seated({ players }).map(({ seat, name }) => `  ${seat + 1}  ${plainText(name)}`);
  return [
    '',
    heading([`Lobby for ${mode}`, code && `Code ${code}`, locked ? 'Locked' : null], live),
    ...(seats.length > 0 ? seats : ['  Nobody has joined yet.']),
    '',
  ];
}

function heading(parts: readonly (string | null)[], live: Live | null): string {
  const text = plainText(parts.filter((part) => part !== null).join(' · '));
  if (live === null) return `  ${text}`;
  const rule = '─'.repeat(Math.max(0, Math.min(live.columns - 1, 80) - stringWidth(text) - 3));
  return `${paint('dim', '─')} ${paint(['bold', 'cyan'], text)} ${paint('dim', rule)}`;
}

function titleOf({ mode, rules }: Game, round: RoundView): string {
  return roundTitle(round, rules) ?? `${mode.charAt(0).toUpperCase()}${mode.slice(1)}`;
}

function scores(game: Game, round: RoundView): string[] {
  const players = seated(game);
  const { rounds = 1 } = game.rules;
  const tally = ({ solved }: PlayerView): string => (rounds > 1 ? ` · Solved: ${solved}` : '');
  if (round.kind === 'word') return players.map((player) => `  ${plainText(player.name)}${tally(player)}`);
  if (round.kind === 'jackpot')
    return players.map((player) => {
      const { name, bank, winnings } = player;
      const jackpot =
        game.status === 'ended' ? `Won: ${money(winnings, game.rules)}` : `Jackpot: ${money(bank, game.rules)}`;
      return `  ${plainText(name)} · ${paint('green', jackpot)}${tally(player)}`;
    });
  const widest = Math.max(...players.map(({ name }) => stringWidth(plainText(name))));
  return players.map((player) => {
    const name = plainText(player.name);
    const row = `${player.seat + 1}  ${name}${' '.repeat(widest - stringWidth(name))}${holdings(game, round, player)}`;
    if (game.status !== 'ended' && game.turn === player.seat) return paint(['bold', 'yellow'], `> ${row}`);
    return round.lockedOut?.includes(player.seat) ? paint('dim', `  ${row}  out`) : `  ${row}`;
  });
}

function holdings({ status, lastRound, rules }: Game, { kind }: RoundView, { bank, winnings }: PlayerView): string {
  const column = (amount: number): string => money(amount, rules).padStart(money(99_999, rules).length);
  const won = `  won ${column(winnings)}`;
  if (status === 'ended' || kind !== 'wheel') return won;
  return `  ${column(bank)}${lastRound || winnings > 0 ? `  ${won}` : ''}`;
}

function progress(
  { called, guessesLeft, missesLeft, status }: Game,
  { kind, exhausted }: RoundView,
): (string | null)[] {
  return [
    kind === 'toss-up' ? null : `Called: ${plainText(called.join(' ')) || 'none'}`,
    guessesLeft === null ? null : `Guesses left: ${guessesLeft}`,
    missesLeft === null ? null : `Misses left: ${missesLeft}`,
    ...(status === 'ended' ? [] : exhausted.map((letters) => `No ${plainText(letters)} left`)),
    status === 'paused' ? paint(['bold', 'yellow'], 'Paused') : null,
  ];
}

function clock(game: Game, wait: number, now: number): string | null {
  if (wait > 0) return paint('yellow', `Starts in ${wait}`);
  const deadline = shownDeadline(game);
  if (deadline === null) return null;
  const left = Math.max(0, secondsUntil(deadline, now));
  return paint(left <= HURRY_SECONDS ? ['bold', 'red'] : 'yellow', `Time: ${left} s`);
}

function facts(parts: readonly (string | null)[]): string[] {
  const known = parts.filter((part) => part !== null);
  return known.length === 0 ? [] : [`  ${known.join(' · ')}`];
}

function secondsUntil(time: string, now: number): number {
  return Math.ceil((Date.parse(time) - now) / 1_000);
}
