import { expect, test } from 'vitest';
import { momentAt } from '../../../../client/web/live/phone/moment.ts';
import { gapWords, outcomeOf, riseWords } from '../../../../client/web/live/phone/words.ts';

const at = (seconds) => new Date(seconds * 1_000).toISOString();
const second = { phase: 'playing', number: 2, startsAt: at(3), endsAt: at(93), answer: null };
const entry = (round, lastRound, status = 'playing') => ({
  status,
  round: round && { number: round },
  lastRound: lastRound && { number: lastRound },
});

test.each([
  ['lobby', 0, { phase: 'lobby', number: 0 }, entry(null, null, 'lobby')],
  ['countdown', 2, {}, entry(2, 1)],
  ['playing', 3, {}, entry(2, 1)],
  ['dealing', 50, {}, entry(null, null, 'lobby')],
  ['dealing', 50, {}, entry(1, null)],
  ['done', 50, {}, entry(2, 2)],
  ['done', 50, {}, entry(2, 2, 'ended')],
  ['done', 93, {}, entry(2, 1)],
  ['revealed', 50, { phase: 'between', answer: 'PUFFIN' }, entry(2, 1)],
])('a phone shows %s at %i s', (moment, seconds, live, game) => {
  expect(momentAt(seconds * 1_000, 'open', { ...second, ...live }, game)).toBe(moment);
});

test('a close stops a puzzle that is being played', () => {
  expect(momentAt(50_000, 'closing', second, entry(2, 1))).toBe('closing');
});

test('an earlier solve is not taken for this puzzle', () => {
  const lastRound = { number: 1, winner: 0, won: 500 };
  expect(outcomeOf(1, { round: { number: 1 }, lastRound, rules: {} }).text).toBe('You solved it, for $500!');
  expect(outcomeOf(1, { lastRound, rules: { currency: 'EUR' } }).text).toBe('You solved it, for €500!');
  expect(outcomeOf(2, { round: { number: 2 }, lastRound }).text).toBe('Time ran out.');
  expect(outcomeOf(2, { round: { number: 1 }, lastRound }).text).toBe('You missed this puzzle.');
});

const you = { solved: 2, winnings: 500, misses: 3, played: 3, seconds: 40 };

test.each([
  ['winnings', { solved: 3, winnings: 900 }, 'You are 1 puzzle behind Ada.'],
  ['winnings', { winnings: 900, misses: 0 }, 'You are $400 behind Ada.'],
  ['misses', { winnings: 900, misses: 1 }, 'You have 2 misses more than Ada.'],
  ['misses', { winnings: 900, played: 4 }, 'You have played 1 puzzle fewer than Ada.'],
  ['winnings', { misses: 0, seconds: 37.5 }, 'You are 2.5 s behind Ada.'],
  ['winnings', { seconds: 39.999 }, 'You are 0.1 s behind Ada.'],
])('ranked by %s, the gap to %o is in the measure that decides it', (rankBy, ahead, words) => {
  const gap = gapWords({ ...you, ahead: { ...you, name: 'Ada', ...ahead } }, { rankBy, rules: {} });
  expect(gap.replace(/[\u2068\u2069]/g, '')).toBe(words);
});

test('only a rise is remarked on, and the leader has no gap', () => {
  const rises = [5, 2, 1, null].map((previousRank) => riseWords({ rank: 2, previousRank }));
  expect(rises).toEqual(['Up 3 places!', null, null, null]);
  expect(gapWords(you, { rankBy: 'winnings', rules: {} })).toBeNull();
});
