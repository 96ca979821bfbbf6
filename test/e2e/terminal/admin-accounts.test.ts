// An operator lets teachers in, and helps them when they have lost something.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { addAccount } from '../../../infra/admin/accounts.ts';
import { finish, homework } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { scratchFolder, shortLivedServer } from '../../support/scratch.ts';

const cli = cliSandbox();
const LIST = { title: 'Animals', puzzles: [{ answer: 'Otter' }] };
const oneLine = (text) => expect.stringMatching(new RegExp(`^fairwheel: .*${text}.*\\n$`));

async function school(options) {
  const server = await shortLivedServer(options);
  const admin = (...args) => cli.run(['admin', ...args, '--data', server.data]);
  const json = async (...args) => JSON.parse((await admin(...args, '--json')).out);
  const withKey = (createKey) => new Fairwheel({ url: server.url, createKey });
  async function teacher(name) {
    const { account, key } = await withKey().createAccount({ name });
    return { id: account.id, key, client: withKey(key) };
  }
  return { server, admin, json, withKey, teacher };
}

describe('accounts add', () => {
  test("prints a key that works, and a link at the running server's address", async () => {
    const { server, admin, withKey } = await school();
    const { status, out, err } = await admin('accounts', 'add', ' Ms  Okafor ');
    const [, key] = /^Key: +(\S+)$/m.exec(out);
    expect([status, err]).toEqual([0, expect.stringContaining('only on this machine')]);
    expect(out).toContain(`Link: ${server.url}/#/sign-in/${key}\n`);
    expect(await withKey(key).account.get()).toMatchObject({ name: 'Ms Okafor' });
  });

  test('gives the address that other devices reach, where there is one', async () => {
    const { server, json } = await school({ host: '0.0.0.0' });
    const { key, link } = await json('accounts', 'add', 'Host');
    expect(link).toBe(`${server.networkUrls[0] ?? server.url}/#/sign-in/${key}`);
  });

  test('makes a folder that is missing, and says that no server runs on it', async () => {
    const data = join(scratchFolder(), 'new');
    const { out, err } = await cli.run(['admin', 'accounts', 'add', 'Host', '--json', '--data', data]);
    const { key, link } = JSON.parse(out);
    expect(link).toBe(`http://127.0.0.1:4680/#/sign-in/${key}`);
    expect(err).toMatch(/no data folder at .*new, so one has been made.\nNo server is running/);
    expect(await (await school({ data })).withKey(key).account.get()).toMatchObject({ name: 'Host' });
  });

  test.each([
    [' ', 'blank'],
    ['x'.repeat(65), '64'],
    ['Ada\u001b[2J', 'control'],
  ])('refuses the name %j, and makes nothing', async (name, cause) => {
    const data = join(scratchFolder(), 'new');
    const refused = await cli.run(['admin', 'accounts', 'add', name, '--data', data]);
    expect([refused, existsSync(data)]).toEqual([{ status: 2, out: '', err: oneLine(`The name .*${cause}`) }, false]);
  });
});

test('accounts list tells two teachers of one name apart, and prints names as text', async () => {
  const { server, admin, json, teacher } = await school();
  const [first, second] = [await teacher('Ms Lee'), await teacher('Ms Lee')];
  await addAccount(server, 'Bob\u202eevil');
  await second.client.createChallenge(homework({ title: 'Week 1' }));
  await second.client.createChallenge(homework({ title: 'Week 2' }));
  await second.client.account.putList('a', LIST, { expectedVersion: 0 });
  const { out } = await admin('accounts', 'list');
  expect(out).toMatch(new RegExp(`^${first.id} .* active +Ms Lee +0 +0\\n${second.id} .* Ms Lee +1 +2 +Week 2$`, 'm'));
  expect(out).not.toContain('\u202e');
  const { accounts } = await json('accounts', 'list', '--name', 'LEE');
  expect(accounts).toMatchObject([{ id: first.id }, { id: second.id, lists: [{ id: 'a', title: 'Animals' }] }]);
  expect(JSON.stringify(accounts)).not.toMatch(/salt|keyHash/);
});

test('accounts reset stops the old key, and a repeat of the request that made it', async () => {
  const { json, withKey, teacher } = await school();
  const { id, key: stolen } = await teacher('Ms Lee');
  const replace = () => withKey(stolen).account.replaceKey({ idempotencyKey: 'sent-by-a-thief-0123456789' });
  const thiefs = await replace();
  const { key } = await json('accounts', 'reset', id);
  await expect(withKey(thiefs).account.get()).rejects.toMatchObject({ reason: 'bad-account-key' });
  await expect(replace()).rejects.toMatchObject({ reason: 'bad-account-key' });
  expect(await withKey(key).account.get()).toMatchObject({ id, name: 'Ms Lee' });
});

test('accounts disable stops a key and its shares, until a reset', async () => {
  const { json, withKey, teacher } = await school();
  const { id, client } = await teacher('Ms Lee');
  await client.account.putList('a', LIST, { expectedVersion: 0 });
  const shareId = await client.account.share('a');
  expect(await json('accounts', 'disable', id)).toMatchObject({ account: { id, status: 'disabled' } });
  await expect(client.createChallenge(homework())).rejects.toMatchObject({ reason: 'account-disabled' });
  await expect(client.sharedList(shareId)).rejects.toMatchObject({ code: 'not-found' });
  const { account, key } = await json('accounts', 'reset', id);
  expect([account.status, await withKey(key).account.lists()]).toMatchObject(['active', [{ id: 'a' }]]);
});

test.each(['reset', 'disable'])('accounts %s names an account that is not there, or deleted', async (command) => {
  const { admin, teacher } = await school();
  const { id, client } = await teacher('Ms Lee');
  await client.account.delete();
  expect(await admin('accounts', command, id)).toEqual({ status: 1, out: '', err: oneLine('has been deleted') });
  for (const unknown of ['0'.repeat(16), 'Ms Lee', ''])
    expect(await admin('accounts', command, unknown)).toEqual({ status: 1, out: '', err: oneLine('no account') });
});

test("challenges finds a teacher's lost one, and gives the token that hosts it", async () => {
  const { admin, json, withKey, teacher } = await school();
  const { id: accountId, client } = await teacher('Ms Lee');
  const lost = await withKey().createChallenge(homework({ title: 'Spelling' }));
  const owned = await client.createChallenge(homework());
  await finish(lost, 'Ada', 2);
  const { title, code, closesAt } = lost.challenge;
  expect((await json('challenges')).challenges).toMatchObject([
    { kind: 'challenge', id: lost.id, title, code, closesAt, status: 'open', entrants: 1, hosts: [] },
    { id: owned.id, entrants: 0, hosts: [{ id: accountId, name: 'Ms Lee' }] },
  ]);
  expect((await json('challenges', '--title', 'SPELL')).challenges).toMatchObject([{ id: lost.id }]);
  expect((await admin('challenges', '--account', accountId)).out).toMatch(
    new RegExp(`^ID .*\\n${owned.id} +challenge .* open +0 +Week 3 +Ms Lee \\(${accountId}\\)\\n$`),
  );
  expect(await admin('challenges', '--token', lost.id)).toEqual({ status: 0, out: `${lost.token}\n`, err: '' });
  expect(await json('challenges', '--token', code)).toEqual({ id: lost.id, hostToken: lost.token });
  expect(await admin('challenges', '--token', 'AAAAAA')).toEqual({ status: 1, out: '', err: oneLine('no challenge') });
});

test('delete takes an account once it is told to, and names the challenges that stay', async () => {
  const { admin, json, withKey, teacher } = await school();
  const { id, client } = await teacher('Ms Lee');
  const challenge = await client.createChallenge(homework());
  await client.account.putList('a', LIST, { expectedVersion: 0 });
  expect(await admin('delete', id)).toEqual({ status: 1, out: '', err: oneLine('account cannot be undone.*--yes') });
  const { out } = await admin('delete', id, '--yes');
  expect(out).toContain(`${challenge.id}  Week 3\nDeleted the account ${id} and 1 list.\n`);
  expect(await json('accounts', 'list')).toEqual({ accounts: [] });
  expect((await withKey().challenge(challenge.id, challenge)).role).toBe('host');
  expect((await admin('delete', id, '--yes')).err).toEqual(oneLine('no challenge or account'));
});
