// npm run faults -- --commands 50000 --seed 1
import { Command, InvalidArgumentError } from 'commander';
import { HABITS } from './clients.ts';
import { startCluster } from './cluster.ts';
import { OUTAGES, sufferOutage } from './outage.ts';
import { GAMES_AT_ONCE, runStorm } from './storm.ts';

const SERVERS = 3;
const TARGET_MS = 5_000;

function whole(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const { commands, seed, games, minutes } = new Command('npm run faults --')
  .description('Play games through database faults and kill -9, and check that nothing is lost or applied twice.')
  .option('--commands <number>', 'how many commands to send, at least', whole, 5_000)
  .option('--seed <number>', 'seeds the faults and the moves', whole, 1)
  .option('--games <number>', 'how many games are played at once', whole, GAMES_AT_ONCE)
  .option('--minutes <number>', 'stop early after this long, and check what was sent', whole)
  .parse()
  .opts();

const cluster = await startCluster(SERVERS);
const startedAt = performance.now();
const seconds = () => Math.round((performance.now() - startedAt) / 1_000);
const onProgress = (count: number) => count % 1_000 === 0 && console.error(`${count} commands, ${seconds()} s`);
const { sent, logs, liveSolves, crowds, faults, violations } = await runStorm(cluster, {
  commands,
  seed,
  games,
  minutes,
  onProgress,
});

const commits = [...logs.values()].reduce((sum, log) => sum + log.length, 0);
console.log(
  `${sent.length} commands, ${commits} commits, ${logs.size} games, ${crowds} challenges, series and rushes, ${SERVERS} servers, seed ${seed}, ${seconds()} s`,
);
console.table(
  Object.fromEntries(
    HABITS.map((habit) => {
      const theirs = sent.filter((one) => one.habit === habit);
      const counts = ['acknowledged', 'refused', 'unknown'].map((name) => [
        name,
        theirs.filter(({ outcome }) => outcome === name).length,
      ]);
      return [habit, { ...Object.fromEntries(counts), resent: theirs.filter(({ tries }) => tries > 1).length }];
    }),
  ),
);
console.table(faults);
const solvesThat = (field) => liveSolves.filter((solve) => solve[field]).length;
console.log(
  `${liveSolves.length} live solves: ${solvesThat('isRight')} told right, ${solvesThat('wasReadable')} sent once the answer could be read`,
);

const [{ server, proxy }] = cluster.nodes;
for (const outage of OUTAGES) {
  const { answers, requests, slowestMs, version, recoveryMs } = await sufferOutage(server.url, proxy, outage);
  const target = `target ${TARGET_MS}: ${slowestMs <= TARGET_MS ? 'met' : 'MISSED'}`;
  console.log(`Database ${outage}: the slowest of ${requests} replies took ${Math.round(slowestMs)} ms (${target}).`);
  console.log(`Database back: a move was taken after ${Math.round(recoveryMs)} ms.`);
  if (answers.join() !== '503 unavailable 1') violations.push(`database ${outage}: answered ${answers.join(', ')}`);
  if (version !== 2) violations.push(`database ${outage}: the resent move did not become version 2`);
}
await cluster.close();

console.log([`${violations.length} violations`, ...violations.slice(0, 50)].join('\n'));
process.exitCode = violations.length === 0 ? 0 : 1;
