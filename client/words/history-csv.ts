// A game's history for a spreadsheet: one row an event, with every seat's money after it.

import type { Commit } from '../../domain/model/commit.ts';
import type { GameEvent } from '../../domain/model/events.ts';
import { REMOVED_PLAYER } from '../../domain/model/names.ts';
import { t } from '../../languages/t.ts';
import { type Cell, csvOf } from './csv.ts';
import { type HistoryRow, historyRows } from './history.ts';
import { nameAt, type Seated } from './wording.ts';

const COLUMNS = [
  t('version [[CSV heading: the number of the step]]'),
  t('time [[CSV heading: of day]]'),
  t('by [[CSV heading: who made the move]]'),
  t('event [[CSV heading]]'),
  t('seat [[CSV heading]]'),
  t('player [[CSV heading]]'),
  t('letter [[CSV heading: of the alphabet]]'),
  t('amount [[CSV heading]]'),
  t('description [[CSV heading]]'),
  t('board [[CSV heading]]'),
];

/** `commits` is a log from its first commit on. Save the text as UTF-8. */
export function historyCsv(commits: readonly Commit[], entrant?: string): string {
  const rows = historyRows(commits, entrant);
  const seats = seatNames(rows);
  const header = [
    ...COLUMNS,
    ...seats.map((name) => t('{name} bank [[CSV heading]]', { name })),
    ...seats.map((name) => t('{name} winnings [[CSV heading]]', { name })),
  ];
  const lines = [header, ...rows.map((row) => cellsOf(row, seats.length))];
  return csvOf(lines);
}

/** Money stays with a seat, so a column is headed by everybody who sat there. */
function seatNames(rows: readonly HistoryRow[]): string[] {
  const names: Set<string>[] = [];
  for (const { state } of rows) {
    for (const { seat } of state.players) names[seat] = (names[seat] ?? new Set()).add(loggedName(state, seat));
  }
  return names.map((sitters) => [...sitters].join(' / '));
}

/** An older game's log keeps the name of a player who was removed, and so does its CSV. */
function loggedName(state: Seated, seat: number): string {
  const name = state.players[seat]?.name ?? '';
  return name === REMOVED_PLAYER ? nameAt(state, seat) : name;
}

function cellsOf({ commit, event, state, words }: HistoryRow, seats: number): Cell[] {
  const seat = seatOf(event);
  const players = Array.from({ length: seats }, (_, index) => state.players[index]);
  return [
    ...[commit.version, commit.at, commit.by.role, event.type],
    ...[seat, seat === null ? null : loggedName(state, seat)],
    ...['letter' in event ? event.letter : null, amountOf(event), words, state.round?.board],
    ...players.map((player) => player?.bank),
    ...players.map((player) => player?.winnings),
  ];
}

function seatOf(event: GameEvent): number | null {
  if (event.type === 'RoundEnded') return event.winner;
  if (event.type === 'RoundStarted') return event.turn;
  if (event.type === 'TurnPassed') return event.to;
  return 'seat' in event ? (event.seat ?? null) : null;
}

/** The wedge that was spun, or the money that changed hands. */
function amountOf(event: GameEvent): Cell {
  if (event.type === 'Spun') return event.wedge;
  if (event.type === 'LetterGuessed') return event.earned;
  if (event.type === 'VowelBought') return -event.cost;
  if (event.type === 'WentBankrupt') return -event.lost;
  if (event.type === 'RoundEnded') return event.won;
  return event.type === 'BankAdjusted' ? event.amount : null;
}
