// Forgeries by an operator who holds the signing key, and by anybody who holds only the export.
import { describe, expect, test } from 'vitest';
import { cannotRead } from '../../../domain/audit/json-values.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { hashOf } from '../../../domain/model/chain.ts';
import { sha256Hex } from '../../../domain/model/hash.ts';
import { edited, forgeries, rehashed } from '../../support/forgery.ts';
import { at, iso, pass, solved } from '../../support/given.ts';
import {
  ADA,
  BEN,
  CLOSES,
  CY,
  challengesOf,
  close,
  end,
  enters,
  expectFault,
  exportOf,
  given,
  ID,
  link,
  moveClosing,
  OPERATOR,
  OTHER_ID,
  recorded,
  remove,
  rename,
  signedExport,
  signer,
  start,
} from './given.ts';

const TRUSTED = { trust: { keys: [OPERATOR.jwk], required: true } };
const STRANGER = signer('stranger');

describe.each([2, 3])('in rules version %i,', (rulesVersion) => {
  const challenge = challengesOf(rulesVersion);

  const ada = enters(ADA, [start(), at(4, solved()), at(5, pass())]);
  const ben = enters(BEN, [start(), at(6, solved()), at(9, solved())]);
  const HONEST = exportOf(challenge(), ada, ben, enters(CY), at(10, rename(ADA)), at(20, remove(CY)));
  const [HEAD, ADAS, BENS, CYS] = HONEST;

  /** The honest export, with a change to a copy of one line. */
  const withLine = (index, change) => edited(HONEST, index + 1, change);
  const withFacts = (facts) => withLine(0, (head) => Object.assign(head, { facts }));

  describe('an honest challenge', () => {
    test('is sound, and is ranked from its logs', async () => {
      expect(await auditChallenge(HONEST, TRUSTED)).toMatchObject({
        status: 'sound',
        fault: null,
        challengeId: ID,
        title: 'Week 1',
        entries: 3,
        signed: { kid: OPERATOR.jwk.kid, trusted: true },
        standings: [
          { rank: 1, entrantId: BEN, name: 'Ben', solved: 2, seconds: 9 },
          { rank: 2, entrantId: ADA, name: 'Ada', solved: 1, seconds: 5 },
        ],
      });
    });

    test.each(['solo', 'count', 'time'])('of %s, shuffled, is sound too', async (mode) => {
      const set = challenge(['CAT', 'DOG', 'EEL'], { mode, order: 'shuffled', rules: { rounds: 2 } });
      const lines = exportOf(set, enters(ADA, [start(), pass()]), enters(BEN, [start(), pass(), pass()]));
      expect(await auditChallenge(lines)).toMatchObject({ status: 'sound', entries: 2 });
    });

    test('lists what its host did, and a close only if it came early', async () => {
      const rulings = async (lines) => (await auditChallenge(lines)).rulings.map(({ type, at }) => [type, at]);
      expect(await rulings(HONEST)).toEqual([
        ['EntrantRenamed', iso(10)],
        ['EntrantRemoved', iso(20)],
      ]);
      expect(await rulings(exportOf(challenge(), link(ADA), moveClosing(99), at(7, close())))).toEqual([
        ['LinkGiven', iso(0)],
        ['ClosingMoved', iso(0)],
        ['ClosingBegan', iso(7)],
      ]);
    });

    test('is unfinished until it has closed', async () => {
      expect(await auditChallenge(withFacts(HEAD.facts.slice(0, -1)))).toMatchObject({
        status: 'unfinished',
        fault: null,
      });
    });

    test('is unsigned without its seal, where a signature is demanded', async () => {
      const lines = withLine(0, (head) => delete head.seal);
      expect(await auditChallenge(lines)).toMatchObject({ status: 'sound', signed: null });
      expect(await auditChallenge(lines, TRUSTED)).toMatchObject({ status: 'unsigned', fault: null, standings: [] });
    });
  });

  describe("the challenge's own log", () => {
    const changed = (version, change) => edited(HEAD.facts, version, change);
    /** The third fact is changed and hashed again, and the log ends there. */
    const third = (fields) => {
      const fact = { ...HEAD.facts[2], ...fields };
      return [...HEAD.facts.slice(0, 2), { ...fact, hash: hashOf(fact) }];
    };

    test.each([
      ['is missing', [], 'unreadable', "no challenge's log"],
      ['is of later rules', changed(1, ({ event }) => (event.rulesVersion = 99)), 'newer', '"rulesVersion" is 99'],
      ['is too long', Array(101_104).fill(HEAD.facts[0]), 'form', 'longer than any'],
      ['holds a name', rehashed(changed(2, ({ event }) => (event.name = 'Ada'))), 'form', 'Fact 2'],
      ['was edited', changed(3, ({ event }) => (event.reason = 'Kind')), 'chain', 'Fact 3'],
      ['has lost a fact', HEAD.facts.toSpliced(1, 1), 'chain', 'Fact 2'],
      ['skips a version', third({ version: 4 }), 'chain', 'Fact 3'],
      ['forks', third({ prev: HEAD.facts[0].hash }), 'chain', 'Fact 3'],
      ['runs backwards', third({ at: iso(9) }), 'chain', 'Fact 3'],
      ['writes a time its own way', third({ at: '2027-01-09T18:00:20Z' }), 'chain', 'Fact 3'],
      ["holds another challenge's fact", third({ challengeId: OTHER_ID }), 'chain', 'Fact 3'],
      ['does not begin with its terms', rehashed(HEAD.facts.slice(1)), 'rules', 'Fact 1'],
      [
        'closes at a time that is none',
        third({ event: { type: 'ClosingMoved', closesAt: '2027-01-10T18:00:00+01' } }),
        'rules',
        'ClosingMoved',
      ],
      ['is set twice', third({ event: HEAD.facts[0].event }), 'rules', 'ChallengeSet'],
      [
        'gives entrants spins of their own',
        rehashed(changed(1, ({ event }) => (event.rules.spins = 'own'))),
        'rules',
        'Fact 1',
      ],
      ['runs for a year', rehashed(changed(1, ({ event }) => (event.closesAt = iso(365 * 86_400)))), 'rules', 'Fact 1'],
      ['is sealed without closing', rehashed(HEAD.facts.toSpliced(3, 1)), 'rules', 'ChallengeClosed'],
      ['closes in the past', rehashed(changed(4, ({ event }) => (event.closesAt = iso(5)))), 'rules', 'ClosingBegan'],
    ])('%s', (_, facts, code, detail) => expectFault(withFacts(facts), code, null, detail));

    test.each([
      // Version 3 allows a removal then, and a rename that seals its name.
      ...(rulesVersion === 2
        ? [['EntrantRemoved', { entrantId: BEN, reason: 'Won' }]]
        : [['LimitChanged', { maxEntrants: 1 }]]),
      ['EntrantRenamed', { entrantId: BEN }],
      ['ClosingMoved', { closesAt: iso(2 * CLOSES) }],
    ])('has %s after the closing time', (type, fields) =>
      expectFault(exportOf(challenge(), ben, at(CLOSES, recorded(type, fields))), 'rules', null, type),
    );

    test('is not the one that was asked for', () => expectFault(HONEST, 'chain', null, ID, { challengeId: OTHER_ID }));

    test('shows any change to any field of a fact, even with no seal', async () => {
      const forged = forgeries([HEAD.facts], () => 0);
      expect(forged.length).toBeGreaterThan(100);
      for (const { what, log } of forged)
        expect((await auditChallenge([{ facts: log }, ADAS, BENS, CYS])).fault, what).toMatchObject({
          entrantId: null,
          detail: expect.stringMatching(/^Fact |"rulesVersion"/),
        });
    });
  });

  describe('the seal', () => {
    const withSeal = (seal) => withLine(0, (head) => Object.assign(head, { seal }));
    const [header, claim] = HEAD.seal.split('.');
    const claimed = JSON.parse(Buffer.from(claim, 'base64url'));

    test.each([
      ['is no JWS', 'sealed', 'not a compact JWS'],
      ['is a receipt', ADAS.receipt.signature, 'has the type'],
      [
        'has the signature of something else',
        `${header}.${claim}.${ADAS.receipt.signature.split('.')[2]}`,
        'was not made by',
      ],
      ['is by another key', STRANGER.jws('fairwheel-standings', claimed), 'not the one that was given'],
      ["is another log's", exportOf(challenge())[0].seal, "not for this challenge's log"],
    ])('%s', (_, seal, detail) => expectFault(withSeal(seal), 'signature', null, detail, TRUSTED));

    const betterAda = exportOf(challenge(), enters(ADA, [start(), solved(), solved()]))[1];

    test.each([
      ['an entry is dropped', [HEAD, ADAS, CYS], null, 'holds 3 entries, and there are 2'],
      [
        'an entry is added',
        [...HONEST, exportOf(challenge(), enters('d'.repeat(16)))[1]],
        'd'.repeat(16),
        'more entries',
      ],
      ['an entry is repeated', [HEAD, ADAS, ADAS, CYS], ADA, 'repeated'],
      ['two change places', [HEAD, BENS, ADAS, CYS], ADA, 'out of its order'],
      ['an entry is played again', [HEAD, betterAda, BENS, CYS], null, 'not the entries that were sealed'],
      ['an entry is cut short', withLine(1, ({ commits }) => commits.pop()), ADA, 'stops before its end'],
      ...(rulesVersion === 2
        ? [
            [
              'it holds more than the terms allow',
              exportOf(challenge(undefined, { maxEntrants: 1 }), ada, ben),
              BEN,
              'more entries',
            ],
          ]
        : []),
    ])('shows that %s', (_, lines, entrantId, detail) => expectFault(lines, 'seal', entrantId, detail));
  });

  describe('an entry', () => {
    const { state, puzzles } = challenge();
    const kinder = { ...state, terms: { ...state.terms, rules: { ...state.terms.rules, maxMisses: 9 } } };

    test.each([
      ['other rules', { state: kinder }, 'maxMisses'],
      ["another challenge's id", { state: { ...state, id: OTHER_ID } }, 'challengeId'],
      ['other terms', { state: { ...state, termsHash: sha256Hex('other') } }, 'termsHash'],
      ['another seed', { seed: sha256Hex('lucky') }, 'seedCommitment'],
      ['the puzzles in another order', { puzzles: puzzles.toReversed() }, 'puzzleCommitments'],
      [
        'a kinder clue',
        { puzzles: puzzles.map((puzzle) => ({ ...puzzle, clue: 'It purrs' })) },
        'another category or clue',
      ],
    ])('with %s', (_, crooked, detail) =>
      expectFault(exportOf(challenge(), ada, enters(BEN, [start()], crooked)), 'terms', BEN, detail),
    );

    test("that is another entrant's", () =>
      expectFault([HEAD, { ...BENS, entrantId: ADA }], 'terms', ADA, 'entrantId'));

    test('that the server ended early', () => {
      const [seconds, detail] =
        rulesVersion === 2 ? [CLOSES, 'before the challenge closed'] : [CLOSES - 0.001, 'it could still be played'];
      return expectFault(exportOf(challenge(), enters(ADA, [start(), at(seconds, end())])), 'rules', ADA, detail);
    });

    const roundEnd = (change) =>
      edited(ADAS.commits, 3, ({ events }) => change(events.find(({ type }) => type === 'RoundEnded')));

    test.each([
      ['form', [], 'no commit'],
      ['newer', edited(ADAS.commits, 2, (commit) => (commit.format = 2)), 'Commit 2'],
      ['chain', roundEnd((event) => (event.won = 1)), 'Commit 3'],
      ['rules', rehashed(roundEnd((event) => (event.won = 1))), 'Commit 3'],
      ['commitment', rehashed(roundEnd((event) => (event.salt = '0'.repeat(32)))), 'Commit 3'],
    ])("has a game's fault: %s", (code, commits, detail) =>
      expectFault(HONEST.with(1, { ...ADAS, commits }), code, ADA, detail),
    );
  });

  describe('the standings', () => {
    test.each([
      ['solved', 2, 'Its log scores'],
      ['winnings', 100, 'Its log scores'],
      ['seconds', 4.999, 'Its log scores'],
      ['rank', 1, 'It ranks 2'],
    ])('have another %s', (field, value, detail) =>
      expectFault(
        withLine(1, ({ standing }) => (standing[field] = value)),
        'standings',
        ADA,
        detail,
      ),
    );

    test('leave out an entrant whom nobody removed', () =>
      expectFault(HONEST.with(1, { ...ADAS, standing: null }), 'standings', ADA, 'Its log scores'));

    test('rank one who was removed', () =>
      expectFault(HONEST.with(3, { ...CYS, standing: { rank: 3 } }), 'standings', CY, 'removed'));
  });

  describe("an entrant's own export", () => {
    const own = (deed, by, set = challenge()) => ({
      ...TRUSTED,
      entry: signedExport([...given(set, deed).set.entries.values()][0], by),
    });
    const better = enters(ADA, [start(), at(4, solved()), at(5, solved())]);

    test('agrees with an honest seal, even if it was made in mid-play', async () => {
      expect((await auditChallenge(HONEST, own(enters(ADA, [start()])))).status).toBe('sound');
    });

    test('shows an entry that was left out before sealing', () =>
      expectFault(exportOf(challenge(), ben), 'omitted', ADA, 'leaves it out', own(ada)));

    test('shows an entry that the operator signed twice', () =>
      expectFault(HONEST, 'equivocation', ADA, 'two histories', own(better)));

    test('shows an entry that was changed, where the sealed one has no signature', () =>
      expectFault(
        withLine(1, (line) => delete line.receipt),
        'receipt',
        ADA,
        'Commit 4',
        own(better),
      ));

    test('proves nothing if the entrant signed it', () => {
      const { entry } = own(ada, STRANGER);
      return expectFault(exportOf(challenge(), ben), 'unreadable', null, 'is not signed by', {
        entry: { ...entry, keys: [STRANGER.jwk] },
      });
    });

    test("proves nothing if it is another challenge's", () => {
      const elsewhere = enters(ADA, [], { state: { ...challenge().state, id: OTHER_ID } });
      return expectFault(HONEST, 'unreadable', null, 'not an entry of this challenge', own(elsewhere));
    });
  });

  test('an export that is empty, or breaks off, is unreadable and not unsound', async () => {
    await expectFault([], 'unreadable', null, 'It is empty.');
    await expectFault([HEAD, ADAS, cannotRead('Line 3 is cut off.')], 'unreadable', null, 'Line 3');
  });
});
