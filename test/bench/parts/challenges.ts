// What a challenge's routes ask of DynamoDB at each size, and how closing and verifying grow.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { openRemoteDatabase } from '../../../infra/local/remote-database.ts';
import { startRuntime } from '../../../infra/local/runtime.ts';
import { get, playRounds, setChallenge, WORDS } from '../rig/classes.ts';
import { startMeter, withoutPolling } from '../rig/meter.ts';
import { atMost, figure, printTable } from '../rig/report.ts';

const SIZES = (process.env.BENCH_ENTRANTS ?? '1000,10000').split(',').map(Number);
const operatorKey = 'an-operator-key-for-the-benchmark';
const TRIES = 3;

/** A tenth, but more than the 200 that are ranked while it is open, and always under half. */
const finishersOf = (size) => Math.floor(Math.min(Math.max(250, size / 10), size * 0.4));

const COLD_READS = {
  topOpen: 'The top 50, open',
  topClosed: 'The top 50, closed',
  youOpen: "The last entrant's `you`, open",
  youClosed: "The last entrant's `you`, closed",
};

export async function challenges() {
  const runs = [];
  for (const size of SIZES) runs.push(await measure(size));
  const row = (Measure, cell) => ({
    Measure,
    ...Object.fromEntries(runs.map((run, at) => [`${figure(SIZES[at], 0)} entrants`, cell(run)])),
  });
  const units = (name) => (run) =>
    `${run[name].requests} / ${figure(run[name].readUnits, 1)} / ${run[name].writeUnits}`;
  printTable('A challenge of 20 puzzles. Routes are in requests / read units / write units', [
    row('Entries that were finished', (run) => figure(run.finished, 0)),
    ...Object.entries(COLD_READS).map(([name, words]) => row(words, units(name))),
    row('A page of the report', units('report')),
    row('Entering', units('enter')),
    row('A move, with its reactor', units('move')),
    row('A page of 50 results', units('results')),
    row('Closing, s', (run) => figure(run.closing, 1)),
    row("Closing's longest try, s", (run) => figure(run.longest, 1)),
    row('Verifying, s', (run) => figure(run.verifying, 1)),
  ]);
  const most = (cost) => Math.max(...runs.map(cost));
  const bounds = [
    ...Object.entries(COLD_READS).map(([name, words]) =>
      atMost(
        `${words}: read units`,
        30,
        most((run) => run[name].readUnits),
        1,
      ),
    ),
    atMost(
      "The report's read units for each entrant",
      2,
      most((run) => run.report.readUnits / run.reported),
    ),
  ];
  if (runs.length === 1) return bounds;
  const sizes = `${figure(SIZES.at(-1), 0)} entrants ÷ ${figure(SIZES[0], 0)}`;
  const growth = (cost) => cost(runs.at(-1)) / cost(runs[0]);
  const total = (name) => (run) => run[name].readUnits + run[name].writeUnits;
  return [
    ...bounds,
    atMost(`Entering's units, ${sizes}`, 1.1, growth(total('enter'))),
    atMost(`A page of results' units, ${sizes}`, 1.1, growth(total('results'))),
    atMost(
      `Closing's time for each entrant, ${sizes}`,
      1.2,
      growth((run) => run.closing / run.size),
    ),
    atMost(
      `Verifying's time for each entrant, ${sizes}`,
      1.2,
      growth((run) => run.verifying / run.size),
    ),
  ];
}

async function measure(size) {
  const data = mkdtempSync(join(tmpdir(), 'fairwheel-bench-'));
  const tries = [];
  const log = (line) => line.includes('"action":"close"') && tries.push(JSON.parse(line).ms ?? 0);
  const runtime = await startRuntime({ port: 0, data, operatorKey, log });
  const database = await openRemoteDatabase(runtime.dynamodb);
  const meter = await startMeter(withoutPolling(database));
  try {
    const finished = finishersOf(size);
    const { id, path, hostToken, invite, pupils } = await crowd(runtime.url, size - TRIES, finished);
    const host = await new Fairwheel({ url: runtime.url }).challenge(id, { token: hostToken });
    while ((await rankedIn(host)) < finished) await sleep(500);

    const cold = (route, token) => coldRead(meter, path + route, token);
    const you = (pupil) => cold('/standings?limit=1', pupil.token);
    const [topOpen, youOpen] = [await cold('/standings', hostToken), await you(pupils[0])];
    const report = await cold(`/report?limit=${Math.min(100, finished)}`, hostToken);
    const warm = await warmUsage(meter, invite);
    const closing = await seconds(async () => {
      await host.close();
      while ((await host.refresh()).status !== 'closed') await sleep(200);
    });
    const verifying = await seconds(async () => {
      const { status, entries } = await host.verify();
      if (status !== 'sound' || entries !== size)
        throw new Error(`The challenge is ${status}, with ${entries} entries.`);
    });
    const topClosed = await cold('/standings', hostToken);
    // The last of those who finished has the longer log, and one who never started has the most rows above.
    const lasts = [await you(pupils[0]), await you(pupils.at(-1))];
    if (![youOpen, ...lasts].every(({ reply }) => reply.you)) throw new Error('An entrant was given no `you`.');
    const [youClosed] = lasts.sort((one, other) => other.readUnits - one.readUnits);
    const reported = report.reply.entrants.filter(({ puzzles }) => puzzles.length === WORDS.length).length;
    const longest = Math.max(...tries) / 1_000;
    return {
      size,
      finished,
      topOpen,
      youOpen,
      topClosed,
      youClosed,
      report,
      reported,
      ...warm,
      closing,
      verifying,
      longest,
    };
  } finally {
    await meter.close();
    await database.close();
    await runtime.close();
    rmSync(data, { recursive: true, force: true });
  }
}

/** Those on the report's first pages finish, and the very first solves nothing. Half of the others give up one puzzle and stop. */
async function crowd(url, size, finished) {
  const set = await setChallenge(url, size);
  const play = (pupil, n) =>
    n < finished ? playRounds(pupil, WORDS.length, n && 1 + (n % WORDS.length)) : playRounds(pupil, 1, 0);
  await pMap(set.pupils.slice(0, Math.floor((size + finished) / 2)), play, { concurrency: 8 });
  return set;
}

async function rankedIn(host, after) {
  const { standings, next } = await host.standings({ limit: 200, after });
  return standings.length + (next === null ? 0 : await rankedIn(host, next));
}

/** Waits until the database has had no call for a moment, and returns the usage since it was last taken. */
export async function atRest(meter) {
  const used = { requests: 0, readUnits: 0, writeUnits: 0 };
  for (let last = meter.take(), isQuiet = false; !isQuiet; isQuiet = last.requests === 0) {
    for (const field of Object.keys(used)) used[field] += last[field];
    await sleep(400);
    last = meter.take();
  }
  return used;
}

/** Runs `work` on functions that have served nothing, and whose calls alone pass the meter. */
async function onNewRuntime(meter, work) {
  const runtime = await startRuntime({ port: 0, dynamodb: meter.endpoint, operatorKey });
  try {
    await atRest(meter);
    return await work(runtime.url);
  } finally {
    await runtime.close();
  }
}

export function coldRead(meter, path, token) {
  return onNewRuntime(meter, async (url) => ({ reply: await get(url + path, token), ...meter.take() }));
}

function warmUsage(meter, invite) {
  /** The least of three, since the first is cold and the sweeper may run during one. */
  async function usageOf(work) {
    const tries = [];
    for (let n = 0; n < TRIES; n++) {
      await work(n);
      await sleep(400);
      tries.push(meter.take());
    }
    return tries.sort((one, other) => one.requests - other.requests || one.readUnits - other.readUnits)[0];
  }
  return onNewRuntime(meter, async (url) => {
    const late = [];
    const enter = await usageOf(async (n) => late.push(await invite(`late${n}`, url)));
    for (const pupil of late) await playRounds(pupil, 0);
    await atRest(meter);
    const move = await usageOf((n) => late[n].send('spin'));
    return { enter, move, results: await usageOf(() => new Fairwheel({ url, operatorKey }).results()) };
  });
}

async function seconds(work) {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / 1_000;
}
