// Seeded entries of version 3, with wrong letters, wrong solves, puzzles given up and deadlines missed.
import { CHALLENGE_MODES } from '../../../domain/challenge/modes.ts';
import { timeoutDueAt } from '../../../domain/model/time.ts';
import { ANSWERS, pick, randomMove, seededRandom } from '../../support/random-play.ts';
import { ANYONE } from '../../support/table.ts';
import { ADA, challenge, ENTRANT, start } from './given.ts';

/** The seed picks the mode, and every third shows missed answers at once. Its challenge closes after `commands` tries. */
export function randomEntry(seed, commands = 60) {
  const random = seededRandom(seed);
  const mode = CHALLENGE_MODES[seed % CHALLENGE_MODES.length];
  const rules = {
    rounds: 2 + random(3),
    leadSeconds: pick(random, [0, 0, 1]),
    ...(mode === 'classic' && {
      turnSeconds: 30,
      maxMisses: pick(random, [null, 2, 5]),
      wheel: [100, 900, 0, 'bankrupt'],
    }),
  };
  const puzzles = ANSWERS.map((answer, at) => (random(2) ? { answer } : { answer, also: [`OTHERWISE ${at}!`] }));
  const reveal = seed % 3 === 1 ? 'at-once' : 'at-close';
  const set = challenge(puzzles, { mode, rules, reveal, order: 'shuffled', seed: String(seed) });
  const table = set.enter(ADA);
  start()(table);
  for (let n = 0; n < commands && table.state.status !== 'ended'; n++) {
    table.now += random(900);
    const due = timeoutDueAt(table.game);
    const isAway = due !== null && random(12) === 0;
    if (isAway) table.now = Math.max(table.now, due + random(5_000));
    if (isAway && random(2)) table.send({ type: 'timeout' }, ANYONE);
    else table.send(commandFor(table, random), ENTRANT);
  }
  return { table, set, lines: set.sealed() };
}

/** Mostly letters, so that boards fill. Half the solves are the very answer that the audit would stand in. */
function commandFor(table, random) {
  const { actions } = table.game;
  const letters = actions.filter((type) => type !== 'pass' && type !== 'solve');
  // Only a hit opens a solve in solo, so the chance is often taken.
  const isEager = table.state.mode === 'solo' && actions.includes('solve') && random(2) === 0;
  const type = isEager ? 'solve' : (pick(random, random(4) > 0 && letters.length > 0 ? letters : actions) ?? 'pass');
  if (type !== 'solve' || random(2)) return randomMove(table, random, type);
  const { board, called } = table.state.round;
  const fill = ['BCDFGHJKLMNPQRSTVWXYZ', 'AEIOU'].flatMap(
    (kind) => [...kind].find((each) => !called.includes(each)) ?? [],
  );
  let filled = 0;
  return { type, answer: board.replaceAll('_', () => fill[filled++ % fill.length]) };
}
