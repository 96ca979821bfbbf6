// What a series asks of DynamoDB after its 5th challenge and after its 50th, and what a daily puzzle costs.
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { get } from '../rig/classes.ts';
import { call, exchange, nextMessage, openSocket } from '../rig/client.ts';
import { metered } from '../rig/metered.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { sum } from '../rig/stats.ts';
import { atRest, coldRead } from './challenges.ts';
import { billFor } from './cost.ts';

const MEMBERS = Number(process.env.BENCH_MEMBERS ?? 1_000);
const MEASURED = [5, 50];
/** Who plays the challenges that are not measured, but for the first, which gives everybody a total. */
const REGULARS = 10;
const ANSWER = 'A STITCH IN TIME';
const READERS = { counted: 50, daily: 10_000, days: 30, socketMinutes: 2 };

async function closeAndAddUp(host, challenge, lines) {
  const before = lines.length;
  await challenge.close();
  // The log is read, and not the API, so that waiting costs nothing.
  while (!lines.slice(before).some((line) => line.includes('"action":"add-up"'))) await sleep(50);
  while ((await host.standings({ limit: 1 })).asOf === null) await sleep(2_000);
}

function aTerm() {
  return metered(async ({ client, meter, lines }) => {
    const host = await client.createSeries({ title: 'A term' });
    const each = (items, work) => pMap(items, work, { concurrency: 8 });
    const members = await each(Array(MEMBERS).keys(), (n) => host.addMember({ name: `Member ${n}`, ref: `r${n}` }));
    const runs = [];
    for (let number = 1; number <= MEASURED.at(-1); number++) {
      const challenge = await host.setChallenge({ title: `Week ${number}`, puzzles: [{ answer: ANSWER }] });
      const isMeasured = MEASURED.includes(number);
      await each(isMeasured || number === 1 ? members : members.slice(0, REGULARS), async ({ token }) => {
        const { game } = await (await client.challenge(challenge.id, { token })).enter();
        await game.start();
        await game.solve(ANSWER);
      });
      if (isMeasured) await atRest(meter);
      await closeAndAddUp(host, challenge, lines);
      if (!isMeasured) continue;
      const closing = await atRest(meter);
      const cold = (path, { token }) => coldRead(meter, `/series/${host.id}${path}`, token);
      const [top, you, me] = [
        await cold('/standings', host),
        await cold('/standings?limit=1', members[0]),
        await cold('/me', members[0]),
      ];
      const last = await cold(`/standings?after=${MEMBERS - 1}`, host);
      if (
        last.reply.standings.length !== 1 ||
        last.reply.next !== null ||
        you.reply.you.played !== number ||
        me.reply.streak !== number
      )
        throw new Error('The series does not add up.');
      runs.push({ closing, top, you, me });
    }
    return runs;
  });
}

/** Each reader makes the requests of one visit: they look, enter, try four letters, solve, and look again. */
function aDay() {
  return metered(async ({ client, meter, lines }) => {
    const schedule = {
      every: 'day',
      at: new Date(Date.now() + 43_200_000).toISOString().slice(11, 16),
      startsOn: '2020-01-01',
    };
    const host = await client.createSeries({
      title: 'Daily',
      schedule,
      rules: { wheel: [500] },
      puzzles: [{ answer: ANSWER }],
    });
    const readers = await pMap(Array(READERS.counted).keys(), (n) => host.addMember({ name: `Reader ${n}` }), {
      concurrency: 8,
    });
    const [series, challenge] = [`/series/${host.id}`, `/challenges/${host.series.open[0]}`];
    const usage = { requests: 0, messages: 0, minutes: 0, bytesOut: 0 };
    const count = (reply, kind = 'requests') => {
      usage[kind]++;
      usage.bytesOut += Buffer.byteLength(String(reply));
      return JSON.parse(reply);
    };
    const look = async (path, token) => count(JSON.stringify(await get(client.url + path, token)));
    const post = async (path, body, token) => count(await call(client.url + path, JSON.stringify(body), token));
    await atRest(meter);
    lines.length = 0;
    for (const { token } of readers) {
      const home = () =>
        Promise.all(['', '/me', '/standings', '/challenges'].map((path) => look(series + path, token)));
      await home();
      await look(challenge, token);
      const entry = await post(`${challenge}/entries`, {}, token);
      const game = `/games/${entry.game.id}`;
      while (!lines.some((line) => line.includes('"react"') && line.includes(entry.game.id))) await sleep(5);
      const socket = await openSocket((await look(game)).socketUrl);
      count(await exchange(socket, { action: 'subscribe', gameId: entry.game.id }, 'subscribed'), 'messages');
      const moves = [
        ['host/start', {}],
        ...[...'STNM'].flatMap((letter) => [
          ['spin', {}],
          ['guess', { letter }],
        ]),
        ['solve', { answer: ANSWER }],
      ];
      for (const [route, body] of moves)
        count((await Promise.all([nextMessage(socket), post(`${game}/${route}`, body, entry.token)]))[0], 'messages');
      socket.close();
      await look(challenge, entry.token);
      await home();
    }
    await closeAndAddUp(host, await host.challenge(host.series.open[0]), lines);
    const { readUnits, writeUnits } = await atRest(meter);
    const logBytes = sum(lines.map((line) => line.length));
    // Each socket also sends one message, and its `$connect` writes no line.
    const { length } = readers;
    const sockets = {
      messages: usage.messages + length,
      minutes: length * READERS.socketMinutes,
      invocations: lines.length + length,
    };
    return billFor({ ...usage, ...sockets, readUnits, writeUnits, logBytes }, length);
  });
}

export async function series() {
  const runs = await aTerm();
  const measures = { closing: 'Closing and adding up', top: 'The top 50', you: '`you`', me: '`me`' };
  const units = ({ requests, readUnits, writeUnits }) =>
    `${figure(requests, 0)} / ${figure(readUnits, 1)} / ${figure(writeUnits, 0)}`;
  printTable(
    `A series of ${figure(MEMBERS, 0)} members, in requests / read units / write units`,
    Object.entries(measures).map(([name, Measure]) => ({
      Measure,
      ...Object.fromEntries(runs.map((run, at) => [`Challenge ${MEASURED[at]}`, units(run[name])])),
    })),
  );
  const bill = await aDay();
  const aMonth = (dollars) => `$${figure((dollars * READERS.daily * READERS.days) / 1_000)}`;
  printTable(`A daily puzzle with ${figure(READERS.daily, 0)} players`, [
    ...bill.map(({ item, count, dollars }) => ({
      Item: item,
      'A player, a day': figure(count, 1),
      'A month': aMonth(dollars),
    })),
    { Item: 'Total', 'A player, a day': '', 'A month': aMonth(sum(bill.map(({ dollars }) => dollars))) },
  ]);
  const total = ({ readUnits, writeUnits }) => readUnits + writeUnits;
  return Object.entries(measures).map(([name, words]) =>
    atMost(`${words}: units after the 50th challenge ÷ the 5th`, 1.1, total(runs[1][name]) / total(runs[0][name])),
  );
}
