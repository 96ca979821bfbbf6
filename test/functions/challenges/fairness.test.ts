// Nothing opens early, and every screen, result, webhook and standing tells one story of what was late.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { nextFact } from '../../../domain/challenge/log.ts';
import { CHALLENGE_LOG } from '../../../functions/adapters/dynamodb/challenge-log.ts';
import { owed, record } from '../../../functions/jobs/jobs.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { asVersion2, closed, finish, homework, WORDS } from '../../support/challenges.ts';
import { untilPast } from '../../support/clock.ts';
import { apiAt, newKey, outcome } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { openSocket } from '../../support/socket.ts';

const operatorKey = 'operator-key-0123456789abcdef';
const DAY_MS = 86_400_000;

async function school(terms) {
  const server = await shortLivedServer({ operatorKey, data: scratchFolder() });
  const receiver = await startReceiver();
  await addWebhook(server, receiver.url);
  const client = new Fairwheel({ url: server.url });
  const host = await client.createChallenge(homework(terms));
  const heard = (wanted) =>
    receiver.heard.map(({ body }) => JSON.parse(body)).flatMap(({ type, data }) => (type === wanted ? data : []));
  const operator = new Fairwheel({ url: server.url, operatorKey });
  return { server, client, operator, host, heard, api: apiAt(server.url), anyone: await client.challenge(host.id) };
}

/** The sweeper does not look again for a minute, so nothing closes by itself. */
function skipTo(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: time, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

const MISSES = {
  classic: [['solve', { answer: 'no' }], ['spin'], ['guess', { letter: 'z' }], ['vowel', { letter: 'y' }], ['pass']],
  solo: [['spin'], ['guess', { letter: 'z' }], ['solve', { answer: 'no' }], ['pass']],
  count: [['guess', { letter: 'z' }], ['guess', { letter: '7' }], ['pass']],
  time: [['guess', { letter: 'z' }], ['pass']],
};

describe('until the close', () => {
  test.each(Object.keys(MISSES))(
    'nothing that an entrant of %s can get holds the seed, or an answer that they missed',
    async (mode) => {
      const puzzles = WORDS.map((answer) => ({ answer, also: [`${answer}S`] }));
      const { server, client, host, anyone, api } = await school({ mode, puzzles, order: 'shuffled' });
      const entered = await api.post(`/challenges/${host.id}/entries`, { name: 'Ada' });
      const [{ token, game }, replies] = [entered.body, [entered]];
      const socket = await openSocket((await api.get(`/games/${game.id}`)).body.socketUrl);
      onTestFinished(() => socket.socket.terminate());
      socket.send(JSON.stringify({ action: 'subscribe', gameId: game.id }));
      const pushes = [await socket.next()];
      const send = async (route, body) =>
        void replies.push(await api.post(`/games/${game.id}/${route}`, body, { token }));
      const pry = async () => {
        for (const route of [
          'timeout',
          'next',
          'leave',
          'join',
          'open',
          'host/open',
          'host/peek',
          'host/skip',
          'host/end',
        ])
          await send(route);
      };
      await pry();
      await send('host/start');
      for (const _ of WORDS) {
        await pry();
        for (const [route, body] of MISSES[mode]) await send(route, body);
      }
      await pry();
      const { version, status } = await client.game(game.id);
      while (pushes.at(-1).commit?.version !== version) pushes.push(await socket.next());
      await eventually(async () => (await anyone.standings()).standings).toHaveLength(1);
      const versions = Array.from({ length: version }, (_, at) => `?version=${at + 1}`);
      for (const route of ['/history', '/result', ...versions])
        replies.push(await api.get(`/games/${game.id}${route}`));
      for (const route of ['', '/standings', '/report', '/sealed'])
        replies.push(await api.get(`/challenges/${host.id}${route}`, { token }));
      replies.push(await api.post('/games', { mode, previous: game.id }, { token }));
      const entry = await client.open(game.id, { token });
      const before = await entry.verify();

      const { seed, puzzles: salted } = JSON.parse(
        (await contentsOf(server)).secrets.find(({ gameId }) => gameId.S === game.id).secrets.S,
      );
      const secret = new RegExp([seed, ...salted.flatMap(({ answer, salt }) => [answer, salt])].join('|'), 'i');
      expect([status, before.status]).toEqual(['ended', 'unfinished']);
      expect(JSON.stringify([replies.map(({ text }) => text), pushes, before])).not.toMatch(secret);

      await closed(host);
      expect((await client.history(game.id)).at(-1)).toMatchObject({
        command: { type: 'open' },
        events: [{ seed, puzzles: { length: 3 } }],
      });
      expect((await entry.verify()).status).toBe('sound');
      expect((await entry.result()).rounds.map(({ answer }) => answer)).toEqual(salted.map(({ answer }) => answer));
    },
  );

  test('`reveal: "at-once"` shows a missed answer, and still not the seed', async () => {
    const { client, anyone } = await school({ reveal: 'at-once' });
    const { game } = await finish(anyone, 'Ada', 0);
    expect([game.game.lastRound.answer, (await client.history(game.id)).at(-1).events.at(-1)]).toMatchObject([
      WORDS[2],
      { type: 'GameEnded', seed: null },
    ]);
  });

  test('an invitation that has waited 30 days cannot be ended by anybody', async () => {
    const { host, api } = await school({ opensAt: new Date(Date.now() + 40 * DAY_MS).toISOString() });
    const { game } = await host.enter({ name: 'Ada' });
    skipTo(Date.now() + 31 * DAY_MS);
    expect(outcome(await api.post(`/games/${game.id}/timeout`))).toBe('409 not-due');
  });
});

test("the operator's copy of a result gains its answers at the close, is listed under its challenge, and is sent once", async () => {
  const { client, operator, host, heard } = await school();
  const other = await client.createChallenge(homework());
  await finish(await operator.challenge(other.id), 'Elsewhere', 3);
  const ada = await (await operator.challenge(host.id)).enter({ name: 'Ada', userId: 'u-1' });
  await ada.game.start();
  for (const _ of WORDS) await ada.game.pass();
  const ben = await host.enter({ name: 'Ben' });
  await ben.game.start();
  const answers = async (query) =>
    (await operator.results(query)).results.map(({ entrantId, rounds }) => [
      entrantId,
      ...rounds.map(({ answer }) => answer),
    ]);
  await eventually(() => answers({ challengeId: host.id })).toEqual([[ada.entrantId, null, null, null]]);
  await closed(host);
  await eventually(() => answers({ challengeId: host.id })).toEqual([
    [ben.entrantId, WORDS[0]],
    [ada.entrantId, ...WORDS],
  ]);
  expect([
    await answers({ userId: 'u-1', challengeId: host.id }),
    await answers({ userId: 'u-1', challengeId: other.id }),
  ]).toEqual([[[ada.entrantId, ...WORDS]], []]);
  const { next } = await operator.results({ challengeId: host.id, limit: 1 });
  expect(await answers({ challengeId: host.id, after: next })).toEqual([[ada.entrantId, ...WORDS]]);
  await eventually(() => [heard('challenge.closed').length, heard('game.ended').length]).toEqual([1, 3]);
});

describe('lateness', () => {
  test('twelve right answers just after the closing time are refused, and count nowhere', async () => {
    const { server, host, anyone, api, heard } = await school({ puzzles: [{ answer: 'Otter' }] });
    const entries = await Promise.all(Array.from({ length: 12 }, (_, n) => anyone.enter({ name: `Pupil ${n}` })));
    for (const { game } of entries) await game.start();
    skipTo(Date.parse(host.challenge.closesAt) + 1);
    const [first, ...others] = entries;
    const key = newKey();
    for (const _ of [1, 2])
      expect(
        (await api.post(`/games/${first.game.id}/solve`, { answer: 'otter' }, { token: first.token, key })).body,
      ).toMatchObject({ code: 'not-allowed-now', reason: 'too-late' });
    for (const { game } of others) {
      await expect(game.solve('otter')).rejects.toMatchObject({ code: 'not-allowed-now' });
      expect(game.game).toMatchObject({ status: 'ended', result: { reason: 'challenge-closed', winners: [] } });
    }
    await eventually(() => heard('game.ended').map(({ players }) => players[0].winner)).toEqual(Array(12).fill(false));
    // The close's timer has not heard that the clock skipped, and a server that starts looks for what is due.
    await server.close();
    const next = await shortLivedServer({ data: server.data });
    const again = await new Fairwheel({ url: next.url }).challenge(host.id);
    await eventually(async () => (await again.refresh()).status).toBe('closed');
    expect(await again.verify()).toMatchObject({
      status: 'sound',
      standings: Array(12).fill({ solved: 0, played: 0 }),
    });
  });

  test('rounds that were played count, though the host closes by a clock that is behind theirs', async () => {
    const { server, host, anyone } = await school();
    const closesAt = new Date().toISOString();
    await untilPast(closesAt);
    await finish(anyone, 'Ada', 3);
    // As a container whose clock is slow would record it.
    const { challengeLog, rows } = storesOf(server);
    const loaded = await challengeLog.load(host.id, UNHURRIED);
    const stored = {
      commit: nextFact(loaded.state, { type: 'ClosingBegan', closesAt }, Date.parse(closesAt)),
      fingerprint: null,
    };
    await challengeLog.append(loaded, stored, CHALLENGE_LOG.apply(loaded.state, stored), UNHURRIED);
    await record(rows, owed({ id: 'all' }, { type: 'close', subject: host.id, closesAt }, 1), UNHURRIED);
    await server.close();
    const next = await shortLivedServer({ data: server.data });
    const again = await new Fairwheel({ url: next.url }).challenge(host.id);
    await eventually(async () => (await again.refresh()).status).toBe('closed');
    expect(await again.verify()).toMatchObject({ status: 'sound', standings: [{ solved: 3 }] });
  });

  test('a challenge of version 2 goes on under its own rules', async () => {
    const { server, host, anyone } = await school();
    await asVersion2(server, host);
    const { game } = await finish(anyone, 'Ada', 1);
    expect([game.game.lastRound.answer, (await game.verify()).status]).toEqual([WORDS[2], 'sound']);
    const ben = await anyone.enter({ name: 'Ben' });
    for (const ask of [
      () => host.limit(0),
      () => host.remove([ben.entrantId], 'a test'),
      () => host.enter({ name: 'Cy', ref: '1' }),
    ])
      await expect(ask()).rejects.toMatchObject({ code: 'invalid-request', reason: 'challenge-too-old' });
    await closed(host);
    await expect(host.remove(ben.entrantId, 'a test')).rejects.toMatchObject({ code: 'not-allowed-now' });
    const verdict = await anyone.verify();
    expect(verdict).toMatchObject({
      status: 'sound',
      namesConfirmed: 0,
      standings: [{ name: 'Ada', solved: 1 }, { name: 'Ben' }],
    });
    expect(verdict.standings[0]).not.toHaveProperty('played');
  });
});

test('somebody who goes away loses the puzzle that they were on, and no other', async () => {
  const { host, anyone } = await school({ mode: 'time', rules: { seconds: 0.05 } });
  const { game } = await anyone.enter({ name: 'Ada' });
  await game.start();
  await eventually(() => game.refresh()).toMatchObject({ status: 'playing', actions: ['next'], deadline: null });
  await expect(game.guess('a')).rejects.toMatchObject({ code: 'not-allowed-now' });
  await eventually(async () => (await host.report()).entrants).toMatchObject([
    { status: 'playing', played: 1, seconds: 0.05 },
  ]);
  expect((await game.next()).game.round.number).toBe(2);
});

test("the verdict says when the host or the operator held an entry's token", async () => {
  const { operator, host, anyone } = await school();
  const byOperator = await operator.challenge(host.id);
  const entries = [
    await anyone.enter({ name: 'Ada' }),
    await host.enter({ name: 'Ben' }),
    await byOperator.enter({ name: 'Cy', userId: 'u-1' }),
  ];
  const verdicts = await Promise.all(entries.map(({ game }) => game.verify()));
  expect(verdicts.map(({ disclosures }) => disclosures.hostHeldTokens)).toEqual([false, true, true]);
  expect((await byOperator.report()).entrants).toHaveLength(3);
  await closed(host);
  expect((await anyone.verify()).hostHeldTokens).toBe(true);
});
