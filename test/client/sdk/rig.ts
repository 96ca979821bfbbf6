// One real server for a file of tests, and for each test a fresh proxy and the SDK's waits cut short.
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { TIMING } from '../../../client/sdk/timing.ts';
import { faultyStream } from '../../support/faulty-stream.ts';
import { startProxy } from '../../support/proxy.ts';
import { startServer } from '../../support/server.ts';

export const NEVER = 1e9;

export const CLASSIC = {
  mode: 'classic',
  players: ['Ada', 'Grace'],
  puzzles: [{ answer: 'AP COMPUTER SCIENCE' }, { answer: 'STAR WARS' }],
  rules: { wheel: [200] },
};

export function pollEvery(live, polling, atRest = {}) {
  const range = (ms, resting = ms) => ({ active: [ms, ms], atRest: [resting, resting] });
  TIMING.poll = { live: range(live, atRest.live), polling: range(polling, atRest.polling) };
}

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** `client` goes through the proxy and `direct` does not. Nothing polls or calls `timeout` unless a test asks. */
export function useRig(options = {}) {
  const watchers = [];
  const rig = {
    stream: faultyStream,
    /** Watches a handle until the test ends, and keeps all that it is told. */
    watch(handle, watchOptions = {}) {
      const log = { updates: [], connections: [], errors: [] };
      const watcher = handle.watch((update) => log.updates.push(update), {
        onConnection: (connection) => log.connections.push(connection),
        onError: (error) => log.errors.push(error),
        ...watchOptions,
      });
      watchers.push(watcher);
      return { ...log, watcher, versions: () => log.updates.map(({ commit }) => commit.version) };
    },
    /** What a watcher that began after this version must have been told, from the server's own mouth. */
    async truth(id, after) {
      const updates = [];
      for (const commit of await rig.direct.history(id, after)) {
        updates.push({ commit, game: await rig.direct.game(id, commit.version) });
      }
      return updates;
    },
  };
  beforeAll(async () => {
    rig.server = await startServer(options);
    rig.direct = new Fairwheel({ url: rig.server.url, createKey: options.createKey });
  });
  afterAll(() => rig.server.close());
  beforeEach(async () => {
    const quick = { first: 5, longest: 40 };
    Object.assign(TIMING, { stall: 60_000, socketReply: 60_000, ping: NEVER, gap: 20, retry: quick, reconnect: quick });
    TIMING.vigil = { quiet: 20, pong: NEVER, reply: NEVER, still: NEVER };
    TIMING.overdue = { wait: NEVER, spread: 0 };
    pollEvery(NEVER, NEVER);
    faultyStream.deliveries = () => [0];
    rig.proxy = await startProxy(rig.server.url);
    rig.client = new Fairwheel({ url: rig.proxy.url, createKey: options.createKey });
  });
  afterEach(async () => {
    for (const watcher of watchers.splice(0)) watcher.stop();
    await rig.proxy.close();
  });
  return rig;
}
