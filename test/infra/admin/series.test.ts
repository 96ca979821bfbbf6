// The operator's tools on a series.
import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { describe, expect, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { addAccount } from '../../../infra/admin/accounts.ts';
import { writeBackup } from '../../../infra/admin/backup-file.ts';
import { backupInTables } from '../../../infra/admin/backup-tables.ts';
import { listChallenges, lostHostToken } from '../../../infra/admin/challenges.ts';
import { deleteSeries, seriesHolding } from '../../../infra/admin/delete-series.ts';
import { findUser, forgetUser } from '../../../infra/admin/forget.ts';
import { listKeys, revokeKey } from '../../../infra/admin/keys.ts';
import { rebuild } from '../../../infra/admin/rebuild.ts';
import { restore } from '../../../infra/admin/restore.ts';
import { signAgain } from '../../../infra/admin/sign-again.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { verifyAll } from '../../../infra/admin/verify.ts';
import { backUp, emptyTables, intoNewFolder, meeting, newFile, restoreFrom } from '../../support/backups.ts';
import { closed, homework, WORDS } from '../../support/challenges.ts';
import { apiAt } from '../../support/http.ts';
import { contentsOf, watchingWrites } from '../../support/interruptions.ts';
import { eventually, shortLivedServer } from '../../support/scratch.ts';
import { addedUp, aWeek, counted, enrolled, sit, tableOf } from '../../support/series.ts';
import { startServer } from '../../support/server.ts';

const operatorKey = 'an-operator-key-for-tests';
const quietly = () => {};
const TOTALS = /^(added-up|periods|totals|slots|marks|solved-in)#/;
const PATIENCE = { timeout: 100_000, interval: 50 };
const JOBS = /^jobs#/;

const without = (contents, isLost) =>
  Object.fromEntries(Object.entries(contents).map(([table, items]) => [table, items.filter((item) => !isLost(item))]));
const under = (pattern) => (item) => pattern.test(item.pk?.S ?? '');
const textOf = async (tables) => JSON.stringify(await contentsOf(tables));
const totalsIn = ({ views }) =>
  views
    .filter(under(TOTALS))
    .map(({ pk, sk, json }) => `${pk.S} ${sk.S} ${json.S}`)
    .sort();
const jobsIn = async (tables) => (await storesOf(tables).rows('jobs').take('all', UNHURRIED)).map(({ value }) => value);

async function site(options = {}) {
  const server = await shortLivedServer({ operatorKey, ...options });
  return { server, sdk: new Fairwheel({ url: server.url, operatorKey }), client: new Fairwheel({ url: server.url }) };
}

/** A class with a closed week, a second chance, an open week and a practice game, as it was at three moments. */
async function aTerm() {
  const server = await startServer({ operatorKey });
  const [sdk, client] = [new Fairwheel({ url: server.url, operatorKey }), new Fairwheel({ url: server.url })];
  const { key, account } = await addAccount(server, 'Ms Okafor');
  const host = await sdk.createSeries({ title: '5 Blue' });
  await apiAt(server.url).post(
    '/account/hosted',
    { id: host.id, hostToken: host.token },
    { headers: { 'x-create-key': key } },
  );
  const ada = await enrolled(client, host, 'Ada Lovelace', { userId: 'u-ada' });
  const ben = await enrolled(client, host, 'Ben Okri', { ref: 'ben@school.example' });
  const cy = await enrolled(client, host, 'Cy Twombly');
  const week = await aWeek(host, [
    [ada, 1],
    [ben, 0],
    [cy, 1],
  ]);
  await aWeek(host, [[ben, 2]], { replaces: week.id, members: [ben.memberId], closesAt: homework().closesAt });
  await host.remove(cy.memberId);
  const open = await host.setChallenge(homework());
  await sit(ada, open.id, 1);
  const { body: practice } = await apiAt(server.url).post(`/challenges/${week.id}/practice`, {}, { token: ada.token });
  const game = await client.open(practice.game.id, { token: practice.token });
  if (practice.game.status === 'lobby') await game.start();
  for (const _ of WORDS) await game.pass();
  await addedUp(host);
  await vi.waitUntil(async () => (await sdk.results()).results.length === 5, PATIENCE);
  const [table, report, contents] = [await tableOf(host), await host.report(), await contentsOf(server)];
  await host.linkFor(ben.memberId);
  await host.erase();
  await vi.waitUntil(async () => !/Lovelace|Okri/.test(await textOf(server)), PATIENCE);
  const erased = await contentsOf(server);
  await server.close();
  const [id, token, code] = [host.id, host.token, host.series.code];
  return { id, token, code, account, ada, ben, week, open, practice, table, report, contents, erased };
}

const term = await aTerm();
const termBackup = async () => backUp(await emptyTables(term.contents));

describe('a restored series', () => {
  test('has its totals, codes and hosts at once, lists no practice game, and goes on', async () => {
    const data = await intoNewFolder(await termBackup(), async (tables) => {
      const restored = await contentsOf(tables);
      expect(totalsIn(restored)).toEqual(totalsIn(term.contents));
      const keysOf = (all) =>
        without(all, under(/^(jobs|address-key)#/)).records.map(({ pk, sk }) => `${pk.S} ${sk.S}`);
      expect(keysOf(restored).sort()).toEqual(keysOf(term.contents).sort());
      expect((await jobsIn(tables)).map(({ type }) => type).sort()).toEqual(['add-up', 'close', 'follow-members']);
    });
    const { sdk, client } = await site({ data });
    const host = await client.series(term.code, { token: term.token });
    expect([await tableOf(host), await host.report()]).toEqual([term.table, term.report]);
    expect((await sdk.results()).results).toHaveLength(5);
    await sit(await client.signIn(term.ben.code), term.open.id, 1);
    const open = await host.challenge(term.open.id);
    await closed(open);
    await counted(host, open);
    expect((await tableOf(host)).map((row) => row.slice(2)).sort()).toEqual(['Ada Lovelace 2 2', 'Ben Okri 2 3']);
    expect((await host.verify()).status).toBe('sound');
  });

  test('comes back by its id, and a challenge of it does not come back alone', async () => {
    const [file, tables] = [await termBackup(), await emptyTables()];
    expect((await restoreFrom(file, tables, [term.week.id])).reports).toMatchObject([{ obstacle: 'seriesless' }]);
    expect((await contentsOf(tables)).events).toEqual([]);
    const { reports } = await restoreFrom(file, tables, [term.id]);
    expect(
      reports
        .map(({ type }) => type)
        .sort()
        .join(' '),
    ).toBe(`${'challenge '.repeat(3)}${'game '.repeat(5)}series`);
    expect((await restoreFrom(file, tables, [term.id])).reports.filter((each) => each.items || each.obstacle)).toEqual(
      [],
    );
  });

  test.each([
    ['nothing', /^$/],
    ['its members and rosters', /^(members|roster|names)#/],
  ])('that has lost %s gets back no erased name and no stopped code', async (_, lost) => {
    const tables = await emptyTables(without(term.erased, under(lost)));
    await restoreFrom(await termBackup(), tables);
    const after = await contentsOf(tables);
    expect(JSON.stringify(after)).not.toMatch(/Lovelace|Okri|school\.example/);
    const claimsIn = ({ records }) => records.filter(under(/^(member-code|names)#/));
    expect(claimsIn(after)).toEqual(claimsIn(term.erased));
    const [was, now] = [term.contents, after].map(({ records }) =>
      JSON.parse(records.find(({ pk, sk }) => pk.S.startsWith('members#') && sk.S === term.ben.memberId).json.S),
    );
    expect(now.tokenHash).not.toBe(was.tokenHash);
  });

  test('comes back by its id from copies of the tables', async () => {
    const [copies, tables] = [await emptyTables(term.contents), await emptyTables()];
    const ids = [term.id, term.week.id];
    const reports = [];
    await restore(await backupInTables(copies, copies.names, ids), tables, ids, (each) => reports.push(each));
    expect(reports).toHaveLength(9);
    expect(totalsIn(await contentsOf(tables))).toEqual(totalsIn(term.contents));
  });

  test('has its bank, and is owed its next turn', async () => {
    const { server, sdk } = await site();
    const schedule = { every: 'day', at: '00:00', startsOn: '2020-01-01' };
    const { id } = await sdk.createSeries({ title: 'Daily', schedule, puzzles: WORDS.map((answer) => ({ answer })) });
    const tables = await emptyTables();
    await restoreFrom(await backUp(server), tables);
    expect(await jobsIn(tables)).toContainEqual({ type: 'turn-over', subject: id, tries: 0 });
    expect(await storesOf(tables).rows('bank').take(id, UNHURRIED)).toHaveLength(1);
  });

  test('is whole though a challenge closed and another was set while it was being backed up', async () => {
    const { server, sdk, client } = await site();
    const host = await sdk.createSeries({ title: '5 Red' });
    const week = await host.setChallenge(homework());
    await sit(await enrolled(client, host, 'Ada'), week.id, 1);
    const met = meeting(server, [`bank#${host.id}`], async () => {
      await sit(await enrolled(client, host, 'Ben'), week.id, 2);
      await closed(week);
      await counted(host, week);
      await host.setChallenge(homework());
    });
    const file = newFile();
    expect(await writeBackup(met.tables, file)).toEqual({ games: 2, challenges: 2, series: 1, accounts: 0, lists: 0 });
    const again = await (await site({ data: await intoNewFolder(file) })).client.series(host.id, { token: host.token });
    expect([await tableOf(again), (await again.verify()).status]).toEqual([await tableOf(host), 'sound']);
  });

  test('counts a challenge that had closed and was not yet counted', async () => {
    const isLater = ({ pk, sk }) => pk?.S === `series#${term.id}` && Number(sk.S) > 2;
    const file = await backUp(await emptyTables(without(term.contents, isLater)));
    const host = await (await site({ data: await intoNewFolder(file) })).client.series(term.id, { token: term.token });
    await eventually(() => tableOf(host)).toHaveLength(3);
  });
});

describe('deleting a series', () => {
  const traceIn = async (tables) =>
    JSON.stringify(without(await contentsOf(tables), under(JOBS))).match(
      new RegExp([term.id, term.week.id, term.open.id, term.ada.memberId, 'u-ada', 'user#'].join('|')),
    );

  test('leaves nothing of it, wherever it is cut off', async () => {
    let writes = 0;
    const whole = await emptyTables(term.contents);
    const watched = watchingWrites(whole, () => writes++);
    expect(await deleteSeries(watched, term.id).finally(watched.close)).toEqual({ challenges: 3, entries: 5 });
    expect(await traceIn(whole)).toBeNull();
    for (const share of [0.02, 0.1, 0.4, 0.7, 0.85, 0.95, 0.99]) {
      const tables = await emptyTables(term.contents);
      const dying = watchingWrites(
        tables,
        (write) => write < writes * share - 1 || Promise.reject(new Error('Cut off')),
      );
      await expect(deleteSeries(dying, term.id).finally(dying.close)).rejects.toMatchObject({
        cause: { message: 'Cut off' },
      });
      await deleteSeries(tables, term.id);
      expect(await contentsOf(tables)).toEqual(await contentsOf(whole));
    }
  });

  test('is the only way to delete one of its challenges', async () => {
    expect(await seriesHolding(await emptyTables(term.contents), term.week.id)).toBe(term.id);
  });
});

test('a member who is forgotten leaves no name, id or claim, and a restore brings none back', async () => {
  const tables = await emptyTables(term.contents);
  expect(await findUser(tables, 'u-ada')).toMatchObject({ series: [term.id], games: [] });
  await forgetUser(tables, 'u-ada');
  await restoreFrom(await termBackup(), tables);
  expect(await textOf(tables)).not.toMatch(/Lovelace|u-ada|user#/);
  const claims = await storesOf(tables).rows('names').take(term.id, UNHURRIED);
  expect([...new Set(claims.map(({ value }) => value.entrantId))]).toEqual([term.ben.memberId]);
});

test('a user who joined again after an erasure is forgotten as both members', async () => {
  const { server, sdk } = await site();
  const host = await sdk.createSeries({ title: '5 Red' });
  await host.addMember({ name: 'Ada', userId: 'u-ada' });
  await host.erase();
  await host.addMember({ name: 'Lovelace', userId: 'u-ada' });
  await forgetUser({ ...server, isAlone: true }, 'u-ada');
  expect(await textOf(server)).not.toMatch(/Lovelace|u-ada/);
});

describe('rebuild', () => {
  const changed = (change) => ({
    ...term.contents,
    views: term.contents.views.flatMap((item, at) => (under(TOTALS)(item) ? change(item, at) : item)),
  });

  test.each([
    ['lost', () => []],
    ['half lost', (item, at) => (at % 2 ? item : [])],
    ['wrong', (item) => ({ ...item, json: { S: item.json.S.replace(/([,:"])[12]([,}"])/g, '$17$2') } })],
    [
      'of a later log',
      (item) =>
        item.asOf
          ? { ...item, json: { S: '{}' }, asOf: { N: '900' } }
          : [item, ...(item.pk.S.startsWith('totals') ? [{ ...item, sk: { S: `${item.sk.S}9` } }] : [])],
    ],
  ])('makes totals again that were %s, and lists no practice game', async (_, change) => {
    const tables = await emptyTables(changed(change));
    expect(totalsIn(await contentsOf(tables))).not.toEqual(totalsIn(term.contents));
    expect(await rebuild(tables, quietly)).toMatchObject({ series: 1, damaged: [] });
    const after = await contentsOf(tables);
    expect(totalsIn(after)).toEqual(totalsIn(term.contents));
    expect(JSON.stringify(after.views.filter(under(/^results#/)))).not.toContain(term.practice.game.id);
  });

  test('ends right though the backend adds a week to the wrong totals meanwhile', async () => {
    const { server, sdk, client } = await site();
    const host = await sdk.createSeries({ title: '5 Red' });
    const ada = await enrolled(client, host, 'Ada');
    await aWeek(host, [[ada, 1]]);
    for (const item of (await contentsOf(server)).views.filter(under(/^totals#/))) {
      const json = { S: item.json.S.replace(',1,1,1,', ',1,7,7,') };
      await server.client.send(new PutItemCommand({ TableName: server.names.views, Item: { ...item, json } }));
    }
    expect(await tableOf(host)).toEqual(['1 Ada 7 7']);
    const met = meeting(server, [`totals#${host.id}`], () => aWeek(host, [[ada, 2]]));
    await rebuild(met.tables, quietly);
    expect([await tableOf(host), (await host.verify()).status]).toEqual([['1 Ada 2 3'], 'sound']);
  });
});

test("a series is listed, and its host's token is found by its id or its code", async () => {
  const tables = await emptyTables(term.contents);
  expect(await listChallenges(tables, { account: term.account.id })).toMatchObject([
    { kind: 'series', id: term.id, title: '5 Blue', code: term.code, status: 'running', entrants: 2 },
  ]);
  expect((await listChallenges(tables, {})).map(({ seriesId }) => seriesId)).toEqual([
    undefined,
    ...Array(3).fill(term.id),
  ]);
  for (const name of [term.id, term.code])
    expect(await lostHostToken(tables, name)).toEqual({ id: term.id, hostToken: term.token });
});

describe("a series' log", () => {
  const statusIn = async (tables) =>
    (await verifyAll(tables, quietly)).series.map(({ status, fault }) => fault?.code ?? status);

  test('is unsound once its key is revoked, until it is signed again', async () => {
    const tables = await emptyTables(term.contents);
    expect(await statusIn(tables)).toEqual(['sound']);
    await revokeKey(tables, (await listKeys(tables))[0].kid);
    expect(await statusIn(tables)).toEqual(['signature']);
    expect(await signAgain(tables, quietly)).toMatchObject({ series: 1, unsound: [] });
    expect(await statusIn(tables)).toEqual(['sound']);
    expect(await signAgain(tables, quietly)).toMatchObject({ series: 0 });
  });

  test('is unsound, and is not signed again, if a fact was changed', async () => {
    const tables = await emptyTables(JSON.parse(JSON.stringify(term.contents).replaceAll('5 Blue', '5 Grey')));
    expect((await verifyAll(tables, quietly)).series).toMatchObject([{ status: 'unsound' }]);
    await revokeKey(tables, (await listKeys(tables))[0].kid);
    expect(await signAgain(tables, quietly)).toMatchObject({ series: 0, unsound: [term.id] });
  });

  test('is unsound if a challenge that it names is gone', async () => {
    const tables = await emptyTables(without(term.contents, ({ pk }) => pk?.S === `challenge#${term.week.id}`));
    expect(await statusIn(tables)).toEqual(['omitted']);
  });
});
