import { describe, expect, test } from 'vitest';
import { TIMING } from '../../../client/sdk/timing.ts';
import { homework } from '../../support/challenges.ts';
import { STALL } from '../../support/proxy.ts';
import { CLASSIC, NEVER, until, useRig } from './rig.ts';

const rig = useRig();

describe("a challenge's watch", () => {
  /** A host with a direct line, and a phone that watches through the proxy and asks only when it is told to. */
  async function watched(host, token) {
    for (const wait of Object.keys(TIMING.room)) TIMING.room[wait] = NEVER;
    host ??= await rig.direct.createChallenge(homework({ pace: 'host' }));
    const phone = await rig.client.challenge(host.id, { token });
    const seen = rig.watch(phone);
    await until(() => expect(seen.watcher.connection).toBe('live'));
    return { host, phone, seen, phases: () => seen.updates.map(({ live }) => live.phase) };
  }

  test('is not taken back by a reply that a push has overtaken', async () => {
    const { host, phone, seen, phases } = await watched();
    rig.proxy.script(host.id, async (pass) => {
      const stale = await pass();
      await host.next(1);
      await until(() => expect(phases()).toEqual(['playing']));
      return stale;
    });
    await seen.watcher.catchUp();
    expect([phases(), phone.challenge.version]).toEqual([['playing'], 2]);
  });

  test('does not reopen a puzzle that time ended within one version', async () => {
    const { host, seen, phases } = await watched();
    await host.next(1);
    await until(() => expect(phases()).toEqual(['playing']));
    rig.proxy.script(host.id, async (pass) => {
      const reply = await pass();
      reply.body.challenge.live.phase = 'between';
      return reply;
    });
    await seen.watcher.catchUp();
    await seen.watcher.catchUp();
    expect(phases()).toEqual(['playing', 'between']);
  });

  test('gives up a read that stalls, and asks again', async () => {
    const { host, seen, phases } = await watched();
    rig.proxy.onPush = (message, send) => message.type === 'challenge' || send(message);
    await host.next(1);
    rig.proxy.onRequest = () => STALL;
    TIMING.room.reply = 20;
    const stalled = seen.watcher.catchUp();
    Object.assign(TIMING.room, { reply: NEVER, live: 20 });
    await stalled;
    rig.proxy.onRequest = (_, pass) => pass();
    await until(() => expect(phases()).toEqual(['playing']));
    await until(() => expect(seen.connections).toEqual(['live', 'offline', 'live']));
  });

  test('stops, and says why, once the challenge is gone', async () => {
    const { seen } = await watched();
    rig.proxy.onRequest = (_, pass) => pass({ path: `/challenges/${'0'.repeat(32)}` });
    await seen.watcher.catchUp();
    expect(seen).toMatchObject({ errors: [{ code: 'not-found' }], connections: ['live', 'stopped'] });
  });

  test('stops, and says why, once its token no longer works', async () => {
    const series = await rig.direct.createSeries({ title: '5B' });
    const { memberId, token } = await series.addMember({ name: 'Ada' });
    const { seen } = await watched(await series.setChallenge(homework({ pace: 'host' })), token);
    await series.remove(memberId);
    await seen.watcher.catchUp();
    expect(seen).toMatchObject({ errors: [{ code: 'unauthorized' }], connections: ['live', 'stopped'] });
  });
});

test("onReply tells of the handle's own commits and refreshes until it is stopped, and opens no socket", async () => {
  const { host } = await rig.client.create(CLASSIC);
  const other = await rig.direct.open(host.id, { token: host.token });
  const heard = [];
  const stop = host.onReply((update) => heard.push(update?.commit.version ?? null));
  await host.pass();
  await other.refresh();
  await other.pass();
  await host.refresh();
  stop();
  await host.pass();
  expect([heard, rig.proxy.connections]).toEqual([[2, null], 0]);
});
