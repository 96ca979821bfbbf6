// Sends again what was given up on. All of it follows from the tables, so a dead letter only says where to look.
import { DeleteMessageCommand, type Message, ReceiveMessageCommand, type SQSClient } from '@aws-sdk/client-sqs';
import pMap from 'p-map';
import type { Row, RowStore } from '../../functions/adapters/dynamodb/row-store.ts';
import { ALL, DEPLOYMENT, type Job } from '../../functions/adapters/dynamodb/rows.ts';
import type { Rows } from '../../functions/adapters/dynamodb/stores.ts';
import { BUS, givenUpIn, type Owed, owed, record } from '../../functions/jobs/jobs.ts';
import { rebuild, wake } from './rebuild.ts';
import { type AdminTables, CONCURRENCY, type Progress, storesOf, UNHURRIED } from './tables.ts';

/** A timer or the reactor's message names its game. A job's message needs nothing, since its row is still there. */
interface Letter {
  readonly gameId?: string;
  /** Lambda's pointer to stream records, which it keeps for only a day. Every game is looked at instead. */
  readonly DDBStreamBatchInfo?: object;
}

/** Returns the jobs that had been given up, and how many letters there were. A letter is deleted only once what it stands for is owed. */
export async function retry(tables: AdminTables, progress: Progress): Promise<{ jobs: Job[]; letters: number }> {
  const stores = storesOf(tables);
  const { rows } = stores;
  const jobs: Job[] = [];
  for (const list of [ALL, BUS]) {
    const dead = await givenUpIn(rows, list).take(list, UNHURRIED);
    // With a fixed time, a job that an interrupted run has owed already gets the same row.
    await oweAgain(rows, list, givenUpIn(rows, list), dead, 0);
    for (const { value } of dead) jobs.push(value);
  }
  let count = 0;
  const { client, urls = [] } = tables.deadLetters ?? {};
  for (const QueueUrl of urls) {
    const messages = client ? await receiveAll(client, QueueUrl) : [];
    const letters = messages.map(({ Body = '{}' }): Letter => JSON.parse(Body));
    if (letters.some((letter) => letter.DDBStreamBatchInfo)) await rebuild(tables, progress);
    const games = new Set(letters.flatMap(({ gameId }) => gameId ?? []));
    await pMap(games, (id) => wake(stores, { ...DEPLOYMENT, id }), { concurrency: CONCURRENCY });
    await pMap(messages, ({ ReceiptHandle }) => client?.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle })), {
      concurrency: CONCURRENCY,
    });
    count += messages.length;
  }
  return { jobs, letters: count };
}

/** Gives jobs all their tries again. Each is owed before it is struck out, so an interruption loses nothing. */
export function oweAgain(
  rows: Rows,
  list: string,
  from: RowStore<Job>,
  jobs: readonly Row<Job>[],
  dueAt: number,
): Promise<Owed[]> {
  const again = async ({ key, value, expires }: Row<Job>): Promise<Owed> => {
    const job = owed({ id: list, expires }, { ...value, tries: 0, running: undefined }, dueAt);
    await record(rows, job, UNHURRIED);
    if (key !== job.key) await from.remove(list, key, UNHURRIED);
    return job;
  };
  return pMap(jobs, again, { concurrency: CONCURRENCY });
}

/** They stay hidden for five minutes, and are then back in the queue unless they have been deleted. */
async function receiveAll(client: SQSClient, QueueUrl: string): Promise<Message[]> {
  const all = new Map<string | undefined, Message>();
  for (;;) {
    const input = { QueueUrl, MaxNumberOfMessages: 10, WaitTimeSeconds: 2, VisibilityTimeout: 300 };
    const { Messages = [] } = await client.send(new ReceiveMessageCommand(input));
    const before = all.size;
    for (const message of Messages) all.set(message.MessageId, message);
    if (all.size === before) return [...all.values()];
  }
}
