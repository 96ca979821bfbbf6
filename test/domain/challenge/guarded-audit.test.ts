// What the audits make of rules version 3: entries that are not yet open, lateness, names and amendments.
import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { CHALLENGE_MODES, NAMELESS } from '../../../domain/challenge/modes.ts';
import { nameHashOf } from '../../../domain/challenge/seal.ts';
import { edited, forgeries, rehashed } from '../../support/forgery.ts';
import { at, pass, solve, solved } from '../../support/given.ts';
import { seededRandom } from '../../support/random-play.ts';
import {
  ADA,
  BEN,
  CLOSES,
  CY,
  challenge,
  close,
  end,
  enters,
  expectFault,
  exportOf,
  given,
  limit,
  link,
  moveClosing,
  open,
  plays,
  recorded,
  remove,
  removeMany,
  rename,
  salted,
  sealed,
  start,
} from './given.ts';
import { randomEntry } from './random-entry.ts';

/** ENTRIES=500 tries more of each mode. */
const ENTRIES = Number(process.env.ENTRIES ?? 9);

const ada = enters(ADA, [start(), at(4, solved()), at(5, pass())]);
const ben = enters(BEN, [start(), at(6, solved()), at(9, solved())]);
const HONEST = exportOf(challenge(), ada, ben);
const withStanding = (lines, index, fields) =>
  edited(lines, index + 1, ({ standing }) => Object.assign(standing, fields));
const statusOf = async (lines, options) => (await auditChallenge(lines, options)).status;

test.each(CHALLENGE_MODES)(
  'an entry of %s is unfinished at every length until it is opened, and then sound',
  async (mode) => {
    const ends = new Set();
    for (let n = 0; n < ENTRIES; n++) {
      const seed = n * CHALLENGE_MODES.length + CHALLENGE_MODES.indexOf(mode);
      const { table, lines } = randomEntry(seed, n % 4 === 3 ? 12 : 60);
      const log = table.commits;
      const verdicts = log.map((_, at) => audit(log.slice(0, at + 1))).map(({ status, fault }) => fault ?? status);
      expect(verdicts, `seed ${seed}`).toEqual([...log.slice(1).map(() => 'unfinished'), 'sound']);
      expect(await auditChallenge(lines), `seed ${seed}`).toMatchObject({ status: 'sound', fault: null });
      for (const { type, reason } of log.flatMap(({ events }) => events)) if (type === 'RoundEnded') ends.add(reason);
    }
    const missed = {
      classic: ['out-of-time', 'out-of-misses'],
      solo: ['wrong-solve'],
      count: ['out-of-guesses'],
      time: ['out-of-time'],
    };
    expect([...ends]).toEqual(expect.arrayContaining(['passed', ...missed[mode]]));
  },
);

describe('an entry alone', () => {
  const { commits } = HONEST[1];

  test('says that it opens at the close, and lists that as no ruling', () => {
    expect(audit(commits.slice(0, -1)).sealed.detail).toContain('when its challenge closes');
    expect(audit(commits)).toMatchObject({ status: 'sound', disclosures: { rulings: [], hostHeldTokens: false } });
  });

  test('shows, once it is open, that a right answer was called wrong', () => {
    const table = challenge().enter(ADA);
    const { secrets } = table;
    table.secrets = { ...secrets, puzzle: (index) => ({ ...secrets.puzzle(index), answer: 'COT' }) };
    for (const move of [start(), solve('CAT'), pass(), pass()]) move(table);
    expect(audit(table.commits).status).toBe('unfinished');
    open()(Object.assign(table, { secrets }));
    expect(audit(table.commits)).toMatchObject({ status: 'unsound', fault: { code: 'rules', version: 3 } });
  });

  test.each([
    ['another seed', 'commitment', (opened) => (opened.seed = '0'.repeat(64))],
    ['another answer', 'commitment', (opened) => (opened.puzzles[1].answer = 'DIG')],
    ['the missed puzzle left out', 'rules', (opened) => opened.puzzles.pop()],
  ])('is not opened by %s', (_, code, change) => {
    const forged = rehashed(edited(commits, 5, ({ events }) => change(events[0])));
    expect(audit(forged).fault).toMatchObject({ code, version: 5 });
  });
});

describe('lateness', () => {
  const reading = (version, why = null) => enters(ADA, [start()], { seen: { version, end: why } });
  const finishes = (seconds) => plays(ADA, at(seconds, solved()), solved());

  test.each([
    ['at the closing time', [reading(1), finishes(CLOSES)], 'it had closed'],
    ['as of the close', [reading(2), at(20, close()), finishes(10)], 'it had closed'],
    ['as of an earlier closing time', [reading(2), moveClosing(30), finishes(30)], 'it had closed'],
    ['as of its removal', [reading(2), remove(ADA), finishes(10)], 'the entrant had been removed'],
    ['as of the removal of many', [reading(2), removeMany(BEN, ADA), finishes(10)], 'the entrant had been removed'],
    ['as of a version that never was', [reading(9), finishes(10)], 'no such version'],
  ])('shows a round that ended %s', (_, deeds, detail) =>
    expectFault(exportOf(challenge(), deeds), 'rules', ADA, detail),
  );

  test('lets a round count that read the challenge just before a close by a slower clock', async () => {
    const lines = exportOf(challenge(), reading(1), finishes(40), at(10, close()));
    expect(await auditChallenge(lines)).toMatchObject({ status: 'sound', standings: [{ solved: 2 }] });
  });

  test('lets a removal end an entry before the close', async () => {
    const lines = exportOf(challenge(), enters(ADA, [start(), solved()]), remove(ADA), plays(ADA, end()));
    expect(await auditChallenge(lines)).toMatchObject({ status: 'sound', entries: 1, standings: [] });
  });

  test("shows an entry that was ended for somebody else's removal", () =>
    expectFault(
      exportOf(challenge(), reading(2, 'entrant-removed'), remove(BEN), plays(ADA, end())),
      'rules',
      ADA,
      'could still be played',
    ));

  test('shows an entry that was opened early', () =>
    expectFault(exportOf(challenge(), ada, plays(ADA, at(CLOSES - 1, open()))), 'rules', ADA, 'The host opened it'));
});

describe('names', () => {
  test('are confirmed by the seal, which in version 2 holds none', async () => {
    expect(await auditChallenge(HONEST)).toMatchObject({ status: 'sound', namesConfirmed: 2 });
    const older = exportOf(challenge(undefined, { rulesVersion: 2 }), ada, ben);
    expect(await auditChallenge(older)).toMatchObject({ status: 'sound', namesConfirmed: 0 });
  });

  test.each([
    ['swapped, salts and all', withStanding(withStanding(HONEST, 1, salted('Ben')), 2, salted('Ada'))],
    ['changed', withStanding(HONEST, 1, { name: 'Eve' })],
    ['changed, with no salt', withStanding(HONEST, 1, { name: 'Eve', salt: undefined })],
    ['right, with no salt', withStanding(HONEST, 1, { salt: undefined })],
  ])('are a fault when %s', (_, lines) => expectFault(lines, 'standings', ADA, 'not the name that was sealed'));

  test('break the seal when the hash is changed to fit', () => {
    const lines = withStanding(HONEST, 1, salted('Eve'));
    return expectFault(
      lines.with(1, { ...lines[1], nameHash: nameHashOf(salted('Eve')) }),
      'seal',
      null,
      'not the entries',
    );
  });

  test.each([null, NAMELESS])('that are hidden or erased (%s) leave it sound, and are not confirmed', async (name) => {
    const lines = withStanding(HONEST, 1, { name, salt: undefined });
    expect(await auditChallenge(lines)).toMatchObject({
      status: 'sound',
      namesConfirmed: 1,
      standings: [{ name: 'Ben' }, { name }],
    });
  });
});

describe('after the seal', () => {
  const amended = (...deeds) => exportOf(challenge(), ada, ben, sealed(), deeds);

  test('a rename is listed, and only the last name passes', async () => {
    const lines = amended(rename(BEN, 'Benny'), rename(BEN, 'Benjamin'));
    expect(await auditChallenge(lines)).toMatchObject({
      status: 'sound',
      version: 5,
      namesConfirmed: 2,
      standings: [{ name: 'Benjamin' }, { name: 'Ada' }],
      rulings: [{ type: 'EntrantRenamed' }, { type: 'EntrantRenamed' }],
    });
    for (const name of ['Ben', 'Benny'])
      await expectFault(withStanding(lines, 2, salted(name)), 'standings', BEN, name);
  });

  test('a removal closes the ranks up', async () => {
    const lines = amended(remove(BEN));
    expect(await auditChallenge(lines)).toMatchObject({
      status: 'sound',
      entries: 2,
      standings: [{ rank: 1, entrantId: ADA }],
    });
    await expectFault(withStanding(lines, 1, { rank: 2 }), 'standings', ADA, 'It ranks 1');
  });

  test('an amendment needs a seal of its own', () => {
    const [head, ...entries] = amended(remove(BEN));
    return expectFault(
      [{ ...head, seal: HONEST[0].seal }, ...entries],
      'signature',
      null,
      "not for this challenge's log",
    );
  });

  test.each([
    ['LimitChanged', { maxEntrants: 1 }],
    ['LinkGiven', { entrantId: ADA }],
    ['ChallengeClosed', { entries: 2, digest: HONEST[0].facts[2].event.digest }],
  ])('%s is not allowed', (type, fields) => expectFault(amended(recorded(type, fields)), 'rules', null, type));

  test('nobody is removed twice', () =>
    expectFault(
      amended(remove(BEN), recorded('EntrantsRemoved', { entrantIds: [ADA, BEN], reason: 'Rude' })),
      'rules',
      null,
      'Fact 5',
    ));

  test('an export is superseded by a later version, unless it is unsound', async () => {
    expect(await statusOf(HONEST, { newestVersion: 3 })).toBe('sound');
    expect(await auditChallenge(HONEST, { newestVersion: 4 })).toMatchObject({
      status: 'superseded',
      fault: null,
      version: 3,
    });
    expect(await statusOf(withStanding(HONEST, 1, { solved: 2 }), { newestVersion: 4 })).toBe('unsound');
  });
});

test.each([
  [false, [ada]],
  [true, [ada, enters(BEN, [], { isInvited: true })]],
  [true, [ada, link(ADA)]],
])('`hostHeldTokens` is %s (%#)', async (hostHeldTokens, deeds) => {
  expect(await auditChallenge(exportOf(challenge(), deeds))).toMatchObject({ status: 'sound', hostHeldTokens });
});

test('an invitation gets in past the cap', async () => {
  const lines = exportOf(challenge(undefined, { maxEntrants: 1 }), ada, enters(BEN, [], { isInvited: true }));
  expect(await auditChallenge(lines)).toMatchObject({ status: 'sound', entries: 2 });
});

test('an entry that shows its answers at once, against the terms, is a fault', () => {
  const { state } = challenge();
  const crooked = { state: { ...state, terms: { ...state.terms, reveal: 'at-once' } } };
  return expectFault(exportOf(challenge(), enters(ADA, [], crooked)), 'terms', ADA, 'reveal');
});

describe('every mutation', () => {
  const { set } = given(challenge(), ada, ben, enters(CY), limit(3), sealed(), rename(BEN, 'Benny'), removeMany(CY));
  const [head, ...entries] = set.exported();

  test('of a fact is shown by the seal, even with the chain recomputed', async () => {
    const forged = forgeries([head.facts], seededRandom(1)).filter(({ what }) => !/^\.(hash|prev|version) /.test(what));
    expect(forged.length).toBeGreaterThan(100);
    for (const { what, log } of forged)
      expect((await auditChallenge([{ ...head, facts: rehashed(log) }, ...entries])).fault, what).not.toBeNull();
  });

  test("of an entry's score, rank, name or name's hash is shown", async () => {
    const { commits, receipt, ...line } = entries[0];
    const forged = forgeries([[{ ...line, version: 1 }]], seededRandom(1));
    const missed = [];
    for (const { what, log } of forged)
      if ((await statusOf([head, { ...log[0], commits, receipt }, ...entries.slice(1)])) === 'sound') missed.push(what);
    // A row may hide its name, and the audit reads no other field than those that it checks.
    const unread = /^(\.standing)? add$|^\.version |^\.standing\.entrantId /;
    expect(forged.length).toBeGreaterThan(40);
    expect(missed.filter((what) => !unread.test(what))).toEqual(['.standing.name remove', '.standing.name change 1']);
  });
});
