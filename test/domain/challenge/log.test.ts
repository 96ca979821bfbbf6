import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { expect, test } from 'vitest';
import { seenBy, statusAt } from '../../../domain/challenge/log.ts';
import { viewOfChallenge } from '../../../domain/challenge/view.ts';
import { at, iso } from '../../support/given.ts';
import { ADA, BEN, CLOSES, challenge, close, given, ID, limit, moveClosing, remove, rename, sealed } from './given.ts';

const statusOf = ({ set }, seconds) => statusAt(set.state, Date.parse(iso(seconds)));

test.each([
  [59.999, 'upcoming'],
  [60, 'open'],
  [CLOSES - 0.001, 'open'],
  [CLOSES, 'closing'],
])('at %s seconds, with nothing recorded, it is %s', (seconds, status) => {
  expect(statusOf(given(challenge(['CAT'], { opensAt: iso(60) })), seconds)).toBe(status);
});

test('it goes by the closing time as the host moved it', () => {
  expect(statusOf(given(challenge(), moveClosing(2 * CLOSES)), CLOSES)).toBe('open');
});

test('a recorded close holds, whatever a slow clock says', () => {
  expect(statusOf(given(challenge(), at(10, close())), 5)).toBe('closing');
  expect(statusOf(given(challenge(), sealed()), 5)).toBe('closed');
});

test('each fact is hashed onto the one before, and its time never runs backwards', () => {
  const { facts } = given(challenge(), at(20, rename(ADA)), at(10, rename(ADA))).set;
  expect(facts).toMatchObject([
    { version: 1, at: iso(0), prev: null },
    { version: 2, at: iso(20), prev: facts[0].hash },
    { version: 3, at: iso(20), prev: facts[1].hash },
  ]);
  for (const { hash, ...rest } of facts)
    expect(hash).toBe(createHash('sha256').update(canonicalize(rest)).digest('hex'));
});

test('the terms and their hash stay as they were set', () => {
  const scenario = given(challenge(), moveClosing(99));
  scenario.thenState({ termsHash: scenario.set.facts[0].hash, terms: { closesAt: iso(CLOSES) }, closesAt: iso(99) });
});

test('the view has the closing time in force, and does not count removed entrants', () => {
  const { state, now } = given(challenge(), moveClosing(99), remove(ADA)).set;
  const view = viewOfChallenge(state, { code: 'CODE' }, { entered: 3, finished: 0 }, now);
  expect(view).toMatchObject({ id: ID, code: 'CODE', status: 'open', closesAt: iso(99), entrants: 2, perAddress: 200 });
  expect(Object.keys(view.alphabet)).toEqual(['letters', 'vowels']);
});

test('the view has the cap in force, and gives a challenge of version 2 the terms that it plays by', () => {
  const viewOf = ({ set }) => viewOfChallenge(set.state, { code: 'CODE' }, { entered: 0, finished: 0 }, set.now);
  expect(viewOf(given(challenge(), limit(0)))).toMatchObject({ maxEntrants: 0, reveal: 'at-close' });
  expect(viewOf(given(challenge(undefined, { rulesVersion: 2 })))).toMatchObject({
    rankBy: 'winnings',
    reveal: 'at-once',
  });
});

test.each([
  ['may go on', [remove(BEN)], CLOSES - 0.001, { version: 2, end: null }],
  ['ends at the closing time', [], CLOSES, { version: 1, end: 'challenge-closed' }],
  ['ends at a recorded close, with the clock set back', [at(60, close())], 30, { version: 2, end: 'challenge-closed' }],
  ['ends by its removal, even after the close', [remove(ADA), close()], CLOSES, { version: 3, end: 'entrant-removed' }],
])('an entry %s', (_, deeds, seconds, seen) => {
  expect(seenBy(given(challenge(), deeds).set.state, ADA, Date.parse(iso(seconds)))).toEqual(seen);
});
