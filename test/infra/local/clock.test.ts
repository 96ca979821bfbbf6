// The machine's clock is set back, as its owner or a time server may do.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { steadyDate } from '../../../infra/local/clock.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

afterEach(() => vi.useRealTimers());

const setClock = (ms) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
const THINKING_MS = 150;

test("the runtime's clock follows the machine's forwards, never back, and says so once", () => {
  const lines = [];
  const Steady = steadyDate((line) => lines.push(line));
  setClock(3_600_000);
  const ahead = Steady.now();
  expect(ahead).toBeGreaterThanOrEqual(Date.now() - 1_000);
  vi.useRealTimers();
  expect([Steady.now() >= ahead, new Steady().getTime() >= ahead, new Steady(5).getTime()]).toEqual([true, true, 5]);
  expect(lines).toEqual([expect.stringContaining('set back')]);
});

describe('an entry is not played in no time', () => {
  async function enter({ url }) {
    const host = await new Fairwheel({ url }).createChallenge({ title: 'A', puzzles: [{ answer: 'Otter' }] });
    return { host, ...(await host.enter({ name: 'Ada' })) };
  }
  async function secondsToSolve(game, { url }) {
    await sleep(THINKING_MS);
    await game.solve('otter');
    return (await new Fairwheel({ url }).result(game.id)).rounds[0].seconds;
  }

  test('when the clock is set back in the middle of a round', async () => {
    const server = await shortLivedServer();
    const { game } = await enter(server);
    await game.start();
    setClock(-30_000);
    expect(await secondsToSolve(game, server)).toBeGreaterThan(THINKING_MS / 2_000);
  });

  test('when it was set back while the server was off', async () => {
    const data = scratchFolder();
    const first = await startServer({ data });
    const { host, game, token } = await enter(first);
    await game.start();
    await first.close();
    setClock(-3_600_000);
    const server = await shortLivedServer({ data });
    const entry = await new Fairwheel({ url: server.url }).open(game.id, { token });
    expect(await secondsToSolve(entry, server)).toBeGreaterThan(THINKING_MS / 2_000);
    await closed(await new Fairwheel({ url: server.url }).challenge(host.id, host));
    expect((await entry.verify()).status).toBe('sound');
  });
});

test('a challenge that is closed after the clock was set back keeps the rounds that were played before', async () => {
  const data = scratchFolder();
  const first = await startServer({ data });
  const host = await new Fairwheel({ url: first.url }).createChallenge(homework());
  await finish(host, 'Ada', 3);
  await first.close();
  setClock(-30_000);
  const { url } = await shortLivedServer({ data });
  const again = await new Fairwheel({ url }).challenge(host.id, host);
  await closed(again);
  expect((await again.standings()).standings).toMatchObject([{ name: 'Ada', solved: 3 }]);
});

test('a webhook hears of what ends after it was added, though the clock says before', async () => {
  const [server, receiver] = await Promise.all([shortLivedServer(), startReceiver()]);
  setClock(3_600_000);
  await addWebhook(server, receiver.url);
  vi.useRealTimers();
  await (await apiAt(server.url).create(classicGame())).play('host/end');
  await (await new Fairwheel({ url: server.url }).createChallenge({ title: 'A' })).close();
  await eventually(() => receiver.heard).toHaveLength(2);
});
