import { setTimeout as sleep } from 'node:timers/promises';

export const WORDS = ['SEA OTTER', 'PUFFIN', 'NARWHAL'];

export const homework = (fields) => ({
  title: 'Week 3',
  puzzles: WORDS.map((answer) => ({ answer, category: 'Animals' })),
  ...fields,
});

/** Enters, solves the first `solved` puzzles of a challenge that keeps their order, and gives the others up. */
export async function finish(challenge, name, solved) {
  const entered = await challenge.enter({ name });
  await entered.game.start();
  for (const [at, word] of WORDS.entries()) await (at < solved ? entered.game.solve(word) : entered.game.pass());
  return entered;
}

export async function closed(host) {
  await host.close();
  const signal = AbortSignal.timeout(100_000);
  while ((await host.refresh()).status !== 'closed') await sleep(50, undefined, { signal });
}

export async function linesOf(challenge) {
  const lines = [];
  for await (const line of challenge.export()) lines.push(line);
  return lines;
}
