// Who may create on a running template, what an account keeps, and what one caller is held to.
import { expect, onTestFinished, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { rowKey } from '../../../functions/adapters/dynamodb/kinds.ts';
import { ALLOWANCES } from '../../../functions/api/limits.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { spellings } from '../../support/accounts.ts';
import { homework } from '../../support/challenges.ts';
import { apiAt, classicGame, outcome } from '../../support/http.ts';
import { describingStacks } from './cloud/cloudformation.ts';
import { runNode } from './run-node.ts';

const clientOf = ({ url, accountKey }) => new Fairwheel({ url, createKey: accountKey });

export async function nobodyCreatesUntilThePrintedCommandHasRun(stack) {
  const api = apiAt(stack.url);
  for (const [path, body] of [
    ['/games', classicGame()],
    ['/challenges', homework()],
    ['/accounts', { name: 'Ada' }],
  ])
    expect((await api.post(path, body)).body).toMatchObject({ status: 401, reason: 'needs-account' });

  const printed = stack.outputs.find(({ OutputKey }) => OutputKey === 'FirstAccount').OutputValue;
  const [, ...args] = printed.replace(/^npx /, '').split(' ');
  const cloudFormation = await describingStacks(args[args.indexOf('--stack') + 1], stack.outputs);
  onTestFinished(cloudFormation.close);
  const env = { AWS_ENDPOINT_URL: stack.dynamodb, AWS_ENDPOINT_URL_CLOUDFORMATION: cloudFormation.endpoint };
  const said = await runNode(['dist/cli/fairwheel.js', ...args], env);
  const [, url, key] = /(\S+)\/#\/sign-in\/(\S+)/.exec(said);
  expect(url).toBe(stack.url);
  await api.create(classicGame(), { headers: { 'x-create-key': key } });
  expect(stack.journal.lines.join()).not.toMatch(new RegExp(`${key.slice(-32)}|127\\.0\\.0\\.1`));
}

export async function anAccountKeepsThingsAndIsDeleted(stack) {
  const { account } = clientOf(stack);
  const set = await clientOf(stack).createChallenge(homework());
  await account.addHosted(set.id, set.token);
  const host = await clientOf(stack).challenge(set.challenge.code);
  await host.enter({ name: 'Ada' });
  await host.limit(10);
  expect([host.role, (await host.report()).entrants.length]).toEqual(['host', 1]);
  expect((await account.hosted()).hosted).toMatchObject([{ id: set.id }]);

  for (const id of ['a', 'b']) await account.putList(id, spellings(), { expectedVersion: 0 });
  await account.putList('a', { ...(await account.list('a')), played: [0] }, { expectedVersion: 1 });
  expect((await new Fairwheel({ url: stack.url }).sharedList(await account.share('a'))).version).toBe(2);
  await account.unshare('a');
  await account.deleteList('b');
  await account.replaceKey();
  expect(await account.lists()).toMatchObject([{ id: 'a', shareId: null }]);

  const { id } = await account.get();
  const shareId = await account.share('a');
  const before = (await stack.database('Scan', { TableName: stack.tables.records })).Items;
  await account.delete();
  // As if the request had had no time for them, so that the job must.
  for (const Item of before.filter(({ pk }) => !/^(accounts|jobs)#/.test(pk.S)))
    await stack.database('PutItem', { TableName: stack.tables.records, Item });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await stack.aMinutePasses();
  const isLeft = async () =>
    new RegExp(`${id}|${shareId}`).test(
      JSON.stringify(await stack.database('Scan', { TableName: stack.tables.records })),
    );
  await stack.journal.until('the account to go', async () => !(await isLeft()), 250);
}

export async function anyFunctionThatCountsCanMakeTheAddressKey(stack) {
  const { client, close } = tablesAt(stack.dynamodb);
  onTestFinished(close);
  const key = storesOf({ client, names: stack.tables }).rows('addressKey');
  const api = apiAt(stack.url);
  const id = 'a'.repeat(32);
  for (const [method, path, body] of [
    ['POST', '/games', classicGame()],
    ['POST', '/challenges', homework()],
    ['POST', `/challenges/${id}/entries`, { name: 'Ada' }],
    ['GET', `/challenges/${id}`],
    ['GET', `/challenges/${id}/report`],
    ['POST', `/challenges/${id}/host/close`],
    ['GET', '/codes/AAAAAA'],
    ['GET', '/account'],
  ]) {
    await key.remove('all', 'key', UNHURRIED);
    await api.request(method, path, { body });
    expect(await key.get('all', 'key', UNHURRIED), path).toMatch(/^[\da-f]{64}$/);
  }
}

/** Fills a count, as that many requests would. */
export function spendAll({ database, tables }, caller, of) {
  const had = { SS: Array.from({ length: ALLOWANCES[of].most }, (_, n) => String(n)) };
  const expires = { N: String(Math.ceil(Date.now() / 1_000) + 600) };
  return database('PutItem', { TableName: tables.views, Item: { ...rowKey('counts', caller, of), had, expires } });
}

export const lastCaller = ({ journal }) =>
  journal.lines
    .join()
    .match(/(?<="caller":")\w+/g)
    .at(-1);

export async function oneCallerIsHeldToTheLimits(stack) {
  const api = apiAt(stack.url);
  const host = await clientOf(stack).createChallenge(homework({ perAddress: 1, maxEntrants: 2 }));
  const enter = (name) => api.post(`/challenges/${host.id}/entries`, { name });
  const { entrantId } = (await enter('Ada')).body;
  expect(outcome(await enter('Ben'))).toBe('429 rate-limited');
  await host.remove(entrantId, 'a test');
  await host.limit(0);
  expect(outcome(await enter('Ben'))).toBe('409 challenge-full');

  const guesses = () =>
    Promise.all([
      api.get('/codes/AAAAAA'),
      api.get('/challenges/AAAAAB'),
      api.get('/challenges/AAAAAC/report'),
      api.post('/challenges/AAAAAE/host/close'),
      api.post('/challenges/AAAAAD/entries', { name: 'Ada' }),
    ]);
  expect((await guesses()).map(outcome)).toEqual(Array(5).fill('404 not-found'));
  await spendAll(stack, lastCaller(stack), 'codes');
  expect((await guesses()).map(outcome)).toEqual(Array(5).fill('429 rate-limited'));

  await spendAll(stack, (await clientOf(stack).account.get()).id, 'creates');
  await expect(clientOf(stack).create(classicGame())).rejects.toMatchObject({ code: 'rate-limited' });
  await expect(clientOf(stack).createChallenge(homework())).rejects.toMatchObject({ code: 'rate-limited' });
}
