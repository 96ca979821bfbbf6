// The benchmark. docs/performance.md explains each part.
import { cpus, loadavg, totalmem } from 'node:os';
import { Argument, program } from 'commander';
import { challenges } from './parts/challenges.ts';
import { cost } from './parts/cost.ts';
import { bots, verify } from './parts/domain.ts';
import { lesson } from './parts/lesson.ts';
import { live, liveCost, liveUnits } from './parts/live.ts';
import { load, restart } from './parts/load.ts';
import { moves } from './parts/moves.ts';
import { series } from './parts/series.ts';
import { start } from './parts/start.ts';
import { watchers } from './parts/watchers.ts';
import { wire } from './parts/wire.ts';
import { buildContenders } from './rig/contenders.ts';
import { startDatabase } from './rig/database.ts';
import { scriptedGame } from './rig/games.ts';
import { figure, printTable } from './rig/report.ts';

const PARTS = {
  wire,
  moves,
  start,
  cost,
  load,
  restart,
  watchers,
  challenges,
  lesson,
  live,
  'live-units': liveUnits,
  'live-cost': liveCost,
  series,
  verify,
  bots,
};

const HELP = `
Everything runs on the Node that runs this command. Lambda's is 24, and the start-up target is judged only on that.
It exits with 1 if a target is missed.
BENCH_ENTRANTS=100,500 sets the sizes of "challenges", BENCH_MEMBERS=100 that of "series", BENCH_PHONES=20,80 those of "live" and "live-units", and BENCH_LESSON_SECONDS=20 the length of "lesson".

Example:
  PATH=/opt/node24/bin:$PATH npm run bench -- moves start`;

program
  .name('npm run bench --')
  .description('Measure Fairwheel beside Castore, boardgame.io and a bare put, and say which targets are met.')
  .addArgument(new Argument('[parts...]', 'the parts to run; the default is all').choices(Object.keys(PARTS)))
  .addHelpText('after', HELP)
  .action((names) => run(names.length > 0 ? names : Object.keys(PARTS)));
await program.parseAsync();

async function run(names) {
  const machine = `${cpus().length} × ${cpus()[0].model}, ${figure(totalmem() / 2 ** 30, 0)} GB`;
  console.log(`Node ${process.versions.node} on ${machine}, load ${figure(loadavg()[0])}. These are not AWS timings.`);
  const contenders = await buildContenders();
  const database = await startDatabase();
  let games = 0;
  /** A game that no container has seen, stored once for each contender. */
  async function newGame(stored, more, field) {
    const game = scriptedGame(games++, stored, more);
    for (const contender of field) await contender.store(database, game);
    return game;
  }
  const targets = [];
  try {
    for (const name of names) targets.push(...(await PARTS[name]({ database, contenders, newGame })));
  } finally {
    await database.close();
  }
  if (targets.length === 0) return;
  printTable(
    'Targets',
    targets.map(({ measure, target, measured, met }) => ({
      Measure: measure,
      Target: target,
      Measured: measured,
      Result: met === null ? 'not judged: needs Node 24' : met ? 'met' : 'MISSED',
    })),
  );
  if (targets.some(({ met }) => met === false)) process.exitCode = 1;
}
