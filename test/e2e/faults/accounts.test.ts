// What the operator's commands keep, bring back and remove of accounts, whatever goes on beside them or cuts them off.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { contentKey } from '../../../functions/accounts/content-key.ts';
import { CHALLENGE_LOG } from '../../../functions/adapters/dynamodb/challenge-log.ts';
import { putIf } from '../../../functions/adapters/dynamodb/table.ts';
import { disableAccount, resetAccount } from '../../../infra/admin/accounts.ts';
import { writeBackup } from '../../../infra/admin/backup-file.ts';
import { listChallenges } from '../../../infra/admin/challenges.ts';
import { findAccount, removeAccount } from '../../../infra/admin/delete-account.ts';
import { deleteChallenge } from '../../../infra/admin/delete-challenge.ts';
import { forgetUser } from '../../../infra/admin/forget.ts';
import { rebuild } from '../../../infra/admin/rebuild.ts';
import { retry } from '../../../infra/admin/retry.ts';
import { storesOf, tableOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { verifyAll } from '../../../infra/admin/verify.ts';
import { backUp, emptyTables, intoNewFolder, meeting, newFile, restoreFrom } from '../../support/backups.ts';
import { homework } from '../../support/challenges.ts';
import { contentsOf, expectSafeToRunAgain, watchingWrites } from '../../support/interruptions.ts';
import { eventually, shortLivedServer } from '../../support/scratch.ts';

const list = (title) => ({ title, puzzles: [{ answer: 'Otter' }, { answer: 'Puffin' }], played: [1] });
const quietly = () => {};
const obstaclesOf = ({ reports }) => reports.flatMap(({ obstacle }) => obstacle ?? []);
const mentions = async (tables, text) => JSON.stringify(await contentsOf(tables)).includes(text);

/** A teacher with a challenge and two lists, one of them shared, and a backup of all that. */
async function school() {
  const server = await shortLivedServer();
  const { account, key } = await new Fairwheel({ url: server.url }).createAccount({ name: 'Ms Lee' });
  const at = ({ url }, createKey = key) => new Fairwheel({ url, createKey });
  const teacher = at(server);
  const challenge = await teacher.createChallenge(homework());
  for (const id of ['a', 'b']) await teacher.account.putList(id, list(id), { expectedVersion: 0 });
  const shareId = await teacher.account.share('a');
  const tables = { ...server, isAlone: true };
  return { server, tables, id: account.id, at, teacher, challenge, shareId, file: await backUp(server) };
}

describe('a restore', () => {
  test("gives a new backend each account's key, lists, shares and challenges, and nothing that was counted", async () => {
    const { server, at, teacher, challenge, shareId } = await school();
    await fetch(`${server.url}/challenges/${challenge.id}/entries`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': '192.0.2.7' },
      body: '{"name":"Ada"}',
    });
    const file = await backUp(server);
    const text = gunzipSync(readFileSync(file)).toString();
    for (const kind of ['address-key#', '"counts#', 'counted#'])
      expect([await mentions(server, kind), text.includes(kind)], kind).toEqual([true, false]);
    expect(text, 'A release that knows only format 1 would call an account damage.').toMatch(/^[^\n]*"format":3/);

    const moved = at(await shortLivedServer({ data: await intoNewFolder(file) }));
    for (const read of [({ account }) => account.list('a'), ({ account }) => account.hosted()])
      expect(await read(moved)).toEqual(await read(teacher));
    expect(await moved.sharedList(shareId)).toMatchObject({ title: 'a' });
    expect((await (await moved.challenge(challenge.id)).report()).entrants).toMatchObject([{ name: 'Ada' }]);
  });

  const STOPS = [
    ['its owner has replaced', ({ server, at }) => at(server).account.replaceKey()],
    ['the operator has reset', ({ tables, id }) => resetAccount(tables, id)],
    ['the operator has disabled', ({ tables, id }) => disableAccount(tables, id)],
  ];

  test.each(STOPS)('brings back no key that %s, even once the account is deleted', async (_, stop) => {
    const old = await school();
    const { server, tables, id, at, teacher, shareId, file } = old;
    await stop(old);
    const before = await contentsOf(tables);
    expect(obstaclesOf(await restoreFrom(file, tables))).toEqual([]);
    expect(await contentsOf(tables)).toEqual(before);

    await removeAccount(tables, id);
    expect((await restoreFrom(file, tables)).reports.at(-1)).toMatchObject({ id, key: 'stopped' });
    await expect(teacher.account.get()).rejects.toMatchObject({ reason: 'account-disabled' });
    const { key } = await resetAccount(tables, id);
    expect(await at(server, key).account.lists()).toHaveLength(2);
    await expect(teacher.sharedList(shareId)).rejects.toMatchObject({ code: 'not-found' });
  });

  test.each(STOPS)('names an account that still takes a key which, in the backup, %s', async (_, stop) => {
    const [old, other] = [await school(), await emptyTables()];
    await restoreFrom(old.file, other);
    await stop(old);
    expect(obstaclesOf(await restoreFrom(await backUp(old.server), other))).toEqual(['lets-in']);
  });

  test('keeps a disabled account disabled in a new backend', async () => {
    const { tables, id, at } = await school();
    await disableAccount(tables, id);
    const moved = at(await shortLivedServer({ data: await intoNewFolder(await backUp(tables)) }));
    await expect(moved.account.get()).rejects.toMatchObject({ reason: 'account-disabled' });
  });

  test('brings back a deleted list, but no share that was withdrawn, and undoes no edit', async () => {
    const { tables, id, teacher, shareId, file } = await school();
    await teacher.account.unshare('a');
    await teacher.account.putList('b', list('Edited'), { expectedVersion: 1 });
    const before = await contentsOf(tables);
    expect([obstaclesOf(await restoreFrom(file, tables)), await contentsOf(tables)]).toEqual([[], before]);

    await teacher.account.deleteList('a');
    await restoreFrom(file, tables, [id]);
    expect(await teacher.account.list('a')).toMatchObject({ ...list('a'), shareId: null });
    expect(await mentions(tables, shareId)).toBe(false);
  });

  test('names a list that has gone another way, has no room, or has no account', async () => {
    const { tables, id, teacher, file } = await school();
    for (const each of ['a', 'b']) await teacher.account.deleteList(each);
    await teacher.account.putList('a', list('Another'), { expectedVersion: 0 });
    const lists = storesOf(tables).rows('lists');
    const head = await lists.get(id, 'a', UNHURRIED);
    for (let n = 0; n < 199; n++) await lists.put({ id }, `more-${n}`, head, UNHURRIED);
    expect(obstaclesOf(await restoreFrom(file, tables))).toEqual(['differs', 'full']);
    expect(obstaclesOf(await restoreFrom(file, await emptyTables(), [`${id}/a`]))).toEqual(['ownerless']);
  });

  test('leaves an account that is being deleted', async () => {
    const { tables, teacher, file } = await school();
    await teacher.account.delete();
    const before = await contentsOf(tables);
    expect([obstaclesOf(await restoreFrom(file, tables)), await contentsOf(tables)]).toEqual([['deleting'], before]);
  });

  test.each([
    ['deletes it again', (account) => account.deleteList('a'), 'a'],
    ['makes another of its id', (account) => account.putList('a', list('New'), { expectedVersion: 0 }), 'New'],
  ])('leaves a list whole when its owner %s meanwhile', async (_, act, title) => {
    const { server, id, teacher } = await school();
    // Any request for a list clears away content of its id that is over a minute old.
    const [{ rows }, longAgo] = [storesOf(server), contentKey('a', 0)];
    await rows('listContents').put({ id }, longAgo, list('a'), UNHURRIED);
    const was = await rows('lists').update({ id }, 'a', (head) => ({ ...head, content: longAgo }), UNHURRIED);
    await rows('listContents').remove(id, was.content, UNHURRIED);
    const file = await backUp(server);
    await teacher.account.deleteList('a');
    const met = meeting(server, [`"lists#${id}`, 'attribute_not_exists'], () => act(teacher.account));
    await restoreFrom(file, met.tables);
    expect([met.acted, await teacher.account.list('a')]).toMatchObject([expect.any(Promise), { title }]);
    const contents = await rows('listContents').take(id, UNHURRIED);
    expect(contents.map(({ value }) => value.title)).toEqual([title, 'b']);
  });

  test('puts a deleted challenge back among what its account hosts', async () => {
    const { tables, id, teacher, challenge, file } = await school();
    await deleteChallenge(tables, challenge.id);
    await restoreFrom(file, tables, [id]);
    expect((await teacher.account.hosted()).hosted).toEqual([]);
    await restoreFrom(file, tables, [challenge.id]);
    expect((await teacher.account.hosted()).hosted).toMatchObject([{ id: challenge.id }]);
    expect((await teacher.challenge(challenge.id)).role).toBe('host');
  });

  test('of a challenge writes nothing of a deleted account, whose own restore makes it the host again', async () => {
    const { tables, id, teacher, challenge, file } = await school();
    await removeAccount(tables, id);
    await restoreFrom(file, tables, [challenge.id]);
    expect(await mentions(tables, id)).toBe(false);
    await restoreFrom(file, tables, [id]);
    expect((await teacher.challenge(challenge.id)).role).toBe('host');
  });

  test('is the same however often it was cut off, and lets no key in until the end', async () => {
    const { id, file } = await school();
    // A list's content is put back under a new key, and content that no head names is never read.
    async function outcomeOf(tables) {
      const { rows } = storesOf(tables);
      const lists = [];
      for (const { value } of await rows('lists').take(id, UNHURRIED))
        lists.push({ ...value, content: await rows('listContents').get(id, value.content, UNHURRIED) });
      return { lists, others: (await contentsOf(tables)).records.filter(({ pk }) => !pk.S.startsWith('list')) };
    }
    const between = async (tables) => expect(await mentions(tables, 'accounts#all')).toBe(false);
    const { lists } = await expectSafeToRunAgain({}, (tables) => restoreFrom(file, tables), { outcomeOf, between });
    expect(lists).toMatchObject([{ content: list('a'), shareId: expect.any(String) }, { content: list('b') }]);
  });
});

describe('a backup that is taken while', () => {
  test('a list is changed holds it whole', async () => {
    const { server, id, at, teacher } = await school();
    const edit = () => teacher.account.putList('a', list('Edited'), { expectedVersion: 1 });
    const file = await backUp(meeting(server, [`list-contents#${id}`, '"a/'], edit).tables);
    const moved = at(await shortLivedServer({ data: await intoNewFolder(file) }));
    expect(await moved.account.list('a')).toMatchObject({ title: 'Edited', version: 2 });
  });

  test('an account is deleted holds none of it', async () => {
    const { server, id, teacher } = await school();
    const met = meeting(server, [`list-contents#${id}`], () => teacher.account.delete());
    const [file, tables] = [newFile(), await emptyTables()];
    expect(await writeBackup(met.tables, file)).toEqual({ games: 0, challenges: 1, series: 0, accounts: 0, lists: 0 });
    await restoreFrom(file, tables);
    expect(await mentions(tables, id)).toBe(false);
  });
});

describe('deleting', () => {
  test('an account leaves nothing of it, however often it was cut off', async () => {
    const { server, id, challenge, shareId } = await school();
    const left = await expectSafeToRunAgain(await contentsOf(server), (tables) => removeAccount(tables, id));
    expect(JSON.stringify(left)).not.toMatch(new RegExp(`${id}|${shareId}|Ms Lee`));
    expect(JSON.stringify(left)).toContain(challenge.id);
  });

  test('an account takes what a restore that was cut off had written', async () => {
    const [{ id, file }, tables] = [await school(), await emptyTables()];
    const dying = watchingWrites(tables, async () => {
      if (await mentions(tables, `lists#${id}`)) throw new Error('Cut off');
    });
    await expect(restoreFrom(file, dying).finally(dying.close)).rejects.toThrow();
    expect(await findAccount(tables, id)).toMatchObject({ status: 'deleting', lists: [{ id: 'a' }] });
    await removeAccount(tables, id);
    expect(await mentions(tables, id)).toBe(false);
  });

  test('a challenge takes it from every account that hosts it, however often it was cut off', async () => {
    const { server, at, challenge } = await school();
    const { key } = await new Fairwheel({ url: server.url }).createAccount({ name: 'A colleague' });
    await at(server, key).account.addHosted(challenge.id, challenge.token);
    const { records } = await expectSafeToRunAgain(await contentsOf(server), (tables) =>
      deleteChallenge(tables, challenge.id),
    );
    expect(records.filter(({ pk }) => pk.S.startsWith('host'))).toEqual([]);
  });
});

test('a challenge that is damaged or half deleted is listed as such, and hides no other', async () => {
  const { server, teacher, challenge } = await school();
  const [damaged, deleting] = [await teacher.createChallenge(homework()), await teacher.createChallenge(homework())];
  const put = (Item) => putIf(tableOf(server, 'records'), { Item }, UNHURRIED);
  await put({ ...CHALLENGE_LOG.keyOf(damaged.id, 1), json: { S: '{}' } });
  await put(CHALLENGE_LOG.keyOf(deleting.id, CHALLENGE_LOG.tombstone));
  const statuses = Object.fromEntries((await listChallenges(server, {})).map(({ id, status }) => [id, status]));
  expect(statuses).toEqual({ [challenge.id]: 'open', [damaged.id]: 'damaged', [deleting.id]: 'deleting' });
});

test('rebuild, verify and forget leave accounts as they are', async () => {
  const { tables } = await school();
  const before = await contentsOf(tables);
  await rebuild(tables, quietly);
  await forgetUser(tables, 'u-1');
  expect((await verifyAll(tables, quietly)).challenges).toMatchObject([{ fault: null }]);
  expect(await contentsOf(tables)).toEqual(before);
});

test("retry finishes an account's deletion that was given up", async () => {
  const { id, file } = await school();
  const data = await intoNewFolder(file, async (tables) => {
    const { rows } = storesOf(tables);
    await rows('accounts').update({ id: 'all' }, id, (was) => ({ ...was, keyHash: null }), UNHURRIED);
    await rows('deadJobs').put({ id: 'all' }, 'k', { type: 'delete-account', subject: id, tries: 12 }, UNHURRIED);
    await retry(tables, quietly);
  });
  const restarted = await shortLivedServer({ data });
  await eventually(() => mentions(restarted, id)).toBe(false);
});
