// What is played on a running template. Between them, these reach every route and function, and use every grant.
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { audit } from '../../../domain/audit/audit.ts';
import { timeKey } from '../../../functions/adapters/dynamodb/item.ts';
import { owed, record } from '../../../functions/jobs/jobs.ts';
import { RETRY_SECONDS } from '../../../functions/jobs/try-job.ts';
import { deleteChallenge } from '../../../infra/admin/delete-challenge.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { addWebhook, listWebhooks } from '../../../infra/admin/webhooks.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { finish, homework } from '../../support/challenges.ts';
import { untilPast } from '../../support/clock.ts';
import { apiAt, newKey } from '../../support/http.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { startReceiver } from '../../support/receiver.ts';
import { enqueue } from './cloud/services.ts';
import { runNode } from './run-node.ts';

export const OPERATOR_KEY = 'the-stack-test-operator-key';

const puzzles = (...answers) => answers.map((answer) => ({ answer }));
const clientOf = ({ url, accountKey }) => new Fairwheel({ url, createKey: accountKey, retries: 3 });
const create = async (stack, options) => (await clientOf(stack).create(options)).host;
const queueArnOf = ({ sources }) => [...sources.keys()].find((arn) => arn.includes(':sqs:') && arn.includes('Prompts'));

/** Waits for the game's end by reading alone, and gives its log once that has passed the audit. */
async function soundLog(stack, { id }) {
  const client = clientOf(stack);
  await stack.journal.until('the end of the game', async () => (await client.game(id)).status === 'ended', 250);
  const commits = await client.history(id);
  expect(audit(commits, { gameId: id })).toMatchObject({ status: 'sound' });
  return commits;
}

/** A bare socket, as the SDK's `watch` would fall back to polling and so hide a push that never came. */
async function subscribe(stack, { id }) {
  const { socketUrl } = await (await fetch(`${stack.url}/games/${id}`)).json();
  expect(socketUrl).toBe(stack.socketUrl);
  const socket = new WebSocket(socketUrl);
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data))).on('error', () => undefined);
  await once(socket, 'open');
  const hear = (what, test) => stack.journal.until(what, () => messages.find(test));
  socket.send(JSON.stringify({ action: 'subscribe', gameId: id }));
  await hear('"subscribed"', ({ type }) => type === 'subscribed');
  return { socket, hear, commit: (version) => hear(`commit ${version}`, ({ commit }) => commit?.version === version) };
}

async function subscriptionRows({ database, tables }) {
  const { Items } = await database('Scan', { TableName: tables.views });
  return Items.filter(({ pk }) => /^(game|socket)#/.test(pk.S)).length;
}

export async function solo(stack) {
  const game = await create(stack, {
    mode: 'solo',
    players: ['Ada'],
    puzzles: puzzles('Mr Jones'),
    rules: { wheel: [200] },
  });
  await game.spin();
  await game.guess('e');
  await game.solve('mr jones');
  expect(game.game.players[0].winnings).toBe(200);
  await soundLog(stack, game);
}

export async function classic(stack) {
  const rules = { wheel: [200] };
  const game = await create(stack, { mode: 'classic', players: ['Ada', 'Ben'], puzzles: puzzles('Cocoa'), rules });
  await game.pass();
  await game.spin();
  await game.guess('c');
  await game.vowel('o');
  await game.solve('cocoa');
  expect(game.game.players.map(({ winnings }) => winnings)).toEqual([0, 150]);
  expect((await clientOf(stack).game(game.id, 4)).board).toBe('C_C__');
  await soundLog(stack, game);
}

export async function countFromAnOperatorsPack(stack) {
  expect(await clientOf(stack).packs()).toContainEqual({ name: 'rivers', language: 'en', size: 1 });
  const game = await create(stack, { mode: 'count', players: ['Ada'], pack: 'rivers' });
  for (const letter of 'nile') await game.guess(letter);
  expect(game.game.result).toMatchObject({ winners: [0], answer: 'NILE' });
  await soundLog(stack, game);
}

export async function timeRunsOutThroughTheQueue(stack) {
  const game = await create(stack, { mode: 'time', players: ['Ada'], rules: { seconds: 1 } });
  expect((await soundLog(stack, game)).at(-1).command).toEqual({ type: 'timeout' });
  expect(stack.journal.used).not.toContain('POST /games/{id}/timeout');
}

export async function aClientCallsALostDeadline(stack) {
  stack.sources.get(queueArnOf(stack)).stop();
  const game = await create(stack, { mode: 'time', players: ['Ada'], rules: { seconds: 0.1 } });
  const notDue = (error) => void expect(error.code).toBe('not-due');
  await stack.journal.until('the deadline', () => game.timeout().catch(notDue), 250);
  await soundLog(stack, game);
}

export async function anEarlyPromptComesAgain(stack) {
  const game = await create(stack, { mode: 'count', players: ['Ada'] });
  const prompt = { gameId: game.id, version: 1, kind: 'deadline', dueAt: Date.now() + 600_000 };
  enqueue(stack, queueArnOf(stack), JSON.stringify({ Entries: [{ Id: '0', MessageBody: JSON.stringify(prompt) }] }));
  const sent = await stack.journal.until('a second prompt', () => stack.journal.messages[1]);
  expect(JSON.parse(sent.MessageBody)).toEqual(prompt);
  expect(sent.DelaySeconds).toBeGreaterThan(0);
}

export async function showAmongBots(stack) {
  const game = await create(stack, {
    mode: 'show',
    players: [{ bot: 'expert' }, { bot: 'expert' }],
    puzzles: puzzles('Morning', 'Good morning', 'Garden', 'Winter'),
    rules: { rounds: 1, tossUps: 1, tileSeconds: 0.01, botSeconds: 0, bonusSeconds: 2 },
  });
  const commits = await soundLog(stack, game);
  const rounds = commits.flatMap(({ events }) => events).filter(({ type }) => type === 'RoundStarted');
  expect(JSON.stringify(rounds)).toMatch(/"toss-up".*"wheel".*"bonus"/);
  expect(commits.filter(({ by }) => by.role === 'bot').length).toBeGreaterThan(3);
}

export async function lobbyRulingsAndRematch(stack) {
  const client = clientOf(stack);
  const { host, code } = await client.create({
    mode: 'show',
    rulesVersion: 2,
    rules: { tileSeconds: 600, botSeconds: 600 },
  });
  const [ada, ben, cy] = [
    await client.join(code.toLowerCase(), { name: 'Ada' }),
    await client.join(code, { name: 'Ben' }),
    await client.join(code, { name: 'Cy' }),
  ];
  await host.addBot('easy');
  await host.start();
  await ada.buzz();
  await ada.solve((await host.peek()).answer);
  await host.refresh();
  await host.accept(ben.seat);
  await host.giveTurn(cy.seat);
  await host.adjust({ seat: cy.seat, amount: 100, reason: 'a slip' });
  for (const ruling of ['pause', 'resume', 'unlock', 'lock', 'skip']) await host[ruling]();
  await host.rename(ben.seat, 'Benedict');
  await host.remove(3);
  await cy.leave();
  await host.end();
  expect(host.game.result.winners).toEqual([ben.seat]);

  const watcher = await subscribe(stack, host);
  const next = (await host.rematch()).host;
  expect((await watcher.commit(host.game.version + 1)).game.rematch).toBe(next.id);
  expect((await ada.followRematch()).game.players[0].name).toBe('Ada');
  await soundLog(stack, host);
}

export async function pushes(stack) {
  const game = await create(stack, { mode: 'count', players: ['Ada'], puzzles: puzzles('Ale') });
  const [staying, leaving, vanishing] = [
    await subscribe(stack, game),
    await subscribe(stack, game),
    await subscribe(stack, game),
  ];
  const rowsFallTo = (rows) =>
    stack.journal.until(`${rows} rows`, async () => (await subscriptionRows(stack)) === rows);
  staying.socket.send(JSON.stringify({ action: 'ping' }));
  await staying.hear('"pong"', ({ type }) => type === 'pong');

  const first = await game.guess('a');
  for (const each of [staying, leaving, vanishing])
    expect(await each.commit(2)).toMatchObject({ commit: first.commit });
  leaving.socket.close();
  await rowsFallTo(4);

  stack.sockets.state.missesDisconnects = true;
  vanishing.socket.close();
  await stack.journal.until('a missed $disconnect', () => stack.sockets.state.missed > 0);
  await game.guess('l');
  expect((await staying.commit(3)).game.board).toBe('AL_');
  // The row under the socket that vanished expires by itself.
  await rowsFallTo(3);
}

/** The page names every language's scripts. A browser asks for one language's, and at most for every font. */
async function loadPage({ url }, language) {
  const page = await (await fetch(`${url}/`)).text();
  const [, scripts] = new RegExp(`\\b${language}:\\{scripts:(\\[.+?\\])`).exec(page);
  for (const file of [...JSON.parse(scripts), ...page.match(/assets\/[\w.-]+\.woff2/g)]) {
    const reply = await fetch(`${url}/${file}`);
    expect([file, reply.status, (await reply.arrayBuffer()).byteLength > 0]).toEqual([file, 200, true]);
  }
}

/** With no refill, the throttles count every request as if all came in one instant, however slow this machine is. */
export async function aClassOf28FitsTheBursts(stack) {
  stack.refillsThrottles = false;
  const { host, code } = await clientOf(stack).create({ mode: 'classic', teams: ['Red', 'Green', 'Blue', 'Gold'] });
  const pupils = [];
  for (let n = 0; n < 28; n++) {
    await loadPage(stack, ['en', 'de', 'es', 'fr', 'pl', 'pt'][n % 6]);
    pupils.push(await subscribe(stack, await new Fairwheel({ url: stack.url }).join(code, { seat: n % 4 })));
  }
  const { commit } = await host.start();
  for (const pupil of pupils) expect((await pupil.commit(commit.version)).game.status).toBe('playing');
}

/** A webhook whose first delivery fails. */
async function receiverOn(stack) {
  const receiver = await startReceiver((response) => response.writeHead(receiver.heard.length === 1 ? 500 : 200).end());
  const { client, close } = tablesAt(stack.dynamodb);
  await addWebhook({ client, names: stack.tables }, receiver.url);
  await close();
  return (type, times = 1) =>
    stack.journal.until(type, () => receiver.heard.filter(({ body }) => JSON.parse(body).type === type)[times - 1]);
}

export async function resultsReachTheOperator(stack) {
  const heard = await receiverOn(stack);
  const operator = new Fairwheel({ url: stack.url, operatorKey: OPERATOR_KEY });
  const { host } = await operator.create({ mode: 'classic', metadata: { table: '7' } });
  for (const name of ['Ada', 'Ben']) await operator.join(host.id, { name, userId: `user-${name}` });
  await host.start();
  await host.end();
  expect(JSON.parse((await heard('game.ended', 2)).body).data).toMatchObject({
    gameId: host.id,
    metadata: { table: '7' },
  });
  expect((await operator.results({ userId: 'user-Ben' })).results).toMatchObject([await operator.result(host.id)]);
  expect((await host.verify()).signed).toMatchObject({ trusted: true });
  await host.rematch();
  expect(stack.journal.lines.join()).not.toMatch(/user-Ben|whsec_/);
}

export async function anEntryThatIsDeletedWhileItIsListedLeavesNoRow(stack) {
  const { client, close } = tablesAt(stack.dynamodb);
  onTestFinished(close);
  const tables = { client, names: stack.tables, isAlone: true };
  const operator = new Fairwheel({ url: stack.url, operatorKey: OPERATOR_KEY });
  const host = await operator.createChallenge({ title: 'Week 1', puzzles: puzzles('Otter') });
  const enter = () => host.enter({ name: 'Ada', userId: 'user-Ada' });
  const { game } = await enter();
  expect((await enter()).game.id).toBe(game.id);
  stack.beforeCall = async (_, [[action, , key]]) => {
    if (action === 'dynamodb:PutItem' && key.startsWith('standings#')) await deleteChallenge(tables, host.id);
  };
  await game.start();
  await game.solve('otter');
  await stack.journal.until('the worker', () => stack.journal.lines.some((line) => line.includes('"finish"')));
  expect(JSON.stringify((await contentsOf(tables)).views)).not.toMatch(new RegExp(`${host.id}|user-Ada`));
}

export async function aGameThatTheStreamLosesIsStillDelivered(stack) {
  const heard = await receiverOn(stack);
  stack.sources.get([...stack.sources.keys()].find((arn) => arn.includes('/stream/'))).stop();
  const game = await create(stack, { mode: 'count', players: ['Ada'] });
  await game.end();
  await stack.aMinutePasses();
  expect(JSON.parse((await heard('game.ended')).body).data.gameId).toBe(game.id);
}

export async function jobsAreSweptAndGivenUp(stack) {
  const { client, close } = tablesAt(stack.dynamodb);
  const tables = { client, names: stack.tables };
  const { rows } = storesOf(tables);
  const { id } = await addWebhook(tables, (await startReceiver((response) => response.writeHead(410).end())).url);
  const game = await create(stack, { mode: 'time', players: ['Ada'] });
  const spent = { subject: game.id, tries: RETRY_SECONDS.length + 1 };
  for (const job of [
    owed({ id }, { type: 'game.ended', ...spent }, 1),
    owed({ id: 'all' }, { type: 'wake', ...spent }, 1),
    owed({ id: 'all' }, { type: 'wake', subject: game.id }, 2),
  ])
    await record(rows, job, UNHURRIED);
  await stack.aMinutePasses();
  const count = async (kind, list) => (await rows(kind).take(list, UNHURRIED)).length;
  const counts = () =>
    Promise.all([count('jobs', 'all'), count('deliveries', id), count('deadJobs', 'all'), count('deadDeliveries', id)]);
  await stack.journal.until('the jobs to end', async () => String(await counts()) === '0,0,1,1');
  await game.end();
  await stack.journal.until(
    'the webhook to be disabled',
    async () => (await listWebhooks(tables)).find((each) => each.id === id).disabledAt,
  );
  await close();
}

export async function aChallengeIsRuledAndClosed(stack) {
  const heard = await receiverOn(stack);
  const host = await clientOf(stack).createChallenge(homework({ maxEntrants: 2 }));
  const anyone = await new Fairwheel({ url: stack.url }).challenge(host.challenge.code);
  const asBen = { name: 'Ben', idempotencyKey: 'the-key-that-ben-sends' };
  const [ada, ben] = [await finish(anyone, 'Ada', 3), await anyone.enter(asBen)];
  expect((await anyone.enter(asBen)).token).toBe(ben.token);
  expect((await (await clientOf(stack).challenge(host.id, ada)).standings()).you.rank).toBe(1);
  await expect(anyone.enter({ name: 'Cy' })).rejects.toMatchObject({ code: 'challenge-full' });
  await stack.journal.until('the standings', async () => (await anyone.standings()).standings[0], 250);
  await host.rename(ada.entrantId, 'Ada L');
  await host.linkFor(ben.entrantId);
  await host.remove(ben.entrantId, 'a test');
  expect((await host.report()).entrants).toMatchObject([{ name: 'Ada L', solved: 3 }]);
  await host.move(new Date(Date.now() + 600_000).toISOString());
  await host.close();
  await heard('challenge.closed');
  expect(await anyone.verify()).toMatchObject({ status: 'sound', entries: 2, signed: { trusted: true } });
}

export async function aChallengeClosesOnScheduleWithAHalfMadeEntry(stack) {
  const operator = new Fairwheel({ url: stack.url, operatorKey: OPERATOR_KEY });
  const host = await operator.createChallenge(
    homework({ metadata: { week: '3' }, closesAt: new Date(Date.now() + 60_000).toISOString() }),
  );
  const { game } = await host.enter({ name: 'Ada', userId: 'user-Ada' });
  const Key = { gameId: { S: game.id } };
  await stack.database('DeleteItem', { TableName: stack.tables.secrets, Key });
  await stack.database('DeleteItem', { TableName: stack.tables.events, Key: { ...Key, version: { N: '1' } } });
  await untilPast((await host.move(new Date(Date.now() + 1_500).toISOString())).closesAt);
  await stack.journal.until('the seal', async () => (await host.refresh()).status === 'closed', 250);
  expect(await host.verify()).toMatchObject({ status: 'sound', entries: 1 });
}

export async function requestsAreSentAgainAndByCode(stack) {
  const api = apiAt(stack.url);
  const asCreator = { key: newKey(), headers: { 'x-create-key': stack.accountKey } };
  const { code, hostToken: token } = (await api.post('/challenges', homework(), asCreator)).body;
  expect((await api.post('/challenges', homework(), asCreator)).body.code).toBe(code);
  const key = newKey();
  const enter = async () => (await api.post(`/challenges/${code}/entries`, { name: 'Ada' }, { key })).body;
  const first = await enter();
  await stack.database('DeleteItem', {
    TableName: stack.tables.events,
    Key: { gameId: { S: first.game.id }, version: { N: '1' } },
  });
  expect((await enter()).token).toBe(first.token);
  expect((await api.get(`/challenges/${code}/report`, { token })).body.entrants).toHaveLength(1);
}

/** Version 0.1 listed its closing time in a row of its own, and kept a user's id in the roster. */
export async function anOlderChallengeWithAHalfMadeEntryCloses(stack) {
  const { client, close } = tablesAt(stack.dynamodb);
  const { rows } = storesOf({ client, names: stack.tables });
  const closesAt = Date.now() + 3_600_000;
  const host = await clientOf(stack).createChallenge(homework({ closesAt: new Date(closesAt).toISOString() }));
  const { game, entrantId } = await host.enter({ name: 'Ada' });
  await stack.database('DeleteItem', {
    TableName: stack.tables.events,
    Key: { gameId: { S: game.id }, version: { N: '1' } },
  });
  await rows('roster').update(host, entrantId, (was) => ({ ...was, userId: 'user-Ada' }), UNHURRIED);
  for (const { key } of await rows('jobs').take('all', UNHURRIED)) await rows('jobs').remove('all', key, UNHURRIED);
  await rows('closings').put({ id: 'all' }, `${timeKey(closesAt)}-${host.id}`, host.id, UNHURRIED);
  await close();

  // The clock stands still, so the job comes a moment early, and has to come again.
  vi.useFakeTimers({ toFake: ['Date'], now: closesAt - 500 });
  onTestFinished(() => vi.useRealTimers());
  await stack.aMinutePasses();
  await stack.journal.until('a try', () => stack.journal.lines.some((line) => line.includes('"close"')));
  vi.useFakeTimers({ toFake: ['Date'], now: closesAt, shouldAdvanceTime: true });
  const operator = new Fairwheel({ url: stack.url, operatorKey: OPERATOR_KEY });
  await stack.journal.until('the result', async () => (await operator.results({ userId: 'user-Ada' })).results[0], 250);
}

export async function theContractIsServed({ url }) {
  const { openapi, info, paths } = await (await fetch(`${url}/openapi.json`)).json();
  expect([openapi, '/games' in paths]).toEqual([expect.stringMatching(/^3\.1/), true]);
  expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: 'ok', version: info.version });
}

export async function smokeFitsTheBursts(stack) {
  stack.refillsThrottles = false;
  await runNode(['dist/cli/fairwheel.js', 'smoke', '--url', stack.url], { FAIRWHEEL_CREATE_KEY: stack.accountKey });
}
