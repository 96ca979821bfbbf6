// What a move's own function asks of DynamoDB.
import { CHECKPOINT_EVERY } from '../../../functions/adapters/dynamodb/log-store.ts';
import { loadBundle } from '../../../infra/local/bundle.ts';
import { checkReply } from '../rig/contenders.ts';
import { environmentAt } from '../rig/database.ts';
import { startMeter } from '../rig/meter.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { mean } from '../rig/stats.ts';

const LENGTHS = [10, 100, 1_000];
/** Enough for both containers to have moved, whatever the wheel does. */
const MOVES_TO_SEE = 6;
/** A new container makes its reads side by side. They must still overlap when the machine is busy. */
const HOLD_MS = 60;

export async function wire({ database, contenders, newGame }) {
  const { fairwheel, castore } = contenders;
  const results = [];
  for (const commits of LENGTHS) {
    results.push(await count(fairwheel, commits, true), await count(fairwheel, commits, false));
    results.push(await count(castore, commits, true));
  }
  printTable(
    `A move at the wire, the mean of ${CHECKPOINT_EVERY} in a row`,
    results.map(({ contender, commits, seen, ...usage }) => ({
      Commits: figure(commits, 0),
      Store: contender === castore ? castore.name : `${fairwheel.name}, game ${seen ? 'seen' : 'not seen'}`,
      Requests: figure(usage.requests, 1),
      'In sequence, at most': usage.roundTrips,
      KB: figure(usage.bytes / 1_000, 1),
      'Read units': figure(usage.readUnits),
      'Write units': figure(usage.writeUnits),
    })),
  );
  const worst = (field) => Math.max(...results.filter((r) => r.contender === fairwheel).map((r) => r[field]));
  return [
    atMost('Round trips in sequence, in the worst case', 2, worst('roundTrips'), 0),
    atMost('Write units a move, in the worst case', 1.3, worst('writeUnits')),
    atMost('Read units a move, in the worst case', 4.5, worst('readUnits')),
  ];

  /** One checkpoint's worth of moves. Unless the game is `seen`, each has a new container. */
  async function count(contender, commits, seen) {
    const { moves } = await newGame(commits - MOVES_TO_SEE, MOVES_TO_SEE + CHECKPOINT_EVERY, [contender]);
    const meter = await startMeter(database, { holdMs: seen ? 0 : HOLD_MS });
    const containers = {};
    const all = [];
    for (const move of moves) {
      const env = { ...environmentAt(meter.endpoint), ...contender.settingsOf(move.type) };
      if (!seen || !containers[move.type])
        containers[move.type] = loadBundle(contender.folderOf(move.type), env, () => {});
      checkReply(contender, move, await containers[move.type](move.event));
      all.push(meter.take());
    }
    await meter.close();
    const of = (field) => all.slice(MOVES_TO_SEE).map((usage) => usage[field]);
    const means = ['requests', 'bytes', 'readUnits', 'writeUnits'].map((field) => [field, mean(of(field))]);
    return { contender, commits, seen, ...Object.fromEntries(means), roundTrips: Math.max(...of('roundTrips')) };
  }
}
