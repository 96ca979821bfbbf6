// From starting a process to its first reply, and the size of what it loads.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { MOVE_TYPES } from '../../../domain/model/commands.ts';
import { programPath } from '../rig/child.ts';
import { bundleOf, checkReply } from '../rig/contenders.ts';
import { environmentAt } from '../rig/database.ts';
import { atMost, figure, printTable } from '../rig/report.ts';
import { inTurn, median, percentile } from '../rig/stats.ts';

/** The target is held to the shortest game, where Castore has least to read. */
const LENGTHS = [
  { commits: 10, stored: 8, more: 4, games: 25 },
  { commits: 100, stored: 88, more: 25, games: 1 },
  { commits: 1_000, stored: 988, more: 25, games: 1 },
];

export async function start({ database, contenders, newGame }) {
  const { fairwheel, castore, usualCastore, barePut, empty } = contenders;
  const field = [fairwheel, castore, usualCastore, barePut, empty];
  const times = LENGTHS.map(() => new Map(field.map((contender) => [contender, []])));
  for (const [at, { stored, more, games }] of LENGTHS.entries()) {
    let turn = 0;
    for (let n = 0; n < games; n++) {
      for (const move of (await newGame(stored, more, field)).moves) {
        for (const contender of inTurn(field, turn++)) {
          times[at].get(contender).push(await firstReply(contender, move, database.endpoint));
        }
      }
    }
  }
  const kb = (contender) => Math.max(...MOVE_TYPES.map((move) => statSync(bundleOf(contender, move)).size)) / 1_000;
  const column = (contender, { commits }, at) => {
    const ms = times[at].get(contender);
    const name = `${figure(commits, 0)} commits (${ms.length} starts)`;
    return [name, `${figure(median(ms), 1)} / ${figure(percentile(ms, 0.99), 1)}`];
  };
  printTable(
    'Start to first reply in ms, median / 99th percentile',
    field.map((contender) => ({
      Handler: contender.name,
      'Bundle, KB': figure(kb(contender), 0),
      ...Object.fromEntries(LENGTHS.map((length, at) => column(contender, length, at))),
    })),
  );
  const ratio = median(times[0].get(fairwheel)) / median(times[0].get(castore));
  const startUp = atMost(`Start to first reply ÷ Castore's, at 10 commits, on Node 24`, 0.95, ratio);
  return [
    // The target is for Lambda's Node. On another, the figure is shown and not judged.
    process.versions.node.startsWith('24.') ? startUp : { ...startUp, met: null },
    atMost("A move's bundle, KB", 300, kb(fairwheel), 0),
  ];
}

async function firstReply(contender, move, endpoint) {
  const args = [programPath('cold-start.cjs'), bundleOf(contender, move.type), JSON.stringify(move.event)];
  const env = { ...environmentAt(endpoint), ...contender.settingsOf(move.type) };
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'inherit', 'pipe'] });
  let [ms, reply] = [0, ''];
  child.stdio[3].on('data', (chunk) => {
    ms ||= performance.now() - startedAt;
    reply += chunk;
  });
  await once(child, 'close');
  checkReply(contender, move, JSON.parse(reply || '{}'));
  return ms;
}
