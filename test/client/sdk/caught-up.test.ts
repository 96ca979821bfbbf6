// Checking standings whose server recorded a change, and failed before they had followed it.
import { describe, expect, test, vi } from 'vitest';
import { caughtUp } from '../../../client/sdk/caught-up.ts';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { openEmbeddedDatabase } from '../../../infra/local/dynalite/embedded-database.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { databaseError, faithful, startDatabaseProxy } from '../../support/database-proxy.ts';
import { startProxy } from '../../support/proxy.ts';
import { shortLivedServer } from '../../support/scratch.ts';
import { aWeek, enrolled, sit } from '../../support/series.ts';
import { startServer } from '../../support/server.ts';

/** `fail` refuses the writes that it is given a test for, until `mend`. */
async function failingServer(onTestFinished) {
  const database = await openEmbeddedDatabase();
  const proxy = await startDatabaseProxy(database);
  const server = await startServer({ dynamodb: proxy.endpoint });
  onTestFinished(() => server.close().then(proxy.close).then(database.close));
  const fail = (isMeant) => {
    proxy.intercept = async (call) =>
      isMeant(call.input.Item?.json?.S ?? '') ? databaseError(500, 'InternalServerError') : call.forward();
  };
  const mend = () => {
    proxy.intercept = faithful;
  };
  return { client: new Fairwheel({ url: server.url }), fail, mend };
}

/** The job that failed is tried again within seconds. */
const verdictOf = (handle) =>
  vi.waitUntil(() => handle.verify().catch((error) => error.code !== 'busy' && Promise.reject(error)), {
    timeout: 100_000,
  });

describe.concurrent('a check says to try again, and accuses nobody', () => {
  const withName = (name) => ({ status: 'sound', standings: [{ name }] });

  async function expectBusyUntilRenamed(host, id, { fail, mend }) {
    const { version } = await host.refresh();
    fail((json) => JSON.parse(json || '{}').name === 'Polite');
    const renaming = host.rename(id, 'Polite').catch(() => {});
    await vi.waitUntil(async () => (await host.refresh()).version > version, { timeout: 60_000 });
    await expect(host.verify()).rejects.toMatchObject({ code: 'busy' });
    mend();
    await renaming;
    expect(await verdictOf(host)).toMatchObject(withName('Polite'));
  }

  test("while a challenge's standings lack a new name", async ({ onTestFinished }) => {
    const { client, ...database } = await failingServer(onTestFinished);
    const host = await client.createChallenge(homework());
    const { entrantId } = await finish(host, 'Rude', 1);
    await vi.waitUntil(async () => (await host.standings()).standings.length === 1, { timeout: 60_000 });
    await closed(host);
    await expectBusyUntilRenamed(host, entrantId, database);
  });

  test("while a series' standings lack one", async ({ onTestFinished }) => {
    const { client, ...database } = await failingServer(onTestFinished);
    const host = await client.createSeries({ title: '5 Blue' });
    const member = await enrolled(client, host, 'Rude');
    await aWeek(host, [[member, 1]]);
    await expectBusyUntilRenamed(host, member.memberId, database);
  });

  test('while a series has yet to count a challenge that has closed', async ({ onTestFinished }) => {
    const { client, fail, mend } = await failingServer(onTestFinished);
    const host = await client.createSeries({ title: '5 Blue' });
    const week = await host.setChallenge(homework());
    await sit(await enrolled(client, host, 'Ada'), week.id, 1);
    fail((json) => json.includes('ChallengeCounted'));
    await closed(week);
    await expect(host.verify()).rejects.toMatchObject({ code: 'busy' });
    mend();
    expect(await verdictOf(host)).toMatchObject(withName('Ada'));
  });
});

test('a series is sound though a member is renamed between the reading of its log and of its standings', async ({
  onTestFinished,
}) => {
  const server = await shortLivedServer();
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.close);
  const host = await new Fairwheel({ url: server.url }).createSeries({ title: '5 Blue' });
  const member = await enrolled(new Fairwheel({ url: server.url }), host, 'Rude');
  await aWeek(host, [[member, 1]]);
  let renaming = null;
  proxy.onRequest = async ({ path }, pass) => {
    if (path.includes('/standings')) renaming ??= host.rename(member.memberId, 'Polite');
    await renaming;
    return pass();
  };
  const checker = await new Fairwheel({ url: proxy.url }).series(host.id, { token: host.token });
  expect(await checker.verify()).toMatchObject({ status: 'sound', standings: [{ name: 'Polite' }] });
});

test.each([
  [[-9], 'busy'],
  [[-11], 'audited'],
  [[-1, -11], 'audited'],
  [[11], 'audited'],
])('standings that never follow facts from %j minutes away are %s', async (minutes, expected) => {
  vi.useFakeTimers();
  try {
    const behind = minutes.map((each) => new Date(Date.now() + each * 60_000).toISOString());
    const outcome = caughtUp(async () => ({ behind })).then(
      () => 'audited',
      ({ code }) => code,
    );
    await vi.runAllTimersAsync();
    expect(await outcome).toBe(expected);
  } finally {
    vi.useRealTimers();
  }
});
