import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hashedCommit } from '../../../domain/model/chain.ts';
import { violationsIn } from './checker.ts';
import { HABITS } from './clients.ts';
import { type Cluster, startCluster } from './cluster.ts';
import { challengeViolations, scoreViolations } from './crowds.ts';
import { seriesViolations } from './daily.ts';
import { feedViolations } from './feed.ts';
import { countViolations, liveViolations } from './live.ts';
import { resultViolations, signatureViolations } from './read-side.ts';
import { runStorm } from './storm.ts';

let cluster: Cluster;
let storm: Awaited<ReturnType<typeof runStorm>>;
beforeAll(async () => {
  cluster = await startCluster(3);
  storm = await runStorm(cluster, { commands: 2_000, seed: 1 });
});
afterAll(() => cluster.close());

test('nothing is lost, applied twice or logged after a refusal, and every game verifies', () => {
  expect(storm.violations).toEqual([]);
});

test('every fault struck, and every kind of client was both obeyed and refused', () => {
  expect(Object.keys(storm.faults).filter((name) => storm.faults[name] === 0)).toEqual([]);
  const seen = storm.sent.map(({ habit, outcome }) => `${habit}: ${outcome}`);
  for (const habit of HABITS)
    expect(seen).toEqual(expect.arrayContaining([`${habit}: acknowledged`, `${habit}: refused`]));
});

test('entries were cut short by a close and by a removal, and their players were told which', () => {
  const refusals = [...storm.told.values()].map(({ refusal }) => refusal);
  for (const why of [/^(too-late|over-by-closing)$/, /^(you-were-removed|over-by-removal)$/])
    expect(refusals).toContainEqual(expect.stringMatching(why));
});

test('live solves were told right, and others were sent once the answer could be read', () => {
  for (const field of ['isRight', 'wasReadable'])
    expect(storm.liveSolves).toContainEqual(expect.objectContaining({ [field]: true }));
});

describe('the checker notices', () => {
  test('a live solve that does not count, one that was copied, a puzzle that was not opened once, and a failed audit', () => {
    const phones = [{ entrantId: 'a', solves: [{ number: 1, isRight: true, wasReadable: true }] }];
    expect(countViolations('here', [{ entrantId: 'a', solved: 0 }], phones)).toHaveLength(1);
    expect(liveViolations({ status: 'unsound' }, [], phones)).toHaveLength(3);
  });

  test('a row, a result or a webhook that is not what the player was told', () => {
    const told = { rounds: [true, false] };
    const rows = [
      [1, 2],
      [0, 2],
      [1, 1],
    ].map(([solved, played]) => ({ entrantId: 'a', solved, played }));
    expect(rows.map((row) => scoreViolations('here', [row], [{ entrantId: 'a', told }]).length)).toEqual([0, 1, 1]);
    const result = (winner, ...winners) => ({
      players: [{ winner }],
      rounds: winners.map((each) => ({ winner: each })),
    });
    const results = [result(true, 0, null), result(true, 0, 0), result(false, 0, null)];
    expect(results.map((each) => resultViolations('here', each, told).length)).toEqual([0, 1, 1]);
  });

  test('a commit and a result that never reached the bus, and a commit that reached only the bus', () => {
    const logs = new Map([['g', [{ gameId: 'g', version: 1, hash: 'a', events: [{ type: 'GameEnded' }] }]]]);
    expect(feedViolations(logs, new Set(['commit g 1 b']))).toHaveLength(3);
  });

  test('a signature for a commit that is not in the log, and one by an unlisted key', async () => {
    const { receipt } = storm.sent.find((one) => one.receipt);
    expect(await signatureViolations(new Map(), [receipt], storm.jwks)).toEqual([
      expect.stringContaining('not logged'),
    ]);
    expect(await signatureViolations(storm.logs, [receipt], { keys: [] })).toEqual([
      expect.stringContaining('bad signature'),
    ]);
  });

  test('an entrant left out of the seal, a cap overrun and a name given twice', () => {
    const standings = Array.from({ length: 9 }, (_, entrantId) => ({ entrantId, name: 'Ada' }));
    expect(challengeViolations({ status: 'sound', standings }, [{ entrantId: 'x', name: 'Ben' }])).toHaveLength(3);
  });

  test('an old name that came back, and an entrant who was removed in vain', () => {
    const standings = ['Ada', 'Ben'].map((name) => ({ entrantId: name, name }));
    const admitted = [
      { entrantId: 'Ada', name: 'Ada L' },
      { entrantId: 'Ben', name: 'Ben', isRemoved: true },
    ];
    expect(challengeViolations({ status: 'sound', standings }, admitted)).toHaveLength(2);
  });

  test('a day with two challenges, and a total that is not what its member was told', () => {
    const verdict = { status: 'sound', standings: [{ name: 'Ada', solved: 1 }] };
    const twice = [{ closesAt: 'a day' }, { closesAt: 'a day' }];
    expect(seriesViolations(verdict, twice, [{ name: 'Ada', solved: 0 }])).toHaveLength(2);
  });

  const without = (items, item) => items.filter((each) => each !== item);
  const instead = (items, item, other) => items.map((each) => (each === item ? other : each));
  test.each([
    ['lost', (log, sent, _, commit) => [without(log, commit), sent]],
    ['gap', (log, sent, one, commit) => [without(log, commit), without(sent, one)]],
    ['refused, yet logged', (log, sent, one) => [log, instead(sent, one, { ...one, outcome: 'refused', status: 409 })]],
    ['applied twice', (log, sent, _, commit) => [[...log, { ...commit, version: log.length + 1 }], sent]],
    ['not verified', (log, sent, _, commit) => [instead(log, commit, hashedCommit({ ...commit, events: [] })), sent]],
    ['wrong reply', (log, sent, one) => [log, [...sent, { ...one, outcome: 'refused', status: 500 }]]],
    ['extra game', (log) => [log, []]],
  ])('%s', (kind, spoil) => {
    const one = storm.sent.find(({ command, commit }) => command.type === 'adjust' && commit);
    const stored = storm.logs.get(one.gameId);
    const theirs = storm.sent.filter(({ gameId }) => gameId === one.gameId);
    const [log, sent] = spoil(stored, theirs, one, stored[one.commit.version - 1]);
    expect(violationsIn(new Map([[one.gameId, log]]), sent).map((line) => line.split(':')[0])).toContain(kind);
  });
});
