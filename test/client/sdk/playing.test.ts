import { describe, expect, test } from 'vitest';
import { Fairwheel, FairwheelError } from '../../../client/sdk/index.ts';
import { untilPast } from '../../support/clock.ts';
import { CLASSIC, useRig } from './rig.ts';

const rig = useRig({ createKey: 'a-create-key-for-tests' });

describe('a handle', () => {
  test('plays a game to its end, and verifies it against its receipts', async () => {
    const { host, players, code } = await rig.client.create(CLASSIC);
    expect([host.role, host.seat, code]).toEqual(['host', null, null]);
    const ada = await rig.client.open(host.id, { token: players[0].token });
    expect([ada.role, ada.seat]).toEqual(['player', 0]);
    await ada.spin();
    expect((await ada.guess('c')).game.board).toBe('__ C_______ _C___C_');
    await ada.vowel('e');
    await ada.solve('ap computer science');
    expect(ada.game.players[0].winnings).toBe(350);
    const history = await rig.direct.history(host.id);
    expect(ada.receipts).toEqual(
      history.map(({ version, hash }) => ({ version, hash, signature: expect.any(String) })),
    );
    expect(await ada.verify()).toMatchObject({
      status: 'sound',
      receipts: history.map(({ version, hash }) => ({ version, hash })),
    });
  });

  test('keys every command, and aims only turn moves', async () => {
    const { host } = await rig.client.create({ ...CLASSIC, players: undefined, teams: ['Red', 'Blue'] });
    await rig.client.join(host.id, { seat: 1 });
    await host.start();
    await host.pass();
    await host.spin();
    await host.guess('c');
    await host.spin();
    const show = await rig.client.create({ mode: 'show', players: ['Ada', 'Grace'], rules: { tileSeconds: 600 } });
    await show.host.buzz(1);
    const entropy = expect.stringMatching(/^[\da-f]{32}$/);
    expect(rig.proxy.requests.filter(({ path }) => path !== '/games').map(({ body }) => body)).toEqual([
      { seat: 1 },
      {},
      { seat: 0, expectedVersion: 3 },
      { seat: 1, expectedVersion: 4, entropy },
      { seat: 1, expectedVersion: 5, letter: 'c' },
      { seat: 1, expectedVersion: 6, entropy },
      { seat: 1, puzzle: 0 },
    ]);
    expect(new Set(rig.proxy.requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(9);
    expect(new Set(rig.proxy.sentTo('/spin').map(({ body }) => body.entropy)).size).toBe(2);
  });

  test('makes every ruling', async () => {
    const { host, code } = await rig.client.create({ ...CLASSIC, players: undefined, rules: { botSeconds: 600 } });
    const ada = await rig.client.join(` ${code.toLowerCase()} `, { name: 'Ada' });
    await rig.client.join(code, { name: 'Grace' });
    const rulings = {
      PlayerJoined: () => host.addBot('easy'),
      GameStarted: () => host.start(),
      GameUnlocked: () => host.unlock(),
      GameLocked: () => host.lock(),
      GamePaused: () => host.pause(),
      GameResumed: () => host.resume(),
      TurnGiven: () => host.giveTurn(1),
      BankAdjusted: () => host.adjust({ seat: 1, amount: 50, reason: 'a slip' }),
      PlayerLeft: () => ada.leave(),
      PlayerRemoved: () => host.remove(2),
      PuzzleSkipped: () => host.skip(),
    };
    for (const [type, rule] of Object.entries(rulings)) expect((await rule()).commit.events[0].type).toBe(type);
    expect((await host.peek()).answer).toBe('STAR WARS');
    expect((await host.accept()).game.result.winners).toEqual([1]);
  });

  test('takes a move that was late as an answer', async () => {
    rig.stream.deliveries = () => [];
    const { host } = await rig.client.create({ ...CLASSIC, rules: { turnSeconds: 0.01 } });
    await untilPast(host.game.deadline);
    expect(await host.spin()).toMatchObject({ commit: { command: { type: 'spin', late: true } }, game: { turn: 1 } });
  });

  test("keeps the server's clock", async () => {
    const hour = 3_600_000;
    rig.proxy.script('/games', async (pass) => {
      const { status, body } = await pass();
      return { status, body: { ...body, now: new Date(Date.parse(body.now) + hour).toISOString() } };
    });
    const startedAt = Date.now();
    const { host } = await rig.client.create(CLASSIC);
    expect(host.clockOffset).toBeLessThanOrEqual(hour);
    expect(host.clockOffset).toBeGreaterThanOrEqual(hour - (Date.now() - startedAt));
  });

  test('starts a rematch on the same terms, which a player follows with the same token', async () => {
    const terms = { mode: 'count', pack: 'miniwords', rules: { maxGuesses: 7 } };
    const { host, players } = await rig.client.create({ ...terms, players: ['Ada'] });
    const ada = await rig.client.open(host.id, { token: players[0].token });
    await expect(ada.followRematch()).rejects.toMatchObject({ code: 'not-found' });
    await host.end();
    const next = await host.rematch();
    expect((await rig.direct.history(next.host.id))[0].command).toEqual({
      type: 'create',
      previous: host.id,
      ...terms,
    });
    const followed = await ada.followRematch();
    expect((await followed.guess('a')).commit).toMatchObject({ gameId: next.host.id, by: { seat: 0 } });
    await next.host.end();
    const other = await next.host.rematch({ mode: 'solo', puzzles: [{ answer: 'MR JONES' }] });
    expect(other.host.game).toMatchObject({ mode: 'solo', board: '__ _____', rules: { maxGuesses: 6 } });
  });
});

describe('a stale move', () => {
  test('is not made for the next player, and leaves the handle up to date', async () => {
    const { host } = await rig.client.create(CLASSIC);
    await (await rig.direct.open(host.id, { token: host.token })).pass();
    await expect(host.spin()).rejects.toMatchObject({ code: 'stale-version', status: 409 });
    expect(host.game).toMatchObject({ version: 2, turn: 1, stake: null });
    expect((await host.spin()).commit.command.seat).toBe(1);
  });

  test('is what the second of a double tap becomes', async () => {
    const { host } = await rig.client.create(CLASSIC);
    const taps = await Promise.allSettled([host.pass(), host.pass()]);
    expect(taps.map(({ reason }) => reason?.code).sort()).toEqual(['stale-version', undefined]);
    expect((await rig.direct.game(host.id)).version).toBe(2);
  });

  test('is judged by the game that the player saw, however much the handle has learnt since', async () => {
    const { host } = await rig.client.create(CLASSIC);
    const seen = host.game;
    await host.pass();
    await expect(host.solve('ap computer science', { seen })).rejects.toMatchObject({ code: 'stale-version' });
  });

  test('is sent again, with the same entropy, if only a join, a lock or a peek came between', async () => {
    const { host } = await rig.direct.create({ ...CLASSIC, players: undefined, teams: ['Red', 'Blue'] });
    const red = await rig.client.join(host.id, { seat: 0 });
    await host.start();
    await red.refresh();
    await host.unlock();
    await rig.direct.join(host.id, { seat: 1 });
    await host.lock();
    await host.peek();
    expect((await red.spin()).commit.version).toBe(8);
    const [first, second] = rig.proxy.sentTo('/spin');
    expect(second.body).toEqual({ ...first.body, expectedVersion: 7 });
  });

  test('is not sent again if a ruling changed the money', async () => {
    const { host, players } = await rig.direct.create(CLASSIC);
    const ada = await rig.client.open(host.id, { token: players[0].token });
    await host.peek();
    await host.adjust({ seat: 0, amount: 1, reason: 'a slip' });
    await expect(ada.spin()).rejects.toMatchObject({ code: 'stale-version' });
  });
});

describe('a client', () => {
  test('reads packs, old versions and a history of many pages', async () => {
    expect(await rig.client.packs()).toContainEqual({ name: 'miniwords', language: 'en', size: 5 });
    const { host } = await rig.direct.create(CLASSIC);
    const first = host.game;
    for (let n = 0; n < 6; n++) await host.pass();
    expect(await rig.client.game(host.id, 1)).toEqual(first);
    rig.proxy.onRequest = ({ path }, pass) => pass({ path: `${path}&limit=2` });
    expect((await rig.client.history(host.id, 1)).map(({ version }) => version)).toEqual([2, 3, 4, 5, 6, 7]);
    expect(rig.proxy.sentTo('/history')).toHaveLength(3);
  });

  test('seats 28 pupils who join four teams at once', async () => {
    const { host, code } = await rig.direct.create({ mode: 'classic', teams: ['Red', 'Blue', 'Green', 'Gold'] });
    const seats = Array.from({ length: 28 }, (_, pupil) => pupil % 4);
    const pupils = await Promise.all(seats.map((seat) => new Fairwheel({ url: rig.server.url }).join(code, { seat })));
    expect(pupils.map(({ seat }) => seat)).toEqual(seats);
    expect((await host.start()).game.players.map(({ joined }) => joined)).toEqual([true, true, true, true]);
    await pupils[24].refresh();
    expect((await pupils[24].spin()).commit.by).toEqual({ role: 'player', seat: 0 });
  });

  test.each([
    [
      'a wrong create key',
      () => new Fairwheel({ url: rig.server.url, createKey: 'x' }).create(CLASSIC),
      'unauthorized',
    ],
    [
      'a key that is no header',
      () => new Fairwheel({ url: rig.server.url, createKey: 'ключ' }).create(CLASSIC),
      'unauthorized',
    ],
    ['an unknown field', () => rig.client.create({ ...CLASSIC, colour: 'red' }), 'invalid-request'],
    ['an unknown id', () => rig.client.open('0'.repeat(32)), 'not-found'],
    ['an unknown code', () => rig.client.join('ZZZZZZ', { name: 'Ada' }), 'not-found'],
    ['an empty code', () => rig.client.open(''), 'not-found'],
    ['an id that is a path', () => rig.client.game('../packs'), 'not-found'],
    ['a URL with no scheme', async () => new Fairwheel({ url: 'localhost:4680' }), 'invalid-request'],
    ['a URL with a wrong path', () => new Fairwheel({ url: `${rig.server.url}/prod/` }).packs(), 'bad-reply'],
  ])('names %s', async (_, act, code) => {
    const error = await act().catch((error) => error);
    expect(error).toBeInstanceOf(FairwheelError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(/^.+\.$/) });
  });
});
