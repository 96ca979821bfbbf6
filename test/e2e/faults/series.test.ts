// A daily puzzle that loses its database at each write of a day's turning over and adding up, one write a day.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { databaseError, faithful, startDatabaseProxy } from '../../support/database-proxy.ts';
import { serverAt } from '../../support/moving-clock.ts';
import { sharedDatabase } from '../../support/scratch.ts';
import { enrolled, sit } from '../../support/series.ts';

const OWN_ROWS = /^(series|set|code|challenge|added-up|periods|totals|slots|marks|solved-in)#/;
const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
const MOST_DAYS = 60;
const FIRST = Date.parse('2027-01-20T00:00:00Z');
const answerOn = (day) => `DAY ${'ABCDEFGH'[day >> 3]}${'ABCDEFGH'[day & 7]}`;

/** Lets so many writes through, and then answers nothing, as if the function had died. Returns whether it came to that. */
function dieAfter(proxy, allowed) {
  let writes = 0;
  proxy.intercept = async (call) => {
    const { pk, gameId } = call.input.Item ?? call.input.Key ?? {};
    if (/Put|Delete/.test(call.operation) && OWN_ROWS.test((pk ?? gameId)?.S)) writes++;
    return writes > allowed ? databaseError(400, 'ValidationException') : call.forward();
  };
  return () => writes > allowed;
}

test('each day has one challenge, and the totals are those of the sealed challenges', async () => {
  const proxy = await startDatabaseProxy(await sharedDatabase());
  onTestFinished(proxy.close);
  const { server, at } = await serverAt(FIRST + MINUTE_MS, { dynamodb: proxy.endpoint });
  const client = new Fairwheel({ url: server.url });
  const host = await client.createSeries({
    title: 'Daily',
    schedule: { every: 'day', at: '00:00', startsOn: '2027-01-01' },
    puzzles: Array.from({ length: MOST_DAYS + 1 }, (_, day) => ({ answer: answerOn(day) })),
  });
  const [ada, ben] = [await enrolled(client, host, 'Ada'), await enrolled(client, host, 'Ben')];
  const isThrough = async (days) =>
    (await host.refresh()).challenges === days + 1 &&
    (await ada.series.standings()).asOf &&
    (await ada.series.standings()).you?.played === days;

  let days = 0;
  for (let hasDied = true; hasDied; ) {
    expect(days).toBeLessThan(MOST_DAYS);
    const [today] = (await host.refresh()).open;
    await Promise.all([sit(ada, today, 1, [answerOn(days)]), sit(ben, today, days % 2, [answerOn(days)])]);
    const isDead = dieAfter(proxy, days++);
    await at(FIRST + days * DAY_MS + 1_000);
    await vi.waitUntil(async () => isDead() || (await isThrough(days).catch(() => false)), {
      timeout: 100_000,
      interval: 50,
    });
    await sleep(100);
    hasDied = isDead();
    proxy.intercept = faithful;
    // A try that died is tried again once its time is up.
    for (let minutes = 0; !(await isThrough(days)); minutes++) {
      expect(minutes).toBeLessThan(600);
      await at(Date.now() + MINUTE_MS).then(() => sleep(300));
    }
  }

  expect(days).toBeGreaterThan(20);
  const { challenges } = await host.challenges({ limit: 50 });
  expect(challenges.map(({ closesAt }) => (Date.parse(closesAt) - FIRST) / DAY_MS)).toEqual(
    challenges.map(({ number }) => number),
  );
  for (const period of ['all', '2027-01', '2027-02', '2027-W05'])
    expect((await host.verify({ period })).status, period).toBe('sound');
  expect((await host.standings()).standings).toMatchObject([
    { name: 'Ada', solved: days },
    { name: 'Ben', played: days, solved: days >> 1 },
  ]);
  expect([await ada.series.me(), await ben.series.me()]).toMatchObject([{ streak: days }, { bestStreak: 1 }]);
  expect((await host.report()).members.map(({ results }) => results.length)).toEqual([days, days]);
});
