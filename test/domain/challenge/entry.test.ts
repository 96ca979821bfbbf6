import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { orderFor } from '../../../domain/challenge/entry.ts';
import { draw } from '../../../domain/model/secrets.ts';
import { at, given, iso, send, solved, timedOut } from '../../support/given.ts';
import { ANYONE, HOST } from '../../support/table.ts';
import { ADA, BEN, challenge, challengesOf, ENTRANT, ID, start } from './given.ts';

describe.each([2, 3])('in rules version %i,', (rulesVersion) => {
  const challenge = challengesOf(rulesVersion);

  const entry = (terms) => challenge(['CAT', 'DOG'], terms).enter(ADA);

  test('an entry waits for its entrant, whom it does not name', () => {
    const set = challenge();
    const table = set.enter(ADA);
    given(table)
      .thenEvents({ type: 'GameCreated', entrantId: ADA, termsHash: set.facts[0].hash })
      .thenGame({ status: 'lobby', challengeId: ID, players: [{ name: 'Entrant', ticket: ADA.repeat(3) }] })
      .when(start())
      .thenGame({ status: 'playing', board: '___' });
    expect(audit(table.commits)).toMatchObject({ status: 'unfinished', disclosures: { hostHeldTokens: false } });
  });

  test('it cannot start before the challenge opens', () => {
    const table = entry({ opensAt: iso(60) });
    expect(at(59.999, start())(table)).toMatchObject({ reason: 'challenge-upcoming', values: { opensAt: iso(60) } });
    given(table).when(at(60, start())).thenGame({ status: 'playing' });
  });

  test.each([
    ['the host', { type: 'start' }, HOST],
    ['the host', { type: 'peek' }, HOST],
    ['the host', { type: 'spin' }, HOST],
    ['the host', { type: 'timeout' }, HOST],
    ['the entrant', { type: 'leave' }, ENTRANT],
    ['the entrant', { type: 'end' }, ENTRANT],
    ['anybody', { type: 'join', name: 'Ben' }, ANYONE],
  ])('%s cannot send it %j', (_, command, by) => {
    expect(given(entry(), start()).table.send(command, by)).toMatchObject({
      code: 'forbidden',
      reason: 'not-in-an-entry',
    });
  });

  test('two entrants meet the same wedges, whatever entropy they send', () => {
    const set = challenge();
    const wedges = (entrantId) => {
      const table = given(set.enter(entrantId), start()).table;
      return ['one', 'two', 'three'].map((entropy) => table.attempt({ type: 'spin', entropy }).commit.events[0].index);
    };
    expect(new Set([...wedges(ADA), ...wedges(BEN)]).size).toBe(1);
  });
});

test('in version 2 its deadlines pass, its entrant wakes it, and closing ends it', () => {
  given(challenge(undefined, { rulesVersion: 2, rules: { turnSeconds: 10 } }).enter(ADA), start(), timedOut())
    .when(timedOut())
    .thenGame({ paused: 'resting' })
    .when(send({ type: 'resume' }, ENTRANT), solved())
    .thenGame({ status: 'playing', round: { number: 2 } })
    .when(send({ type: 'end' }, HOST))
    .thenGame({ status: 'ended' });
});

describe('the order of the puzzles', () => {
  const { seed } = challenge();
  const terms = (order, puzzles, rounds) => ({ order, rules: { rounds }, puzzleCommitments: Array(puzzles).fill('') });

  test("is the list's own, where it is the same for all", () => {
    expect(orderFor(terms('same', 5, 3), seed, ADA)).toEqual([0, 1, 2]);
  });

  test('shuffled, is drawn from the seed and the entrant', () => {
    const left = Array.from({ length: 20 }, (_, index) => index);
    const drawn = [1, 2, 3].flatMap((n) => left.splice(draw(seed, `order:${ADA}:${n}`, left.length), 1));
    expect(orderFor(terms('shuffled', 20, 3), seed, ADA)).toEqual(drawn);
    expect(orderFor(terms('shuffled', 20, 3), seed, BEN)).not.toEqual(drawn);
  });

  test('shuffled, has a puzzle of the list for each round, and none twice', () => {
    const sizes = [fc.integer({ min: 1, max: 10 }), fc.nat(10), fc.string()];
    const holds = (rounds, spare, entrantId) => {
      const order = orderFor(terms('shuffled', rounds + spare, rounds), seed, entrantId);
      expect(new Set(order).size).toBe(rounds);
      expect(order.filter((index) => index >= 0 && index < rounds + spare)).toHaveLength(rounds);
    };
    fc.assert(fc.property(...sizes, holds), { seed: 1, numRuns: 50 });
  });
});
