import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { receiptOf } from '../../../domain/model/chain.ts';
import { MODES } from '../../../domain/model/names.ts';
import { forgeries, rehashed } from '../../support/forgery.ts';
import { randomGame, seededRandom } from '../../support/random-play.ts';
import { randomEntry } from '../challenge/random-entry.ts';

/** FORGERY_SEED=7 tries other games, and other places in them. */
const SEED = Number(process.env.FORGERY_SEED ?? 0) * 1_000;

/** What only a receipt can vouch for, as docs/audit.md lists it: facts that were given, not worked out. */
const GIVEN = [
  /^\.events\[GameCreated\]\.(rules|rulesVersion|alphabet|language|pack|puzzleCommitments)\b/,
  // The challenge's audit holds these to the challenge's log.
  /^\.events\[GameCreated\]\.(challengeId|termsHash|opensAt) change/,
  /^\.events\[RoundEnded\]\.asOf change [01]/,
  /^\.events\[RoundStarted\]\.(category|clue) change/,
];

const passes = ({ status }) => status === 'sound' || status === 'unfinished';
const named = ({ what, version }) => `${what} in commit ${version}`;

/** Seeds 0 to 4 play rules version 1, and 5 to 9 version 2. Entries are of version 3, in each mode by turns. */
const PLAYS = [
  ...MODES.map((mode) => [mode, (seed, commands) => randomGame(seed, { mode, commands }).commits]),
  ['an entry', (seed, commands) => randomEntry(seed, commands).table.commits],
];

describe.each(PLAYS)('%s', (name, play) => {
  const logs = (name === 'an entry' ? [0, 1, 2, 7] : [1, 2, 6, 7]).map((n) => play(SEED + n, 90));
  const forged = forgeries(logs, seededRandom(SEED)).map((each) => ({ ...each, rechained: rehashed(each.log) }));

  test('no honest game fails, nor any beginning of one', () => {
    const games = [3, 5, 9].map((n) => play(SEED + n, 200));
    for (const log of games) {
      const verdicts = log.map((commit, index) => audit(log.slice(0, index + 1), { receipts: [receiptOf(commit)] }));
      expect(verdicts.filter(({ fault }) => fault !== null)).toEqual([]);
      expect(verdicts.map(({ status }) => status)).toEqual([...log.slice(1).map(() => 'unfinished'), 'sound']);
    }
  });

  test('with the hashes left alone, every change inside a commit is caught at that commit', () => {
    expect(forged.length).toBeGreaterThan(200);
    const missed = forged.filter(({ log, version }) => audit(log).fault?.version !== version);
    expect(missed.map(named)).toEqual([]);
  });

  test('with the hashes left alone, every commit that is removed, repeated, swapped or brought in is caught', () => {
    const [log, other] = logs.filter(({ length }) => length > 2);
    const faultAt = (commits) => audit(commits).fault?.version;
    for (let index = 0; index < log.length - 1; index++) {
      expect(faultAt(log.toSpliced(index, 1))).toBe(index + 1);
      expect(faultAt(log.toSpliced(index, 0, log[index]))).toBe(index + 2);
      expect(faultAt(log.toSpliced(index, 2, log[index + 1], log[index]))).toBe(index + 1);
      expect(faultAt(log.toSpliced(index + 1, 0, other[Math.min(index + 1, other.length - 1)]))).toBe(index + 2);
    }
    expect(faultAt([...log, log.at(-1)])).toBe(log.length + 1);
  });

  test('with the chain recomputed, every changed outcome is caught', () => {
    const outcomes = forged.filter(
      ({ what }) => what.startsWith('.events') && !GIVEN.some((given) => given.test(what)),
    );
    expect(outcomes.length).toBeGreaterThan(100);
    expect(outcomes.filter(({ rechained }) => passes(audit(rechained))).map(named)).toEqual([]);
  });

  test('with the chain recomputed and the end cut off, changed money, turns and clocks are still caught', () => {
    const visible = /\.(earned|cost|lost|won|amount|seat|from|to|wedge|deadline|startsAt|winner|n) change/;
    const outcomes = forged.filter(({ what }) => /^\.events\[(?!GameCreated)/.test(what) && visible.test(what));
    expect(outcomes.length).toBeGreaterThan(10);
    const missed = outcomes.filter(({ rechained, version }) => audit(rechained.slice(0, version)).status !== 'unsound');
    expect(missed.map(named)).toEqual([]);
  });

  test('with a receipt, every change up to it is caught, whatever was recomputed', () => {
    // Rehashing itself puts these three back.
    const changes = forged.filter(({ what }) => !/^\.(hash|prev|version) /.test(what));
    const missed = changes.filter(({ rechained, honest, version }, n) => {
      const receipt = receiptOf(honest[n % 2 === 0 ? version - 1 : honest.length - 1]);
      return audit(rechained, { receipts: [receipt] }).status !== 'unsound';
    });
    expect(missed.map(named)).toEqual([]);
  });

  test('a cut tail reads as unfinished, unless a receipt reaches past the cut', () => {
    for (const log of logs.filter(({ length }) => length > 1)) {
      const cut = log.slice(0, -1);
      expect(audit(cut).status).toBe('unfinished');
      expect(audit(cut, { receipts: [receiptOf(log.at(-1))] })).toMatchObject({
        status: 'unsound',
        fault: { code: 'receipt', version: log.length },
      });
    }
  });
});
