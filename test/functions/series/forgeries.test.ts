// An honest term's export, and ways to tamper with it.
import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { hashOf } from '../../../domain/model/chain.ts';
import { auditSeries } from '../../../domain/series/audit/audit.ts';
import { linesOf } from '../../support/challenges.ts';
import { aWeek, enrolled } from '../../support/series.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const client = new Fairwheel({ url: server.url });
const host = await client.createSeries({ title: '5 Blue' });
const [ada, ben] = [await enrolled(client, host, 'Ada'), await enrolled(client, host, 'Ben')];
const first = await aWeek(host, [
  [ada, 3],
  [ben, 1],
]);
const second = await aWeek(host, [[ada, 2]]);
const honest = await linesOf(host);
const trust = { keys: await client.keys(), required: true };
await server.close();

const [head, adasRow, bensRow] = honest;
const startOf = ({ id }) => honest.findIndex(({ facts }) => facts?.[0].challengeId === id);
const withoutSecond = honest.slice(0, startOf(second));
const withRow = (at, fields) => honest.with(at, { member: { ...honest[at].member, ...fields } });

function rechained(facts) {
  let prev = null;
  return facts.map((fact, at) => {
    const linked = { ...fact, version: at + 1, prev };
    prev = hashOf(linked);
    return { ...linked, hash: prev };
  });
}

const shorter = rechained(head.series.filter(({ event }) => event.challengeId !== second.id));
const uncounted = rechained(head.series.slice(0, -1));

test('the honest export is sound', async () => {
  expect(await auditSeries(honest, { trust })).toMatchObject({
    status: 'sound',
    challenges: 2,
    entries: 3,
    namesConfirmed: 2,
  });
});

test.each([
  ['a dropped challenge', withoutSecond, 'omitted'],
  ['a challenge dropped from the log too', withoutSecond.with(0, { ...head, series: shorter }), 'signature'],
  [
    'a challenge that closed and was never counted',
    honest.with(0, { ...head, series: uncounted, seal: null }),
    'omitted',
  ],
  ['a challenge twice', [...honest, ...honest.slice(startOf(second))], 'seal'],
  ["a member's entry given to another", honest.with(-1, { ...honest.at(-1), entrantId: ben.memberId }), 'terms'],
  ['a member with two entries', honest.toSpliced(startOf(first) + 1, 0, honest[startOf(first) + 1]), 'seal'],
  ...['played', 'solved', 'winnings', 'misses', 'seconds', 'rank'].map((figure) => [
    `a changed ${figure}`,
    withRow(2, { [figure]: bensRow.member[figure] + 1 }),
    'standings',
  ]),
  ['a member left out', honest.toSpliced(2, 1), 'standings'],
  ['a member twice', honest.toSpliced(2, 0, adasRow), 'standings'],
  [
    'a member who never played',
    honest.toSpliced(2, 0, { member: { ...bensRow.member, memberId: 'f'.repeat(16) } }),
    'standings',
  ],
  ["another member's name", withRow(1, { name: 'Ben', salt: bensRow.member.salt }), 'standings'],
  ["another period's name", honest.with(0, { ...head, period: '2020-01' }), 'seal'],
])('%s is unsound', async (_, lines, code) => {
  expect(await auditSeries(lines, { trust })).toMatchObject({ status: 'unsound', fault: { code }, standings: [] });
});

test('one with no seal is unsigned where a key is demanded, and one that is empty is unreadable', async () => {
  expect((await auditSeries(honest.with(0, { ...head, seal: null }), { trust })).status).toBe('unsigned');
  expect((await auditSeries([])).status).toBe('unreadable');
});
