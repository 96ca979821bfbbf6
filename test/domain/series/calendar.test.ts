import { expect, test } from 'vitest';
import { nextTurn, periodsOf, zoneNamed } from '../../../domain/series/calendar.ts';
import { streaksOf, withSolved } from '../../../domain/series/streak.ts';

const scheduled = (timeZone, schedule, lastDate = null) => ({
  terms: { timeZone, endsAt: null, schedule: { every: 'day', at: '00:00', startsOn: '2027-01-01', ...schedule } },
  createdAt: '2010-01-01T00:00:00.000Z',
  lastDate,
});

/** Every turn, each found a moment before it opens, as a server that is always on finds it. */
function turnsOf(series) {
  const turns = [];
  for (
    let turn = nextTurn(series, 0);
    turn;
    turn = nextTurn({ ...series, lastDate: turn.date }, Date.parse(turn.closesAt) - 1)
  )
    turns.push(turn);
  return turns;
}

const hoursOf = ({ opensAt, closesAt }) => (Date.parse(closesAt) - Date.parse(opensAt)) / 3_600_000;

test.each([
  ['Europe/Warsaw', '06:00', { '2027-03-27': 23, '2027-10-30': 25 }],
  ['America/New_York', '02:30', { '2027-03-14': 23, '2027-11-06': 25 }],
  // A midnight that does not exist, and one that comes twice.
  ['America/Santiago', '00:00', { '2027-04-03': 25, '2027-09-05': 23 }],
  ['America/Havana', '00:00', { '2027-03-14': 23, '2027-11-07': 25 }],
])('a year of days in %s at %s has one turn each, with no gap', (zone, at, odd) => {
  const turns = turnsOf(scheduled(zone, { at, endsOn: '2027-12-31' }));
  expect(new Set(turns.map(({ date }) => date)).size).toBe(365);
  expect(turns.slice(1).map(({ opensAt }) => opensAt)).toEqual(turns.slice(0, -1).map(({ closesAt }) => closesAt));
  expect(
    Object.fromEntries(turns.filter((turn) => hoursOf(turn) !== 24).map((turn) => [turn.date, hoursOf(turn)])),
  ).toEqual(odd);
});

test('a day that a zone left out has no turn', () => {
  const turns = turnsOf(scheduled('Pacific/Apia', { startsOn: '2011-12-29', endsOn: '2011-12-31' }));
  expect(turns.map(({ date }) => date)).toEqual(['2011-12-29', '2011-12-31']);
});

test('turns that have passed are left out, and weeks keep to the weekday that they began on', () => {
  const now = Date.parse('2027-01-15T05:59:00Z');
  expect(nextTurn(scheduled('UTC', { at: '06:00' }, '2027-01-10'), now).date).toBe('2027-01-14');
  expect(nextTurn(scheduled('UTC', { at: '06:00', every: 'week' }), now)).toEqual({
    date: '2027-01-08',
    opensAt: '2027-01-08T06:00:00.000Z',
    closesAt: '2027-01-15T06:00:00.000Z',
  });
});

test.each([
  ['2027-01-03T22:30:00.000Z', 'UTC', ['2026-W53', '2027-01', 'all']],
  ['2027-01-03T23:30:00.000Z', 'Europe/Warsaw', ['2027-01', '2027-W01', 'all']],
  ['2027-02-01T03:00:00.000Z', 'America/Denver', ['2027-01', '2027-W04', 'all']],
])('%s in %s counts in %j', (opensAt, zone, periods) => expect(periodsOf(opensAt, zone)).toEqual(periods));

test('a zone is known by its name in any case, and an offset is none', () => {
  expect(['europe/warsaw', 'Mars/Olympus', '+01:00', '2027-01-01T00:00Z[UTC]'].map(zoneNamed)).toEqual([
    'Europe/Warsaw',
    null,
    null,
    null,
  ]);
});

test('a streak passes over what is harmless, and follows a result that is taken back', () => {
  const solvedIn = [1, 2, 3, 5, 70].reduce((bits, number) => withSolved(bits, number, true), '');
  expect(streaksOf(solvedIn, 6, new Set([6]))).toEqual({ streak: 1, bestStreak: 3 });
  expect(streaksOf(solvedIn, 5, new Set([4]))).toEqual({ streak: 4, bestStreak: 4 });
  expect(streaksOf(withSolved(solvedIn, 2, false), 70, new Set())).toEqual({ streak: 1, bestStreak: 1 });
});
