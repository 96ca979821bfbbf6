import { expect, test } from 'vitest';
import { placeWords, rankingWords, whyEntryEnded } from '../../../client/words/entries.ts';
import { earlyEnd, narrate } from '../../../client/words/narrate.ts';

test.each([
  ['classic', 'winnings', 3, 'most money, then most puzzles played, then least time'],
  ['classic', 'misses', 3, 'fewest misses in those, then most puzzles played, then least time'],
  ['time', 'winnings', 3, 'most puzzles played, then least time'],
  ['classic', 'winnings', 2, 'most money, then least time'],
])('%s by %s, under rules version %i, says what ranks it', (mode, rankBy, rulesVersion, rest) => {
  expect(rankingWords({ mode, rankBy, rulesVersion })).toBe(`Ranked by most puzzles solved, then ${rest}.`);
});

test('a rank that is not yet given is no number', () => {
  expect(placeWords({ rank: null }, { status: 'open', entrants: 900 })).toBe('You are below the first 200 so far.');
});

test("the close of a challenge of rules version 2 is not the host's ending a game", () => {
  expect(earlyEnd('host', true)).toBe('The challenge has closed.');
  expect(earlyEnd('host', false)).toBe('The host ends the game.');
  expect(whyEntryEnded('host', false)).toMatch(/^The challenge closed before you finished/);
});

test('a round that a close cuts short promises no answer for when the challenge closes', () => {
  expect(
    narrate({ type: 'RoundEnded', reason: 'game-ended', winner: null, won: 0, answer: null }, { players: [] }),
  ).toBeNull();
});
