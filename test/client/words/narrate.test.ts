import { expect, test } from 'vitest';
import { money } from '../../../client/words/money.ts';
import { narrate } from '../../../client/words/narrate.ts';
import { viewOf } from '../../../domain/game/view.ts';
import { randomGame } from '../../support/random-play.ts';
import { must, Table } from '../../support/table.ts';

const said = (table, command) => must(table.send(command)).events.flatMap((event) => narrate(event, table.game) ?? []);

test('a round at the wheel reads like the show', () => {
  const table = new Table({
    mode: 'classic',
    players: ['Ada', 'Ben'],
    rules: { wheel: [500], rounds: 2 },
    puzzles: ['AP COMPUTER SCIENCE', { answer: 'STAR WARS', category: 'Films' }],
  });
  expect(said(table, { type: 'spin' })).toEqual(['Ada spins $500.']);
  expect(said(table, { type: 'guess', letter: 'c' })).toEqual(["Ada calls C. There are 3 C's, for $1,500."]);
  expect(said(table, { type: 'vowel', letter: 'a' })).toEqual(['Ada buys A for $250. There is 1 A.']);
  expect(said(table, { type: 'solve', answer: 'ap computer science' })).toEqual([
    'Ada says "ap computer science". That is right!',
    'The answer is AP COMPUTER SCIENCE. Ada wins $1,250.',
    'Round 2: Ben begins. The category is Films.',
  ]);
  said(table, { type: 'spin' });
  expect(said(table, { type: 'guess', letter: 'z' })).toEqual(["Ben calls Z. There are no Z's.", "It is Ada's turn."]);
  expect(said(table, { type: 'end' }).at(-1)).toBe('The host ends the game. Ada wins the game with $1,250!');
});

test('a team with a plural name takes a plural verb, and nobody else does', () => {
  const setup = { mode: 'classic', rules: { wheel: [500] }, puzzles: ['OWL'] };
  const teams = new Table({ ...setup, teams: ['Owls', 'Top Class'] });
  said(teams, { type: 'start' });
  expect(said(teams, { type: 'pass' })).toEqual(['Owls pass.', "It is Top Class's turn."]);
  expect(said(teams, { type: 'pass' })).toEqual(['Top Class passes.', "It is Owls' turn."]);
  expect(said(teams, { type: 'spin' })).toEqual(['Owls spin $500.']);
  said(teams, { type: 'guess', letter: 'w' });
  expect(said(teams, { type: 'solve', answer: 'owl' }).at(-1)).toBe('Owls win the game with $500!');
  expect(said(new Table({ ...setup, players: ['James', 'Ada'] }), { type: 'pass' })[0]).toBe('James passes.');
});

test.each([
  ['count', 'Ada wins in 3 guesses!'],
  ['time', 'Ada wins in 6 seconds!'],
])('%s reports its own measure', (mode, sentence) => {
  const table = new Table({ mode, players: ['Ada'], puzzles: ['ALE'] });
  const sentences = [...'ale'].flatMap((letter) => {
    table.now += 2_000;
    return said(table, { type: 'guess', letter });
  });
  expect(sentences.at(-1)).toBe(sentence);
});

test('every event of random games is a whole sentence, or one of the few that go unsaid', () => {
  const unsaid = new Set();
  for (let seed = 0; seed < 30; seed++)
    for (const { commit, state } of randomGame(seed).frames)
      for (const event of commit.events) {
        const sentence = narrate(event, viewOf(state));
        if (sentence === null) unsaid.add(event.type);
        else expect(sentence).toMatch(/^(?!.*(undefined|null|NaN|Seat \d)).+[.!]$/);
      }
  expect(['GameCreated', 'ClockSet', 'TilesTurned', 'WentBankrupt', 'TurnPassed']).toEqual(
    expect.arrayContaining([...unsaid]),
  );
});

test('an event of a newer server goes unsaid', () => {
  expect(narrate({ type: 'WildCardWon' }, randomGame(1).game)).toBeNull();
});

test('money has separators and a sign', () => {
  expect([0, 1_200, -250].map(money)).toEqual(['$0', '$1,200', '-$250']);
});
