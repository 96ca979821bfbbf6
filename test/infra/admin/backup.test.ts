import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { openBackupFile, writeBackup } from '../../../infra/admin/backup-file.ts';
import { deleteChallenge } from '../../../infra/admin/delete-challenge.ts';
import { deleteGames } from '../../../infra/admin/delete-game.ts';
import { forgetUser } from '../../../infra/admin/forget.ts';
import { listKeys, revokeKey, rotateKey } from '../../../infra/admin/keys.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { verifyAll } from '../../../infra/admin/verify.ts';
import { openLocalTables } from '../../../infra/local/tables.ts';
import { backUp, emptyTables, intoNewFolder, meeting, newFile, restoreFrom } from '../../support/backups.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { contentsOf, expectSafeToRunAgain } from '../../support/interruptions.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';

const operatorKey = 'an-operator-key-for-tests';
const quietly = () => {};
const HOOK = { url: 'http://127.0.0.1:9/hook', secret: 'whsec_c2VjcmV0', createdAt: '2000-01-01T00:00:00.000Z' };

async function site(options = {}) {
  const server = await shortLivedServer({ operatorKey, ...options });
  return { server, sdk: new Fairwheel({ url: server.url, operatorKey }), api: apiAt(server.url) };
}

async function endedGame({ sdk }) {
  const players = [{ name: 'Ada', userId: 'u-1' }];
  const { host } = await sdk.create({ mode: 'classic', players, puzzles: [{ answer: 'Otter' }] });
  await host.solve('otter');
  return host;
}

describe('a restored backend', () => {
  test('lists its results and standings, plays on, and closes its challenges', async () => {
    const old = await site();
    await endedGame(old);
    const running = await old.api.create(classicGame());
    const [open, done] = [await old.sdk.createChallenge(homework()), await old.sdk.createChallenge(homework())];
    for (const challenge of [open, done]) await finish(challenge, 'Ben', 2);
    await closed(done);
    await eventually(async () => (await old.sdk.results()).results).toHaveLength(3);

    const { server, sdk, api } = await site({ data: await intoNewFolder(await backUp(old.server)) });
    expect(await sdk.results()).toEqual(await old.sdk.results());
    expect((await sdk.results({ userId: 'u-1' })).results).toHaveLength(1);
    for (const { id } of [open, done]) {
      const { standings } = (await api.get(`/challenges/${id}/standings`)).body;
      expect(standings).toEqual((await old.api.get(`/challenges/${id}/standings`)).body.standings);
      expect(standings).toMatchObject([{ name: 'Ben' }]);
    }
    expect((await api.post(`/games/${running.id}/pass`, {}, { token: running.hostToken })).status).toBe(200);
    const jobs = await storesOf(server).rows('jobs').take('all', UNHURRIED);
    expect(jobs.map(({ value }) => value)).toMatchObject([{ type: 'close', subject: open.id }]);
    await forgetUser({ ...server, isAlone: true }, 'u-1');
    expect(JSON.stringify(await contentsOf(server))).not.toContain('"u-1');
  });

  test('knows of its timers at every start, and that its games expire', async () => {
    const old = await site({ retainDays: 30 });
    const { id } = await old.api.create(classicGame({ rules: { turnSeconds: 600 } }));
    const tables = await emptyTables();
    await restoreFrom(await backUp(old.server), tables);
    const keysIn = async (TableName) =>
      (await tables.client.send(new ScanCommand({ TableName }))).Items.map(({ pk, sk }) => `${pk.S} ${sk.S}`);
    expect(await keysIn(tables.names.views)).toEqual([`local#running ${id}`]);
    expect(await keysIn(tables.names.records)).toEqual(
      expect.arrayContaining(['local#retention used', expect.stringMatching(`^jobs#all .*${id}`)]),
    );
  });

  test('owes its webhooks nothing for old games, and keeps its own key and what it revoked', async () => {
    const old = await site();
    await endedGame(old);
    const [{ kid }] = await listKeys(old.server);
    const file = await backUp(old.server);
    const tables = await emptyTables();
    const { rows } = storesOf(tables);
    await rows('webhooks').put({ id: 'all' }, 'hook', HOOK, UNHURRIED);
    const own = await rotateKey(tables);
    await restoreFrom(file, tables);
    expect(await rows('deliveries').take('hook', UNHURRIED)).toEqual([]);
    expect((await verifyAll(tables, quietly)).games).toMatchObject([{ status: 'sound', signed: { kid } }]);

    await revokeKey(tables, kid);
    await restoreFrom(file, tables);
    const statuses = Object.fromEntries((await listKeys(tables)).map((key) => [key.kid, key.status]));
    expect(statuses).toEqual({ [kid]: 'revoked', [own]: 'signing' });
    const back = await restoreFrom(await backUp(tables), old.server);
    expect(back).toMatchObject({ keysToRevoke: [kid], webhooksLeft: [{ id: 'hook' }] });
  });

  test('gets only what is named, and is not given back a user that it has forgotten', async () => {
    const old = await site();
    const [game, challenge] = [await endedGame(old), await old.sdk.createChallenge(homework())];
    await finish(challenge, 'Ben', 1);
    const file = await backUp(old.server);
    const tables = await emptyTables();
    await expect(restoreFrom(file, tables, [game.id, 'typo'])).rejects.toThrow('The backup has no game typo');
    expect((await restoreFrom(file, tables, [challenge.id])).reports).toMatchObject([
      { type: 'game' },
      { id: challenge.id },
    ]);
    expect((await restoreFrom(file, tables, [game.id])).reports).toMatchObject([{ id: game.id }]);
    await forgetUser(tables, 'u-1');
    const before = await contentsOf(tables);
    await restoreFrom(file, tables);
    expect(await contentsOf(tables)).toEqual(before);
  });

  describe('that has a challenge already', () => {
    async function week() {
      const old = await site();
      const host = await old.sdk.createChallenge(homework());
      const [ada, ben] = [await host.enter({ name: 'Ada', userId: 'u-1' }), await host.enter({ name: 'Ben' })];
      return { ...old, host, ada, ben, monday: await backUp(old.server) };
    }
    const obstaclesOf = ({ reports }) => reports.flatMap(({ obstacle }) => obstacle ?? []);

    test.each([
      ['a rename', ({ host, ben }) => host.rename(ben.entrantId, 'Bob')],
      ['a rename after closing', ({ host, ben }) => closed(host).then(() => host.rename(ben.entrantId, 'Bob'))],
      ['an erasure', ({ server }) => forgetUser(server, 'u-1')],
    ])('refuses a backup with %s that it lacks, and gets no name back from one without', async (_, change) => {
      const old = await week();
      await change(old);
      const [friday, tables] = [await backUp(old.server), await emptyTables()];
      await restoreFrom(old.monday, tables);
      expect(obstaclesOf(await restoreFrom(friday, tables))).toEqual(['differs']);
      const { reports } = await restoreFrom(old.monday, old.server);
      expect(reports).toMatchObject(Array(3).fill({ items: 0 }));
      expect(obstaclesOf({ reports })).toEqual([]);
    });

    test('takes no entrant into a seal, and no seal that lacks an entrant', async () => {
      const old = await week();
      const other = await site({ data: await intoNewFolder(old.monday) });
      await closed(await other.sdk.challenge(old.host.id, old.host));
      await old.host.enter({ name: 'Late' });
      const [open, sealed] = [await backUp(old.server), await backUp(other.server)];
      expect(obstaclesOf(await restoreFrom(open, other.server))).toEqual(['differs']);
      expect(obstaclesOf(await restoreFrom(sealed, old.server))).toEqual(['differs']);
    });

    test('takes one of its entries alone, as no other backend does', async () => {
      const { monday, ada, server } = await week();
      expect(obstaclesOf(await restoreFrom(monday, server, [ada.game.id]))).toEqual([]);
      expect(obstaclesOf(await restoreFrom(monday, await emptyTables(), [ada.game.id]))).toEqual(['alone']);
    });
  });

  test('refuses a backup in which a user of its game has been forgotten', async () => {
    const [old, tables] = [await site(), await emptyTables()];
    await endedGame(old);
    await restoreFrom(await backUp(old.server), tables);
    await forgetUser(old.server, 'u-1');
    expect((await restoreFrom(await backUp(old.server), tables)).reports).toMatchObject([{ obstacle: 'differs' }]);
  });

  test("has tables that are its owner's alone, even in a folder that others may read", async () => {
    const data = scratchFolder();
    chmodSync(data, 0o755);
    await (await openLocalTables(data)).close();
    expect(statSync(join(data, 'tables')).mode & 0o777).toBe(0o700);
  });

  test('is the same however often the restore was cut off', async () => {
    const old = await site();
    await endedGame(old);
    await old.api.create(classicGame({ rules: { turnSeconds: 600 } }));
    const challenge = await old.sdk.createChallenge(homework({ puzzles: [{ answer: 'Otter' }] }));
    const { game } = await challenge.enter({ name: 'Ben', userId: 'u-2' });
    await game.start();
    await game.solve('otter');
    const file = await backUp(old.server);
    const hook = { pk: { S: 'webhooks#all' }, sk: { S: 'hook' }, json: { S: JSON.stringify(HOOK) } };
    // A job's key holds the time at which it was owed, and one that is owed twice does no harm.
    async function outcomeOf(tables) {
      const { records, ...others } = await contentsOf(tables);
      const texts = records.map((item) => (item.pk.S === 'jobs#all' ? item.json.S : JSON.stringify(item)));
      return { ...others, records: new Set(texts) };
    }
    const { views } = await expectSafeToRunAgain({ records: [hook] }, (tables) => restoreFrom(file, tables), {
      outcomeOf,
    });
    expect(views).toHaveLength(7);
  });
});

describe('a backup that is taken while', () => {
  test('a challenge closes under a new key holds its seal, its entries and that key', async () => {
    const old = await site();
    const challenge = await old.sdk.createChallenge(homework());
    const { game } = await challenge.enter({ name: 'Ada' });
    const met = meeting(old.server, [game.id, 'KeyCondition'], async () => {
      await finish(challenge, 'Ben', 2);
      await rotateKey({ ...old.server, isAlone: true });
      await closed(challenge);
    });
    const file = newFile();
    expect(await writeBackup(met.tables, file)).toEqual({ games: 2, challenges: 1, series: 0, accounts: 0, lists: 0 });
    const { server, sdk } = await site({ data: await intoNewFolder(file) });
    expect(await (await sdk.challenge(challenge.id)).verify()).toMatchObject({
      status: 'sound',
      signed: { trusted: true },
      standings: [{ name: 'Ben' }, { name: 'Ada' }],
    });
    expect(await listKeys(server)).toHaveLength(2);
  });

  test.each(['game', 'challenge'])('a %s is deleted holds none of it', async (type) => {
    const old = await site();
    const challenge = type === 'challenge' && (await old.sdk.createChallenge(homework()));
    const { id } = challenge ? (await finish(challenge, 'Ben', 2)).game : await endedGame(old);
    const alone = { ...old.server, isAlone: true };
    const met = meeting(old.server, [`notes#${id}`], () =>
      challenge ? deleteChallenge(alone, challenge.id) : deleteGames(alone, [id]),
    );
    const file = newFile();
    expect(await writeBackup(met.tables, file)).toEqual({ games: 0, challenges: 0, series: 0, accounts: 0, lists: 0 });
    expect((await restoreFrom(file, await emptyTables())).reports).toEqual([]);
  });
});

describe('the file', () => {
  const FORMAT_1 = join(import.meta.dirname, '../../fixtures/format-1.backup');

  test('of format 1 opens for ever', async () => {
    const tables = await emptyTables();
    const { reports } = await restoreFrom(FORMAT_1, tables);
    expect(reports.map(({ type }) => type)).toEqual(['game', 'game', 'challenge']);
    expect((await verifyAll(tables, quietly)).games).toMatchObject([{ status: 'sound' }, { status: 'sound' }]);
  });

  test('of format 2 opens for ever, with the key that its account had', async () => {
    const { url } = await shortLivedServer({ data: await intoNewFolder(FORMAT_1.replace(/1\.backup$/, '2.backup')) });
    const teacher = new Fairwheel({ url, createKey: 'fwk_17c5e0e6dcf3d352_22c6250483c971cedb5e52d3265d58ab' });
    expect(await teacher.sharedList((await teacher.account.list('animals')).shareId)).toMatchObject({
      title: 'Animals',
    });
    expect((await teacher.account.hosted()).hosted).toMatchObject([{ title: 'Week 3' }]);
  });

  const lines = (change) => (bytes) =>
    gzipSync(
      change(
        gunzipSync(bytes)
          .toString()
          .split(/(?<=\n)/),
      ).join(''),
    );
  test.each([
    ['is empty', () => '', 'cut short'],
    ['lacks its second half', (bytes) => bytes.subarray(0, bytes.length / 2), 'cut short'],
    ['lacks its last byte', (bytes) => bytes.subarray(0, -1), 'cut short'],
    ['lacks its last line', lines((all) => all.slice(0, -1)), 'cut short'],
    ['has a wrong byte', (bytes) => bytes.map((byte, at) => (at === bytes.length - 99 ? ~byte : byte)), 'damaged'],
    ['has a line that is not ours', lines((all) => all.with(1, '{"type":"game"}\n')), 'line 2 cannot be read'],
    ['is two backups', (bytes) => Buffer.concat([bytes, bytes]), 'damaged'],
    ['is a list of puzzles', () => 'Otter,Animals\n', 'not a Fairwheel backup'],
    ['is another archive', () => gzipSync('Otter,Animals\n'), 'not a Fairwheel backup'],
    ['is of a later format', lines(([first]) => [first.replace('"format":1', '"format":4')]), 'newer Fairwheel'],
  ])('is refused if it %s', async (_, change, cause) => {
    const file = newFile();
    writeFileSync(file, change(readFileSync(FORMAT_1)));
    await expect(openBackupFile(file, [])).rejects.toThrow(cause);
  });

  test("is its owner's alone from the start, and replaces an earlier one only once it is whole", async () => {
    const old = await site();
    await endedGame(old);
    const file = newFile();
    writeFileSync(file, readFileSync(FORMAT_1));
    chmodSync(file, 0o644);
    const modes = () => readdirSync(dirname(file)).map((name) => statSync(join(dirname(file), name)).mode & 0o777);
    let midway = [];
    const met = meeting(old.server, ['keys#all'], async () => {
      midway = modes();
      throw new Error('Cut off');
    });
    await expect(writeBackup(met.tables, file)).rejects.toMatchObject({ cause: { message: 'Cut off' } });
    expect([midway, modes(), readFileSync(file)]).toEqual([[0o644, 0o600], [0o644], readFileSync(FORMAT_1)]);
    await writeBackup(old.server, file);
    expect(modes()).toEqual([0o600]);
  });

  test('replaces no other kind of file, and is written where a link leads', async () => {
    const [tables, marks, earlier, link] = [await emptyTables(), newFile(), newFile(), newFile()];
    writeFileSync(marks, 'name,mark\n');
    await expect(writeBackup(tables, marks)).rejects.toThrow('does not read as a Fairwheel backup');
    expect(readFileSync(marks, 'utf8')).toBe('name,mark\n');
    writeFileSync(earlier, readFileSync(FORMAT_1));
    symlinkSync(earlier, link);
    await writeBackup(tables, link);
    expect((await openBackupFile(earlier, [])).contents.games).toBe(0);
  });

  test('that cannot be written is named', async () => {
    const [tables, folder] = [await emptyTables(), scratchFolder()];
    await expect(writeBackup(tables, folder)).rejects.toThrow('is not a file');
    await expect(writeBackup(tables, join(folder, 'no', 'such'))).rejects.toThrow(/Cannot write .*such \(ENOENT\)/);
  });
});
