// A live challenge through the API and the SDK, on a clock that the test moves.
import { expect, onTestFinished, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { closed, homework, WORDS } from '../../support/challenges.ts';
import { serverAt } from '../../support/moving-clock.ts';

async function room(names, terms) {
  const { server, at } = await serverAt('2027-03-01T09:00:00Z');
  const client = new Fairwheel({ url: server.url });
  const host = await client.createChallenge(homework({ pace: 'host', roundSeconds: 60, ...terms }));
  const door = await client.challenge(host.id);
  async function arrives(name) {
    const entered = await door.enter({ name });
    return { ...entered, own: await client.challenge(host.id, { token: entered.token }) };
  }
  const phones = [];
  for (const name of names) phones.push(await arrives(name));
  /** Opens a puzzle, deals it to these phones, and lets the countdown pass. */
  async function open(number, to = phones) {
    const { live } = await host.next(number);
    for (const { game } of to) await game.next();
    await at(Date.parse(live.startsAt) + 1_000);
  }
  return { server, client, host, phones, arrives, open, at };
}

const table = ({ standings }) =>
  standings.map(({ rank, name, solved, previousRank }) => [rank, name, solved, previousRank]);
const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    ({ reason }) => reason,
  );

test('a room plays each puzzle at once, is ranked between them, and is then a closed challenge like any other', async () => {
  const { host, phones, arrives, open } = await room(['Ada', 'Ben']);
  const [ada, ben] = phones;
  expect(host.challenge.live).toMatchObject({ phase: 'lobby', number: 0, board: null, answer: null });

  await open(1);
  await ada.game.solve(WORDS[0]);
  expect((await host.refresh()).live).toMatchObject({ phase: 'playing', number: 1, finished: 1, answer: null });
  const inPlay = (await host.report()).entrants.map(({ name, inPlay }) => [name, inPlay]);
  expect(Object.fromEntries(inPlay)).toEqual({ Ada: undefined, Ben: 0 });
  expect(JSON.stringify(await ben.own.refresh())).not.toContain(WORDS[0]);
  expect((await host.reveal(1)).live).toMatchObject({ phase: 'between', answer: WORDS[0] });
  expect(table(await host.standings())).toEqual([
    [1, 'Ada', 1, null],
    [2, 'Ben', 0, null],
  ]);
  expect((await ben.own.standings({ limit: 1 })).you).toMatchObject({ rank: 2, ahead: { name: 'Ada', solved: 1 } });

  const cy = await arrives('Cy');
  for (const number of [2, 3]) {
    await open(number, [ben, cy]);
    await ben.game.solve(WORDS[number - 1]);
    await host.reveal(number);
  }
  const last = table(await host.standings());
  expect(last.map(([rank, name, solved]) => [rank, name, solved])).toEqual([
    [1, 'Ben', 2],
    [2, 'Ada', 1],
    [3, 'Cy', 0],
  ]);

  await closed(host);
  expect(table(await host.standings()).map((row) => row.slice(0, 3))).toEqual(last.map((row) => row.slice(0, 3)));
  expect(await host.verify()).toMatchObject({ status: 'sound', entries: 3, rulings: [{ type: 'ClosingBegan' }] });
  expect((await host.report()).puzzles.map(({ played, solved }) => [played, solved])).toEqual([
    [2, 1],
    [2, 1],
    [2, 1],
  ]);
  expect((await cy.game.result()).rounds.map(({ answer }) => answer)).toEqual(WORDS.slice(1));
});

test('the report counts a round that its puzzle outlasted at once, as the close comes to record it', async () => {
  const {
    host,
    phones: [ada],
    open,
  } = await room(['Ada']);
  await open(1);
  await ada.game.solve('wrong');
  await host.reveal(1);
  const report = await host.report();
  expect(report.entrants).toMatchObject([{ played: 1, puzzles: [{ puzzle: 0, solved: false, misses: 1 }] }]);
  expect(report.entrants[0]).not.toHaveProperty('inPlay');
  expect((await host.standings()).standings).toMatchObject([{ played: 1, seconds: report.entrants[0].seconds }]);
  await closed(host);
  expect(await host.report()).toEqual({ ...report, entrants: [{ ...report.entrants[0], status: 'finished' }] });
});

test('a full room may be at one address, unless its host says otherwise', async () => {
  const { client, host } = await room([]);
  expect(host.challenge).toMatchObject({ maxEntrants: 300, perAddress: 300 });
  expect((await client.createChallenge(homework({ pace: 'host', perAddress: 5 }))).challenge.perAddress).toBe(5);
});

test('presses of Next from two windows open one puzzle', async () => {
  const { client, host } = await room([]);
  const other = await client.challenge(host.id, { token: host.token });
  const replies = await Promise.all([host.next(1), other.next(1), host.next(1)]);
  expect(replies.map(({ version, live }) => [version, live.number])).toEqual([
    [2, 1],
    [2, 1],
    [2, 1],
  ]);
  expect(await refusal(host.next(2))).toBe('puzzle-still-open');
});

test('a solve is late once the answer can be read', async () => {
  const {
    host,
    phones: [ada],
    open,
  } = await room(['Ada']);
  await open(1);
  const { commit } = await ada.game.solve((await host.reveal(1)).live.answer);
  expect(commit.command).toEqual({ type: 'solve', late: true });
  expect((await ada.own.standings()).you).toMatchObject({ solved: 0, played: 1 });
});

test('a puzzle that nobody ends is ended at its time, and its answer shown', async () => {
  const { host, open, at } = await room(['Ada']);
  await open(1);
  const { endsAt } = host.challenge.live;
  await at(Date.parse(endsAt) + 2_000);
  await vi.waitFor(async () => expect((await host.refresh()).live.answer).toBe(WORDS[0]), 20_000);
  expect(host.challenge.live).toMatchObject({ phase: 'between', endsAt });
  expect((await host.standings()).standings).toMatchObject([{ name: 'Ada', solved: 0, seconds: 60 }]);
});

test('a removed entrant is neither counted as finished, ranked nor dealt to, and a rename shows at once', async () => {
  const {
    host,
    phones: [ada, ben],
    open,
  } = await room(['Ada', 'Ben']);
  await open(1);
  for (const { game } of [ada, ben]) await game.solve(WORDS[0]);
  await host.reveal(1);
  await host.rename(ben.entrantId, 'Benjamin');
  expect((await host.remove(ada.entrantId, 'Rude')).live.finished).toBe(1);
  expect(table(await host.standings())).toEqual([[1, 'Benjamin', 1, null]]);
  await host.next(2);
  await expect(ada.game.next()).rejects.toThrow();
  expect((await ada.game.refresh()).status).toBe('ended');
});

test('a watcher is pushed each change of phase, and nothing for a move', async () => {
  const {
    server,
    host,
    phones: [ada],
    open,
  } = await room(['Ada']);
  const { default: WebSocket } = await import('ws');
  const { socketUrl } = await (await fetch(`${server.url}/challenges/${host.id}`)).json();
  const socket = new WebSocket(socketUrl);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('open', () => socket.send(JSON.stringify({ action: 'subscribe', challengeId: host.id })));
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  await vi.waitFor(() => expect(heard).toEqual([{ type: 'subscribed', challengeId: host.id, version: 1 }]), 20_000);
  await open(1);
  await ada.game.solve(WORDS[0]);
  await host.reveal(1);
  await closed(host);
  await vi.waitFor(() => expect(heard.at(-1).challenge.status).toBe('closed'), 20_000);
  expect(heard.slice(1).map(({ challenge: { status, live } }) => [status, live.phase, live.answer])).toEqual([
    ['open', 'playing', null],
    ['open', 'between', WORDS[0]],
    ['closing', 'between', WORDS[0]],
    ['closed', 'between', WORDS[0]],
  ]);
});

test.each([
  ['with a socket', 'live'],
  ['without one', 'polling'],
])("the SDK's watch follows the room %s", async (_, connection) => {
  const {
    host,
    phones: [ada],
  } = await room(['Ada']);
  if (connection === 'polling')
    vi.stubGlobal(
      'WebSocket',
      class {
        constructor() {
          throw new Error('Blocked');
        }
      },
    );
  onTestFinished(() => vi.unstubAllGlobals());
  const phases = [];
  const watcher = ada.own.watch(({ live }) => phases.push(live.phase));
  onTestFinished(() => watcher.stop());
  await vi.waitFor(() => expect(watcher.connection).toBe(connection), 20_000);
  await host.next(1);
  await vi.waitFor(() => expect(phases).toEqual(['playing']), 20_000);
  await host.reveal(1);
  await vi.waitFor(() => expect(phases).toEqual(['playing', 'between']), 20_000);
});

test("a class's pupils need no name, and its gradebook gets the result", async () => {
  const { client, at } = await room([]);
  const series = await client.createSeries({ title: '5B' });
  const { token } = await series.addMember({ name: 'Ada' });
  const host = await series.setChallenge(homework({ pace: 'host' }));
  const { game } = await (await client.challenge(host.id, { token })).enter();
  const { live } = await host.next(1);
  await game.next();
  await at(Date.parse(live.startsAt) + 1_000);
  await game.solve(WORDS[0]);
  await closed(host);
  await vi.waitFor(
    async () => expect((await series.standings()).standings).toMatchObject([{ name: 'Ada', solved: 1 }]),
    20_000,
  );
  // It closed after one puzzle of three, and is marked out of that one.
  expect(await series.report()).toMatchObject({ challenges: [{ rounds: 1 }], members: [{ results: [{ rounds: 1 }] }] });
  expect((await host.report()).entrants).toMatchObject([{ status: 'finished' }]);
  expect(await series.verify()).toMatchObject({ status: 'sound' });
});

test("a class's room does without the pause that its homework has, and takes no limit on strangers", async () => {
  const { client } = await room([]);
  const series = await client.createSeries({ title: '5B', rules: { leadSeconds: 6 } });
  const host = await series.setChallenge(homework({ pace: 'host' }));
  expect(await refusal(host.limit(0))).toBe('series-has-no-strangers');
  expect(host.challenge.rules.leadSeconds).toBe(0);
});

test.each([
  [{ order: 'shuffled' }, 'not-with-live'],
  [{ reveal: 'at-once' }, 'not-with-live'],
  [{ maxEntrants: 301 }, 'room-too-large'],
  [{ rules: { turnSeconds: 10 } }, 'one-live-clock'],
  [{ rules: { leadSeconds: 10 } }, 'one-live-clock'],
  [{ pace: 'own' }, 'needs-live'],
])('%j is refused', async (terms, reason) => {
  expect(await refusal(room([], terms))).toBe(reason);
});
