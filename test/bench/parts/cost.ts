// What AWS would bill for whole games. Usage is counted on the local runtime; what only AWS can show is assumed.
import { setTimeout as sleep } from 'node:timers/promises';
import { TIMING } from '../../../client/sdk/timing.ts';
import { openEmbeddedDatabase } from '../../../infra/local/dynalite/embedded-database.ts';
import { startRuntime } from '../../../infra/local/runtime.ts';
import { FUNCTIONS } from '../../../infra/manifest.ts';
import { PRICES } from '../prices.ts';
import { call, createGame, exchange, nextMessage, openSocket } from '../rig/client.ts';
import { spinOrGuess } from '../rig/games.ts';
import { startMeter, withoutPolling } from '../rig/meter.ts';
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

/** A page that hears nothing for a while pings its socket, and later asks the history, so slow games cost more. */
const PACES = [5, 15];

export async function cost() {
  const bills = [];
  for (const seconds of PACES) bills.push(billFor(await usageOf(seconds * 1_000)));
  const total = (bill) => sum(bill.map(({ dollars }) => dollars));
  const columns = (cells) =>
    Object.fromEntries(
      PACES.flatMap((seconds, pace) => {
        const [count, dollars] = cells(bills[pace]);
        return [
          [`A game, at ${seconds} s a move`, count],
          [`1,000 games, at ${seconds} s`, `$${figure(dollars, 3)}`],
        ];
      }),
    );
  printTable(`The cost of classic games of ${MOVES} moves with ${SOCKETS} sockets, at the prices of ${PRICES.asOf}`, [
    ...bills[0].map(({ item }, at) => ({
      Item: item,
      ...columns((bill) => [figure(bill[at].count, 1), bill[at].dollars]),
    })),
    { Item: 'Total', ...columns((bill) => ['', total(bill)]) },
  ]);
  return PACES.map((seconds, at) =>
    atMost(`1,000 games at ${seconds} s a move, in dollars`, seconds === 5 ? 0.26 : 0.3, total(bills[at]), 3),
  );
}

/** Each item's count for one game, and its cost for 1,000. */
export function billFor(usage, games = GAMES) {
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

/** Plays without waiting, and makes the calls that the page would make if each move took `moveMs`. */
async function usageOf(moveMs) {
  const usage = { requests: 0, messages: 0, minutes: 0, bytesOut: 0 };
  const lines = [];
  const database = await openEmbeddedDatabase();
  const meter = await startMeter(withoutPolling(database));
  const runtime = await startRuntime({ port: 0, dynamodb: meter.endpoint, log: (line) => lines.push(line) });
  const logged = (action) => lines.filter((line) => JSON.parse(line).action === action).length;
  try {
    for (let n = 0; n < GAMES; n++) await play(n);
  } finally {
    await runtime.close();
    await meter.close();
    await database.close();
  }
  if (logged('deadline') + logged('bot') > 0)
    throw new Error("A game used the timers' queue, which this bill leaves out.");
  // Every invocation here writes one line, except that of a socket's `$connect`.
  const logBytes = sum(lines.map((line) => line.length));
  const { readUnits, writeUnits } = meter.take();
  return { ...usage, readUnits, writeUnits, logBytes, invocations: lines.length + GAMES * SOCKETS };

  async function send(...request) {
    const reply = await call(...request);
    usage.requests++;
    usage.bytesOut += Buffer.byteLength(reply);
    return reply;
  }

  function countMessages(received, sent = 0) {
    usage.messages += received.length + sent;
    usage.bytesOut += sum(received.map(({ length }) => length));
  }

  async function play(n) {
    const table = await createGame(runtime.url, n, send);
    const gameId = table.game.id;
    await until(() => lines.some((line) => line.includes('"react"') && line.includes(gameId)));
    const sockets = [];
    const askAll = async (message, answer) =>
      countMessages(await Promise.all(sockets.map((socket) => exchange(socket, message, answer))), SOCKETS);
    while (sockets.length < SOCKETS) {
      sockets.push(await openSocket(JSON.parse(await send(`${runtime.url}/games/${gameId}`)).socketUrl));
    }
    await askAll({ action: 'subscribe', gameId }, 'subscribed');
    const polls = SOCKETS * Math.floor(moveMs / TIMING.poll.live.active[0]);
    const pings = Math.floor(moveMs / TIMING.vigil.quiet);
    for (let left = MOVES; left > 0; left--) {
      for (let ping = 0; ping < pings; ping++) await sleep(PING_GAP_MS).then(() => askAll({ action: 'ping' }, 'pong'));
      for (let poll = 0; poll < polls; poll++)
        await send(`${runtime.url}/games/${gameId}/history?after=${table.game.version}`);
      // Each move waits for its push, so that the reactor runs once a commit, as it does at a person's pace.
      const [, ...pushed] = await Promise.all([table.play(nextMove(table, left)), ...sockets.map(nextMessage)]);
      countMessages(pushed);
    }
    if (table.game.status !== 'ended') throw new Error(`A game did not end in ${MOVES} moves.`);
    // Any pong puts off the ping that keeps an idle socket open.
    for (let at = TIMING.ping; pings === 0 && at < MOVES * moveMs; at += TIMING.ping)
      await askAll({ action: 'ping' }, 'pong');
    usage.minutes += SOCKETS * Math.ceil((MOVES * moveMs) / 60_000);
    for (const socket of sockets) socket.close();
    await until(() => logged('disconnect') === SOCKETS * (n + 1) && logged('finish') === n + 1);
  }
}

async function until(isTrue) {
  const signal = AbortSignal.timeout(30_000);
  while (!isTrue()) await sleep(5, undefined, { signal });
}

/** Buys two vowels on the way, and solves with the last move. */
function nextMove({ game, answer }, left) {
  const { turn: seat, stake, actions, called } = game;
  const vowel = [...'EA'].find((letter) => !called.includes(letter));
  if (left === 1) return { type: 'solve', seat, answer };
  if (left === 2 && stake === null) return { type: 'pass', seat };
  return vowel && actions.includes('vowel') ? { type: 'vowel', seat, letter: vowel } : spinOrGuess(game, answer);
}
