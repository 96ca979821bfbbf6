// Live challenges: how soon a room is dealt a puzzle, how its use grows with the room, and what a lesson costs.

import { metered } from '../rig/metered.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { playLesson } from '../rig/room.ts';
import { startLocalServer } from '../rig/server.ts';
import { sum } from '../rig/stats.ts';
import { noteTraffic, throttledOf } from '../rig/traffic.ts';
import { atRest, coldRead } from './challenges.ts';
import { billFor } from './cost.ts';

/** Each room, with the stack's options that docs/deploy.md gives for it. */
const ROOMS = (process.env.BENCH_PHONES ?? '40,300')
  .split(',')
  .map(Number)
  .map((phones) => ({ phones, options: phones > 40 ? { rateLimit: 200, burstLimit: 600 } : {} }));
const PUZZLES = 3;
const LESSON = { phones: 30, puzzles: 10 };

async function noted(work) {
  const traffic = noteTraffic();
  try {
    return { traffic, ...(await work(traffic)) };
  } finally {
    traffic.stop();
  }
}

/** Use that was counted in a lesson that went wrong would mean nothing. A request that was sent again counts twice. */
function demandClean({ failures, traffic }) {
  if (failures.length > 0) throw new Error(failures[0]);
  if (traffic.failures.length > 0) console.log(`${traffic.failures.length} were sent again: ${traffic.failures[0]}`);
}

export async function live() {
  const [rows, targets] = [[], []];
  for (const { phones, options } of ROOMS) {
    const server = await startLocalServer();
    const { puzzles, failures, traffic } = await noted(() =>
      playLesson(server.url, { phones, puzzles: PUZZLES }),
    ).finally(server.close);
    const last = (field) => Math.max(...puzzles.flatMap((puzzle) => puzzle[field]));
    const [failed, throttled] = [[...failures, ...traffic.failures], throttledOf(traffic.sent, options)];
    const unsolved = sum(puzzles.map(({ solved }) => phones - solved));
    for (const line of new Set([...failed, ...throttled, ...server.troubles])) console.log(line);
    rows.push({
      Phones: phones,
      Requests: figure(traffic.requests, 0),
      'The last knows, ms': figure(last('knew'), 0),
      'The last is dealt, ms': figure(last('dealt'), 0),
      'The last has its place, ms': figure(last('placed'), 0),
      'Over the default throttles': figure(throttledOf(traffic.sent, {}).length, 0),
    });
    targets.push(
      atMost(
        `A room of ${phones}: puzzles not dealt and solved, and requests that failed`,
        0,
        unsolved + failed.length,
        0,
      ),
      atMost(`A room of ${phones}: requests over its throttles`, 0, throttled.length, 0),
      atMost(`A room of ${phones}: ms until the last phone knows`, 1_500, last('knew'), 0),
    );
  }
  printTable(`Live rooms on \`fairwheel serve\`, in the worst of ${PUZZLES} puzzles`, rows);
  return targets;
}

/**
 * What each phone uses in the lobby and in one puzzle, and what its place costs a container that has served nothing.
 * The phones, the functions and the meter share one process, so the phones take their time.
 */
function useOf(phones) {
  return metered(async ({ client, meter }) => {
    const stages = {};
    let before = { requests: 0, messages: 0 };
    const lesson = await noted((traffic) =>
      playLesson(client.url, { phones, puzzles: 1, isLeftOpen: true, slowness: 2.5 }, async (stage) => {
        const { readUnits, writeUnits } = meter.take();
        const [requests, messages] = [traffic.requests - before.requests, traffic.messages - before.messages];
        stages[stage] = { requests, messages, readUnits, writeUnits };
        before = { ...traffic };
      }),
    );
    demandClean(lesson);
    const cold = await coldRead(meter, `/challenges/${lesson.id}/standings?limit=1`, lesson.tokens.at(-1));
    return { ...stages, cold };
  });
}

export async function liveUnits() {
  const [small, large] = [await useOf(ROOMS[0].phones), await useOf(ROOMS[1].phones)];
  const each = (stage, field) => [small, large].map((use, at) => use[stage][field] / ROOMS[at].phones);
  const names = {
    requests: 'requests',
    messages: 'socket messages',
    readUnits: 'read units',
    writeUnits: 'write units',
  };
  const measures = Object.entries({ lobby: 'The lobby', puzzle: 'A puzzle' }).flatMap(([stage, words]) =>
    Object.entries(names).map(([field, name]) => [`${words}: ${name}`, each(stage, field)]),
  );
  measures.push(['Its place, from a new container: read units', [small.cold.readUnits, large.cold.readUnits]]);
  printTable(
    'For each phone of a live room',
    measures.map(([Measure, values]) => ({
      Measure,
      ...Object.fromEntries(ROOMS.map(({ phones }, at) => [`${phones} phones`, figure(values[at], 1)])),
    })),
  );
  return ['messages', 'readUnits'].map((field) => {
    const [few, many] = each('puzzle', field);
    return atMost(`A live puzzle's ${names[field]} for each phone, the larger room ÷ the smaller`, 1.25, many / few);
  });
}

export async function liveCost() {
  const bill = await metered(async ({ client, meter, lines }) => {
    const lesson = await noted(() => playLesson(client.url, LESSON));
    demandClean(lesson);
    const { readUnits, writeUnits } = await atRest(meter);
    // A socket's `$connect` writes no line. Each entry's ending and each puzzle's end is queued, and so is the close.
    const invocations = lines.length + lesson.traffic.sockets;
    const queued = LESSON.phones + LESSON.puzzles + 1;
    const logBytes = sum(lines.map((line) => line.length));
    return billFor({ ...lesson.traffic, readUnits, writeUnits, invocations, queued, logBytes }, 1);
  });
  const aLesson = (dollars) => `$${figure(dollars / 1_000, 4)}`;
  printTable(`A live lesson of ${LESSON.phones} pupils and ${LESSON.puzzles} puzzles`, [
    ...bill.map(({ item, count, dollars }) => ({ Item: item, Count: figure(count, 0), Cost: aLesson(dollars) })),
    { Item: 'Total', Count: '', Cost: aLesson(sum(bill.map(({ dollars }) => dollars))) },
  ]);
  return [];
}
