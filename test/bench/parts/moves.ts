// The time of a move in a warm container. Spin and guess are processes of their own, as they are on Lambda.
import { programPath, startChild } from '../rig/child.ts';
import { bundleOf, checkReply } from '../rig/contenders.ts';
import { environmentAt } from '../rig/database.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { inTurn, median, percentile } from '../rig/stats.ts';

const WARM_UP = { stored: 4, more: 20, games: 40 };

/** Each game's moves lie on both sides of `commits`. A container's first move in a game is the unseen one. */
const LENGTHS = [
  { commits: 10, stored: 8, more: 5, games: 200, ratio: 1.05 },
  { commits: 100, stored: 93, more: 14, games: 50, ratio: 0.75 },
  { commits: 1_000, stored: 991, more: 18, games: 20, ratio: 0.2 },
];

export async function moves({ database, contenders, newGame }) {
  const { fairwheel, unsigned, castore, cachedCastore, barePut } = contenders;
  const field = [fairwheel, unsigned, castore, cachedCastore, barePut].map((contender) => {
    const container = (move) => {
      const env = { ...environmentAt(database.endpoint), ...contender.settingsOf(move) };
      return startChild(programPath('container.cjs'), [bundleOf(contender, move)], { env });
    };
    return { ...contender, containers: { spin: container('spin'), guess: container('guess') } };
  });
  try {
    await play(WARM_UP);
    const rows = [];
    const targets = [];
    for (const length of LENGTHS) {
      const samples = await play(length);
      for (const seen of [true, false]) {
        const times = (contender) =>
          samples.filter((s) => s.name === contender.name && s.seen === seen).map((s) => s.ms);
        const ratio = (rival) => median(times(fairwheel)) / median(times(rival));
        const spread = (ms) => `${figure(median(ms))} / ${figure(percentile(ms, 0.99))}`;
        rows.push({
          Commits: figure(length.commits, 0),
          Game: seen ? 'seen' : 'not seen',
          Moves: times(fairwheel).length,
          ...Object.fromEntries(field.map((contender) => [contender.name, spread(times(contender))])),
          '÷ Castore': figure(ratio(castore)),
          '÷ bare put': figure(ratio(barePut)),
        });
        const measure = `A move ÷ Castore's, at ${figure(length.commits, 0)} commits, game seen`;
        if (seen) targets.push(atMost(measure, length.ratio, ratio(castore), 3));
        if (seen && length.commits === 100)
          targets.push(atMost('A move ÷ the same unsigned', 1.05, ratio(unsigned), 3));
      }
    }
    printTable("A move's time in ms, median / 99th percentile", rows);
    return targets;
  } finally {
    await Promise.all(field.flatMap(({ containers }) => Object.values(containers).map(({ close }) => close())));
  }

  async function play({ stored, more, games }) {
    const scripts = [];
    for (let n = 0; n < games; n++) scripts.push((await newGame(stored, more, field)).moves);
    const samples = [];
    let turn = 0;
    for (const script of scripts) {
      for (const [at, move] of script.entries()) {
        const seen = script.slice(0, at).some(({ type }) => type === move.type);
        for (const contender of inTurn(field, turn++)) {
          const { reply, ms } = await contender.containers[move.type].ask(move.event);
          checkReply(contender, move, reply);
          samples.push({ name: contender.name, seen, ms });
        }
      }
    }
    return samples;
  }
}
