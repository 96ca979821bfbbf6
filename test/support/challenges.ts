import { setTimeout as sleep } from 'node:timers/promises';
import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { nextFact } from '../../domain/challenge/log.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { itemOf } from '../../functions/adapters/dynamodb/log-store.ts';
import { storesOf, UNHURRIED } from '../../infra/admin/tables.ts';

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

/** Makes a challenge that nobody has entered into the one that version 0.1 would have set, under rules version 2. */
export async function asVersion2(tables, host) {
  const { commit, ...beside } = await storesOf(tables).challengeLog.load(host.id, UNHURRIED);
  const {
    rankBy: _,
    reveal: __,
    rules: { currency: ___, ...rules },
    ...terms
  } = commit.event;
  const stored = { ...beside, commit: nextFact(host.id, { ...terms, rules, rulesVersion: 2 }, Date.parse(commit.at)) };
  const Item = itemOf(CHALLENGE_LOG, beside, stored, beside);
  await tables.client.send(new PutItemCommand({ TableName: tables.names.records, Item }));
  await host.refresh();
  return host;
}
