// What AWS would bill for whole games. Usage is counted on the local runtime; what only AWS can show is assumed.

import { setTimeout as sleep } from 'node:timers/promises';
import { TIMING } from '../../../client/sdk/timing.ts';
import { openEmbeddedDatabase } from '../../../infra/local/dynalite/embedded-database.ts';
import { startRuntime } from '../../../infra/local/runtime.ts';
import { FUNCTIONS } from '../../../infra/manifest.ts';
import { launchChromium } from '../../support/chromium.ts';
import { idleBill } from '../bill.ts';
import { PRICES } from '../prices.ts';
import { call, createGame, exchange, nextMessage, openSocket } from '../rig/client.ts';
import { spinOrGuess } from '../rig/games.ts';
import { startMeter, withoutPolling } from '../rig/meter.ts';
import { playOnPage } from '../rig/page-game.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { sum } from '../rig/stats.ts';

const GAMES = 10;
const MOVES = 40;
const SOCKETS = 2;
/** The local gateway closes a socket that sends more than ten messages a second. */
const PING_GAP_MS = 100;
const GB = 1024 ** 3;

/** `platformLogBytes` is Lambda's START, END and REPORT lines, and the prefix of the function's own. */
const ASSUMED = { billedMs: 30, platformLogBytes: 450, accessLogBytes: 150, replyHeaderBytes: 250 };

export async function cost() {
  const [first, again] = await withRuntime(pageUsage);
  const [quick, slow] = await withRuntime(async (rig) => [await movesUsage(rig, 5_000), await movesUsage(rig, 15_000)]);
  const bills = Object.entries({
    '5 s a move, first visit': [first, quick],
    '5 s a move, cached page': [again, quick],
    '15 s a move, first visit': [first, slow],
  }).map(([name, [page, moves]]) => {
    const usage = Object.keys(moves).map((field) => [field, moves[field] / GAMES + (page[field] ?? 0)]);
    return { name, bill: billFor(Object.fromEntries(usage), 1) };
  });
  const total = (bill) => sum(bill.map(({ dollars }) => dollars));
  const row = (Item, cell) => ({ Item, ...Object.fromEntries(bills.map(({ name, bill }) => [name, cell(bill)])) });
  printTable(
    `A classic game of ${MOVES} moves on ${SOCKETS} screens, as its use / the cost of 1,000, at the prices of ${PRICES.asOf}`,
    [
      ...bills[0].bill.map(({ item }, at) =>
        row(item, (bill) => `${figure(bill[at].count, 0)} / $${figure(bill[at].dollars, 3)}`),
      ),
      row('Total', (bill) => `$${figure(total(bill), 3)}`),
    ],
  );
  const idle = atMost('The idle stack without monitoring, in dollars a month', 1, idleBill());
  return [...bills.map(({ name, bill }) => atMost(`1,000 games at ${name}, in dollars`, 0.3, total(bill), 3)), idle];
}

/** Each item's count for one game, and its cost for 1,000. */
export function billFor(usage, games) {
  const { memoryMb } = FUNCTIONS.spin;
  const logBytes =
    usage.logBytes + usage.invocations * ASSUMED.platformLogBytes + usage.requests * ASSUMED.accessLogBytes;
  return [
    ['HTTP requests', usage.requests, PRICES.httpRequest],
    ['Socket messages', usage.messages, PRICES.socketMessage],
    ['Socket minutes', usage.minutes, PRICES.socketMinute],
    ['Lambda invocations', usage.invocations, PRICES.lambdaRequest],
    [
      `Lambda seconds, at ${memoryMb} MB`,
      (usage.invocations * ASSUMED.billedMs) / 1_000,
      (PRICES.lambdaGbSecond * memoryMb) / 1024,
    ],
    ['Queue requests, for the result', 3 * (usage.queued ?? games), PRICES.queueRequest],
    ['Write units', usage.writeUnits, PRICES.writeUnit],
    ['Read units', usage.readUnits, PRICES.readUnit],
    ['KB of logs', logBytes / 1024, (PRICES.logGb * 1024) / GB],
    [
      'KB sent to clients',
      (usage.bytesOut + usage.requests * ASSUMED.replyHeaderBytes) / 1024,
      (PRICES.transferOutGb * 1024) / GB,
    ],
  ].map(([item, count, price]) => ({ item, count: count / games, dollars: (count / games) * price * 1_000 }));
}

/** Gives `count` a runtime, and `take` for what its functions have used since it was last called. */
async function withRuntime(count) {
  const lines = [];
  const database = await openEmbeddedDatabase();
  const meter = await startMeter(withoutPolling(database));
  const runtime = await startRuntime({ port: 0, dynamodb: meter.endpoint, log: (line) => lines.push(line) });
  const logged = (action) => lines.filter((line) => JSON.parse(line).action === action).length;
  function take() {
    if (logged('deadline') + logged('bot') > 0)
      throw new Error("A game used the timers' queue, which this bill leaves out.");
    const taken = lines.splice(0);
    const { readUnits, writeUnits } = meter.take();
    const requests = taken.filter((line) => 'status' in JSON.parse(line)).length;
    const logBytes = sum(taken.map((line) => line.length));
    // Every invocation here writes one line, except that of a socket's `$connect`.
    const connects = taken.filter((line) => JSON.parse(line).action === 'disconnect').length;
    return { requests, readUnits, writeUnits, logBytes, invocations: taken.length + connects };
  }
  try {
    return await count({ url: runtime.url, logged, take });
  } finally {
    await runtime.close();
    await meter.close();
    await database.close();
  }
}

/** A game with no moves on the real page: in browsers that have never seen it, and then with its files in their caches. */
async function pageUsage({ url, logged, take }) {
  const browser = await launchChromium();
  const newScreens = () => Promise.all([browser.newContext(), browser.newContext()]);
  async function game(screens) {
    const traffic = await playOnPage(url, screens);
    await until(() => logged('finish') === 1 && logged('disconnect') >= logged('subscribe'));
    return { ...take(), ...traffic };
  }
  try {
    // The first game of a deployment makes its keys.
    await game(await newScreens());
    const screens = await newScreens();
    return [await game(screens), await game(screens)];
  } finally {
    await browser.close();
  }
}

/**
 * The moves of ten games. It plays without waiting, and makes the calls that the page would if each took `moveMs`: a
 * page that hears nothing for a while pings its socket, and later asks the history.
 */
async function movesUsage({ url, logged, take }, moveMs) {
  const usage = { messages: 0, minutes: GAMES * SOCKETS * Math.ceil((MOVES * moveMs) / 60_000), bytesOut: 0 };
  const polls = SOCKETS * Math.floor(moveMs / TIMING.poll.live.active[0]);
  const pings = Math.floor(moveMs / TIMING.vigil.quiet);
  const countReply = (reply) => {
    usage.bytesOut += Buffer.byteLength(reply);
  };
  const countMessages = (received, sent = 0) => {
    usage.messages += received.length + sent;
    received.forEach(countReply);
  };
  for (let n = 0; n < GAMES; n++) {
    const table = await createGame(url, n);
    const game = `${url}/games/${table.game.id}`;
    const { socketUrl } = JSON.parse(await call(game));
    await until(() => logged('react') === 1);
    const sockets = await Promise.all(Array.from({ length: SOCKETS }, () => openSocket(socketUrl)));
    const askAll = (message, answer) => Promise.all(sockets.map((socket) => exchange(socket, message, answer)));
    const ping = async () => countMessages(await askAll({ action: 'ping' }, 'pong'), SOCKETS);
    await askAll({ action: 'subscribe', gameId: table.game.id }, 'subscribed');
    await until(() => logged('subscribe') === SOCKETS);
    // The page's game has counted all this.
    take();

    for (let left = MOVES; left > 0; left--) {
      for (let each = 0; each < pings; each++) await sleep(PING_GAP_MS).then(ping);
      for (let each = 0; each < polls; each++) countReply(await call(`${game}/history?after=${table.game.version}`));
      // Each move waits for its push, so that the reactor runs once a commit, as it does at a person's pace.
      const [reply, ...pushed] = await Promise.all([table.play(nextMove(table)), ...sockets.map(nextMessage)]);
      countReply(JSON.stringify(reply));
      countMessages(pushed);
    }
    // Any pong puts off the ping that keeps an idle socket open.
    for (let at = TIMING.ping; pings === 0 && at < MOVES * moveMs; at += TIMING.ping) await ping();
    await until(() => logged('react') === MOVES);
    for (const [field, used] of Object.entries(take())) usage[field] = (usage[field] ?? 0) + used;
    // When a game ends, its host's page and the worker each read the whole log, which is longer for these moves.
    countReply(await call(`${game}/history?after=0`));
    usage.readUnits += 2 * take().readUnits;

    for (const socket of sockets) socket.close();
    await until(() => logged('disconnect') === SOCKETS);
    take();
  }
  return usage;
}

async function until(isTrue) {
  const signal = AbortSignal.timeout(30_000);
  while (!isTrue()) await sleep(5, undefined, { signal });
}

/** Buys two vowels on the way. */
function nextMove({ game, answer }) {
  const { turn: seat, actions, called } = game;
  const vowel = [...'EA'].find((letter) => !called.includes(letter));
  return vowel && actions.includes('vowel') ? { type: 'vowel', seat, letter: vowel } : spinOrGuess(game, answer);
}
