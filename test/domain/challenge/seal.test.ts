import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sealClaim } from '../../../domain/challenge/seal.ts';
import { ADA, BEN, challenge, close, enters, given, ID, remove, salted, sealed, start } from './given.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test.each([
  [2, { [ADA]: '', [BEN]: '' }],
  [3, { [ADA]: ':', [BEN]: `:${sha256(`${salted('Ben').salt}:Ben`)}` }],
])(
  'the seal of version %i holds the last fact, and a running hash of every entry, a removed one too',
  (rulesVersion, names) => {
    const { set } = given(
      challenge(undefined, { rulesVersion }),
      enters(BEN, [start()]),
      enters(ADA),
      remove(ADA),
      sealed(),
    );
    const digest = [ADA, BEN].reduce((before, entrantId) => {
      const { id, version, hash } = set.entries.get(entrantId).state;
      return sha256(`${before}:${entrantId}:${id}:${version}:${hash}${names[entrantId]}`);
    }, sha256(''));
    expect(sealClaim(set.state)).toEqual({
      challengeId: ID,
      version: 4,
      hash: set.facts[3].hash,
      entries: 2,
      digest,
    });
  },
);

test('a challenge that is still closing has none', () => {
  expect(() => sealClaim(given(challenge(), close()).set.state)).toThrow('has no seal');
});
