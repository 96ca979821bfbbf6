import { faithful } from '../../support/database-proxy.ts';
import { seededRandom } from '../../support/random-play.ts';
import { readLogs, violationsIn } from './checker.ts';
import { playGame, type Sent } from './clients.ts';
import type { Cluster } from './cluster.ts';
import { isCrowds, raceIntoChallenge, rushIntoGame } from './crowds.ts';
import { raceThroughSeries } from './daily.ts';
import { settledFeedViolations } from './feed.ts';
import { raceThroughLive } from './live.ts';
import { makeMischief } from './mischief.ts';
import { jobViolations } from './owed.ts';
import { signatureViolations, watchEndings } from './read-side.ts';

export const GAMES_AT_ONCE = 12;

/** Plays games through every fault until `commands` have been sent or `minutes` have passed, ends them, and checks the logs. */
export async function runStorm(
  cluster: Cluster,
  { commands, seed, games = GAMES_AT_ONCE, minutes = Infinity, onProgress = (_sent: number) => {} },
) {
  const endingViolations = await watchEndings(cluster.database);
  const mischief = makeMischief(cluster, seed);
  const commandsPerKill = Math.min(2_500, Math.ceil(commands / 9));
  const sent: Sent[] = [];
  const route = seededRandom(seed + 1);
  const stopAt = Date.now() + minutes * 60_000;
  const world = {
    /** By an entry's game: whether each round was solved, and why a move was refused, as its player was told. */
    told: new Map(),
    liveSolves: [],
    anyUrl: () => cluster.anyUrl(route),
    isOver: () => sent.length >= commands || Date.now() > stopAt,
    note(one: Sent) {
      if (sent.push(one) % commandsPerKill === 0 && !world.isOver()) mischief.armKill();
      onProgress(sent.length);
    },
  };
  let started = 0;
  const checks = [];
  const over = async (play) => {
    while (!world.isOver()) await play(seededRandom(seed * 100_003 + started), started++);
  };
  await Promise.all([
    ...Array.from({ length: games }, () => over((random, number) => playGame(world, random, number))),
    ...[raceIntoChallenge, rushIntoGame, raceThroughSeries, raceThroughLive].map((crowd) =>
      over(async (random) => checks.push(await crowd(world, random))),
    ),
  ]);
  for (const { proxy } of cluster.nodes) proxy.intercept = faithful;
  await cluster.settled();

  const url = await world.anyUrl();
  const violations = await jobViolations(cluster.database);
  const before = await readLogs(cluster.database);
  for (const check of checks) violations.push(...(await check({ url, logs: before })));
  const all = await readLogs(cluster.database);
  const logs = new Map([...all].filter(([, log]) => !isCrowds(log)));
  const jwks = await (await fetch(`${url}/.well-known/jwks.json`)).json();
  violations.push(
    ...violationsIn(logs, sent),
    ...(await signatureViolations(
      logs,
      sent.flatMap(({ receipt }) => receipt ?? []),
      jwks,
    )),
    ...(await endingViolations(all, world.told)),
    ...(await settledFeedViolations(
      all,
      cluster.nodes.map(({ events }) => events),
    )),
    ...cluster.complaints,
  );
  const { told, liveSolves } = world;
  return { sent, logs, jwks, told, liveSolves, crowds: checks.length, faults: mischief.counts, violations };
}
