import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { TIMING } from '../../../client/sdk/timing.ts';
import { CUT, resealed } from '../../support/proxy.ts';
import { seededRandom } from '../../support/random-play.ts';
import { CLASSIC, NEVER, pollEvery, until, useRig } from './rig.ts';

const rig = useRig();

/** A host with a direct line, and a spectator who is watching through the proxy. */
async function watched(options = CLASSIC, connection = 'live', watchOptions = {}) {
  const { host, players } = await rig.direct.create(options);
  const spectator = await rig.client.open(host.id);
  const seen = rig.watch(spectator, watchOptions);
  await until(() => expect(seen.watcher.connection).toBe(connection));
  return { host, players, spectator, seen };
}

function dropPushes(isLost = () => true) {
  rig.proxy.onPush = (message, send) => (message.type === 'commit' && isLost(message.commit)) || send(message);
}

async function expectCaughtUp(seen, host, after = 1) {
  const truth = await rig.truth(host.id, after);
  await until(() => expect(seen.versions()).toEqual(truth.map(({ commit }) => commit.version)));
  expect(seen.updates).toMatchObject(truth);
}

/** What was asked about a game in the time that another game's watcher took to poll three times. */
async function askedFromNowOn({ id }) {
  const { host } = await watched();
  const polls = () => rig.proxy.sentTo(`${host.id}/history`).length;
  await until(() => expect(polls()).toBeGreaterThan(0));
  rig.proxy.requests.length = 0;
  await until(() => expect(polls()).toBeGreaterThan(2));
  return rig.proxy.requests.filter(({ path }) => path.includes(id));
}

async function passes(host, count) {
  for (let n = 0; n < count; n++) await host.pass();
}

describe('watch', () => {
  test('gives pushed commits, and asks for nothing while none is missing', async () => {
    TIMING.gap = NEVER;
    const { host, spectator, seen } = await watched();
    await passes(host, 3);
    await expectCaughtUp(seen, host);
    expect([spectator.game, spectator.receipts]).toEqual([host.game, host.receipts]);
    expect(rig.proxy.requests).toHaveLength(1);
  });

  test("gives the handle's own move before the move resolves, and not again when it is pushed", async () => {
    const { host } = await rig.client.create(CLASSIC);
    const seen = rig.watch(host);
    await until(() => expect(seen.watcher.connection).toBe('live'));
    const held = [];
    // The push of the game's first commit may still be on its way.
    rig.proxy.onPush = (message, send) => message.commit.version === 1 || held.push(() => send(message));
    await host.pass();
    expect(seen.versions()).toEqual([2]);
    await (await rig.direct.open(host.id, { token: host.token })).pass();
    await until(() => expect(held).toHaveLength(2));
    for (const release of held) release();
    await expectCaughtUp(seen, host);
  });

  test('fills a gap from the history', async () => {
    const { host, seen } = await watched();
    dropPushes(({ version }) => version === 2);
    await passes(host, 2);
    await expectCaughtUp(seen, host);
  });

  test('notices a lost last message by polling', async () => {
    pollEvery(50, NEVER);
    const { host, seen } = await watched();
    dropPushes();
    await host.end();
    await expectCaughtUp(seen, host);
  });

  test('catches up when asked, with one request a page and not one a commit', async () => {
    const { host, seen } = await watched();
    await host.pass();
    await expectCaughtUp(seen, host);
    dropPushes();
    await passes(host, 12);
    await seen.watcher.catchUp();
    expect(seen.updates).toMatchObject(await rig.truth(host.id, 1));
    expect(rig.proxy.requests).toHaveLength(3);
  });

  test('can begin at the start of the game', async () => {
    const { host } = await rig.client.create(CLASSIC);
    await passes(host, 3);
    await expectCaughtUp(rig.watch(host, { after: 0 }), host, 0);
  });

  test('reconnects, and catches up on what happened meanwhile', async () => {
    const { host, seen } = await watched();
    rig.proxy.refusesSockets = true;
    rig.proxy.cutSockets();
    await passes(host, 2);
    rig.proxy.refusesSockets = false;
    await expectCaughtUp(seen, host);
    await until(() => expect(seen.connections).toEqual(['live', 'polling', 'live']));
  });

  test('polls where there is no socket, and outlasts a time with no server', async () => {
    pollEvery(NEVER, 20);
    rig.proxy.refusesSockets = true;
    const { host, seen } = await watched(CLASSIC, 'polling');
    rig.proxy.onRequest = () => CUT;
    await until(() => expect(seen.watcher.connection).toBe('offline'));
    await passes(host, 4);
    rig.proxy.onRequest = (_, pass) => pass();
    await expectCaughtUp(seen, host);
    await until(() => expect(seen.connections).toEqual(['polling', 'offline', 'polling']));
  });

  test('pings an idle socket, and replaces one that has gone silent', async () => {
    TIMING.ping = 20;
    await watched();
    await until(() => expect(rig.proxy.asked.filter(({ action }) => action === 'ping').length).toBeGreaterThan(2));
    expect(rig.proxy.connections).toBe(1);
    // The ping under way has the long wait, so it gets its pong. The next has the short one, and gets none.
    rig.proxy.onPush = (lastPong, forward) => {
      if (lastPong.type !== 'pong') return forward(lastPong);
      TIMING.socketReply = 200;
      rig.proxy.onPush = (message, send) => message.type === 'pong' || send(message);
      forward(lastPong);
    };
    await until(() => expect(rig.proxy.connections).toBeGreaterThan(1));
  });

  test('fetches the game where the history has an event that it does not know', async () => {
    const { host } = await rig.direct.create(CLASSIC);
    await passes(host, 4);
    const real = await rig.direct.history(host.id);
    const commits = real.slice(0, 3);
    for (const { events, ...commit } of real.slice(3)) {
      commits.push(resealed(commit, { events: [{ type: 'Confetti' }, ...events], prev: commits.at(-1).hash }));
    }
    rig.proxy.refusesSockets = true;
    rig.proxy.onRequest = ({ path }, pass) => {
      const after = /after=(\d+)/.exec(path)?.[1];
      if (after !== undefined) return { status: 200, body: { commits: commits.slice(after), next: null } };
      return pass(path.includes('?') ? {} : { path: `${path}?version=1` });
    };
    const seen = rig.watch(await rig.client.open(host.id));
    await seen.watcher.catchUp();
    expect(seen.updates.map(({ game }) => game)).toEqual((await rig.truth(host.id, 1)).map(({ game }) => game));
    expect(rig.proxy.requests.flatMap(({ path }) => /version=(\d+)/.exec(path)?.[1] ?? [])).toEqual(['4', '5']);
  });

  test.each([
    ['a wrong hash', (commit) => ({ ...commit, events: [] })],
    ['a broken chain', (commit) => resealed(commit, { prev: 'f'.repeat(64) })],
    ['something that is no commit', () => null],
  ])('stops at %s', async (_, forge) => {
    const { host, seen } = await watched();
    rig.proxy.onPush = (message, send) => send({ ...message, commit: forge(message.commit) });
    await host.pass();
    await until(() => expect(seen.errors).toMatchObject([{ code: 'bad-commit' }]));
    expect([seen.updates, seen.watcher.connection]).toEqual([[], 'stopped']);
  });

  test('stops when the game is gone', async () => {
    const { seen } = await watched();
    rig.proxy.onRequest = (_, pass) => pass({ path: `/games/${'0'.repeat(32)}/history` });
    await seen.watcher.catchUp();
    expect(seen.errors).toMatchObject([{ code: 'not-found' }]);
  });

  test('says and asks nothing once stopped', async () => {
    pollEvery(10, 10);
    const { host, seen } = await watched();
    seen.watcher.stop();
    await host.pass();
    await seen.watcher.catchUp();
    expect(await askedFromNowOn(host)).toEqual([]);
    expect([seen.updates, rig.proxy.asked.filter(({ gameId }) => gameId === host.id).length]).toEqual([[], 1]);
  });

  test('goes on after the end, so that a player follows the rematch', async () => {
    const { host, players } = await rig.direct.create(CLASSIC);
    const ada = await rig.client.open(host.id, { token: players[0].token });
    const seen = rig.watch(ada);
    await host.end();
    const next = await host.rematch();
    await until(() => expect(seen.updates.at(-1)?.game.rematch).toBe(next.host.id));
    expect((await (await ada.followRematch()).spin()).commit.gameId).toBe(next.host.id);
  });
});

describe("with the server's timers dead", () => {
  test('watch calls timeout, and goes quiet when the game comes to rest', async () => {
    rig.stream.deliveries = () => [];
    TIMING.overdue = { wait: 10, spread: 10 };
    pollEvery(200, 200, { live: NEVER, polling: NEVER });
    const { host } = await rig.direct.create({ ...CLASSIC, players: ['Ada'], rules: { turnSeconds: 0.05 } });
    const seen = rig.watch(await rig.client.open(host.id));
    await until(() => expect(seen.updates.at(-1)?.game.paused).toBe('resting'));
    expect(rig.proxy.sentTo('/timeout')).toHaveLength(2);
    expect(await askedFromNowOn(host)).toEqual([]);
  });

  test("a deadline is judged by the server's clock, not this machine's", async () => {
    TIMING.overdue = { wait: 0, spread: 0 };
    const { host } = await rig.direct.create({ ...CLASSIC, rules: { turnSeconds: 600 } });
    rig.proxy.script(host.id, async (pass) => {
      const { status, body } = await pass();
      return { status, body: { ...body, now: new Date(Date.now() + 3_600_000).toISOString() } };
    });
    const seen = rig.watch(await rig.client.open(host.id));
    await until(() => expect(rig.proxy.sentTo('/timeout').length).toBeGreaterThan(1));
    expect(seen.errors).toEqual([]);
  });
});

test.each([1, 2])(
  'through repeats, shuffles, drops and cuts, every watcher has the exact game (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const deliveries = () => Array.from({ length: [0, 1, 1, 2, 3][random(5)] }, () => random(120));
    rig.stream.deliveries = deliveries;
    rig.proxy.onPush = (message, send) => {
      for (const delay of message.type === 'commit' ? deliveries() : [0]) setTimeout(() => send(message), delay);
    };
    rig.proxy.onRequest = ({ method }, pass) => (method === 'GET' && random(12) === 0 ? CUT : pass());
    pollEvery(400, 200);

    const rules = { rounds: 1, tossUps: 1, tileSeconds: 600, buzzSeconds: 600, bonusSeconds: 600 };
    const { host } = await rig.client.create({ mode: 'show', players: ['Ada', 'Grace', 'Edsger'], rules });
    const handles = [host];
    for (let n = 0; n < 5; n++) handles.push(await rig.client.open(host.id));
    const watching = handles.map((handle) => rig.watch(handle));
    const anyOf = (items) => items[random(items.length)];
    const moves = {
      spin: () => host.spin(),
      guess: () => host.guess(anyOf(host.game.alphabet.letters)),
      vowel: () => host.vowel(anyOf(host.game.alphabet.vowels)),
      solve: async () => host.solve(random(6) ? 'not this' : (await host.peek()).answer),
      pass: () => host.pass(),
      buzz: () => host.buzz(random(3)),
    };
    while (host.game.version < 40 && host.game.status === 'playing') {
      if (random(8) === 0) rig.proxy.cutSockets();
      await moves[anyOf(host.game.actions)]().catch((error) => expect([409, 422]).toContain(error.status));
    }
    if (host.game.status !== 'ended') await host.end();

    const truth = await rig.truth(host.id, 1);
    await until(() => expect(watching.map(({ updates }) => updates.length)).toEqual(handles.map(() => truth.length)));
    for (const { updates, errors } of watching) expect([updates, errors]).toMatchObject([truth, []]);
    for (const { game } of handles) expect(game).toEqual(truth.at(-1).game);
  },
);

describe('a vigilant watcher', () => {
  const vigilant = (isVigilant = () => true) => watched(CLASSIC, 'live', { isVigilant });
  const pings = () => rig.proxy.asked.filter(({ action }) => action === 'ping').length;

  test('pings a quiet socket, and makes no request while it is answered', async () => {
    const { seen } = await vigilant();
    await until(() => expect(pings()).toBeGreaterThan(2));
    expect([rig.proxy.requests.length, seen.connections]).toEqual([1, ['live']]);
  });

  test('is offline once neither its socket nor the history answers, and live again when they do', async () => {
    TIMING.vigil.pong = 20;
    TIMING.vigil.reply = 20;
    let comeBack = () => {};
    const isBack = new Promise((resolve) => {
      comeBack = resolve;
    });
    rig.proxy.onPush = (message, send) => message.type === 'pong' || send(message);
    rig.proxy.onRequest = ({ path }, pass) => (path.includes('history') ? isBack.then(() => pass()) : pass());
    const { host } = await rig.direct.create(CLASSIC);
    const seen = rig.watch(await rig.client.open(host.id), { isVigilant: () => true });
    await until(() => expect(seen.connections).toEqual(['live', 'offline']));
    comeBack();
    await until(() => expect(seen.watcher.connection).toBe('live'));
  });

  test('is not offline on a slow link, where catching up takes many requests and each is answered', async () => {
    Object.assign(TIMING.vigil, { quiet: NEVER, reply: 1_500 });
    rig.proxy.onPush = (message, send) => message.type === 'commit' || send(message);
    const { host, seen } = await vigilant();
    for (const amount of [1, 2]) await host.adjust({ seat: 0, amount, reason: 'A gift' });
    rig.proxy.onRequest = (_, pass) => sleep(550).then(() => pass());
    await seen.watcher.catchUp();
    expect([seen.versions(), seen.connections]).toEqual([[2, 3], ['live']]);
  });

  test.each([
    ['while it is told not to', false, NEVER],
    ['once the game has long been still', true, 0],
  ])('sends no ping %s', async (_, isVigilant, still) => {
    TIMING.vigil.still = still;
    const { host } = await vigilant(() => isVigilant);
    pollEvery(30, 30);
    await askedFromNowOn(host);
    expect(pings()).toBe(0);
  });
});
