import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { historyCsv } from '../../../client/words/history-csv.ts';
import { classic, given, guess, join, ruling, solved, spun, vowel } from '../../support/given.ts';
import { randomGame } from '../../support/random-play.ts';

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('each event has a row, with the money as it left it', () => {
  const { commits } = given(classic('AP COMPUTER SCIENCE'), spun(200), guess('c'), vowel('e'), solved()).table;
  const rows = rowsOf(historyCsv(commits));
  expect(
    rows.slice(3).map((row) => [row.version, row.event, row.player, row.amount, row['Ada bank'], row['Ada winnings']]),
  ).toEqual([
    ['2', 'Spun', 'Ada', '200', '0', '0'],
    ['3', 'LetterGuessed', 'Ada', '600', '600', '0'],
    ['4', 'VowelBought', 'Ada', '-250', '350', '0'],
    ['5', 'SolveAttempted', 'Ada', '', '350', '0'],
    ['5', 'RoundEnded', 'Ada', '350', '350', '350'],
    ['5', 'GameEnded', '', '', '350', '350'],
  ]);
  expect(rows[4]).toMatchObject({ time: commits[2].at, by: 'player', letter: 'C', board: '__ C_______ _C___C_' });
});

test('every game has as many rows as events, and as many cells as headings', () => {
  for (let seed = 0; seed < 15; seed++) {
    const { commits } = randomGame(seed);
    const { data, errors } = Papa.parse(historyCsv(commits), { header: true, skipEmptyLines: true });
    expect(errors).toEqual([]);
    expect(data.map(({ event }) => event)).toEqual(commits.flatMap(({ events }) => events.map(({ type }) => type)));
  }
});

test.each(['=1+1', '+1', '-2+3', '@SUM(A1)', '＝1+1', 'a;=1+1', 'a;"=1', '",=1+1'])('%s stays text', (name) => {
  const { commits } = given(classic('-AB', {}, { players: [name] }), spun(100), ruling('end')).table;
  for (const delimiter of [',', ';']) {
    const cells = Papa.parse(historyCsv(commits), { delimiter }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@＝]/.test(cell))).toEqual([]);
  }
});

test('Excel is told that it is UTF-8, and a seat is headed by all who sat in it', () => {
  const table = classic('AB', {}, { players: ['Аня', '李, "雷"'] });
  const csv = historyCsv(
    given(table, ruling('remove', { seat: 0 }), ruling('unlock'), join({ name: 'Zoë' })).table.commits,
  );
  expect(csv).toMatch(/^\uFEFFversion,.*,Аня \/ Zoë bank,"李, ""雷"" bank",.*\r\n/);
});
