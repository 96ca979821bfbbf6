// Five classes late in a lesson, on one `fairwheel serve`, while their hosts watch.
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { get, playRounds, setChallenge, WORDS } from '../rig/classes.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { startLocalServer } from '../rig/server.ts';
import { median, percentile } from '../rig/stats.ts';

const [CLASSES, PUPILS, PLAYED] = [5, 35, 12];
const [MOVE_MS, POLL_MS] = [5_000, 4_000];
/** The puzzles that are left last for 120. */
const SECONDS = Math.min(120, Number(process.env.BENCH_LESSON_SECONDS ?? 60));

export async function lesson() {
  const server = await startLocalServer();
  const [moves, polls, failures] = [[], [], []];
  /** Keeps to its times however slow the replies are, but never has two under way. A failure is tried again in the next turn. */
  async function every(ms, offset, times, work) {
    const from = performance.now() + offset * ms;
    for (let turn = 0, done = 0; turn * ms < SECONDS * 1_000; turn++) {
      await sleep(Math.max(0, from + turn * ms - performance.now()));
      const sentAt = performance.now();
      await work(done).then(
        () => done++,
        (error) => failures.push(error.message),
      );
      times.push(performance.now() - sentAt);
    }
  }
  const move = (pupil) => (n) =>
    pupil.send(
      ...[['spin'], ['guess', { letter: 'T' }], ['solve', { answer: WORDS[PLAYED + Math.floor(n / 3)] }]][n % 3],
    );
  const poll =
    ({ path, hostToken }) =>
    () =>
      Promise.all(['', '/report', '/standings'].map((part) => get(server.url + path + part, hostToken)));
  try {
    const classes = await pMap(Array(CLASSES).keys(), () => setChallenge(server.url, PUPILS), { concurrency: 1 });
    const pupils = classes.flatMap((each) => each.pupils);
    await pMap(pupils, (pupil) => playRounds(pupil, PLAYED), { concurrency: 10 });
    await Promise.all([
      ...pupils.map((pupil, n) => every(MOVE_MS, n / pupils.length, moves, move(pupil))),
      ...classes.map((each, n) => every(POLL_MS, n / CLASSES, polls, poll(each))),
    ]);
  } finally {
    await server.close();
  }
  printTable(
    `${CLASSES} classes of ${PUPILS}, for ${SECONDS} s`,
    Object.entries({ "A pupil's move": moves, "A host's poll": polls }).map(([Request, times]) => ({
      Request,
      Sent: figure(times.length, 0),
      'Median, ms': figure(median(times), 0),
      'p99, ms': figure(percentile(times, 0.99), 0),
    })),
  );
  for (const line of new Set([...failures, ...server.troubles])) console.log(line);
  return [atMost('Five classes of 35: replies that were a 503, or any other failure', 0, failures.length, 0)];
}
