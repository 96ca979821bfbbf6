// Stands where the publisher's reading of the stream stands. AWS keeps a stream's records for a day, and here they are
// in memory. So each is also a row in the views table, from before its commit is written until it has been published.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import { type Item, keyRange } from '../../functions/adapters/dynamodb/item.ts';
import { callDatabase, type Database, readAll, TABLE_NAMES } from './database.ts';
import { EventSource } from './event-source.ts';
import type { Reply } from './servers.ts';
import { streamRecord } from './stream-record.ts';

const LIST = { pk: { S: 'local#unpublished' } } as const;

type Publisher = (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse>;

export class Feed {
  readonly #database: Database;
  readonly #source: EventSource<DynamoDBRecord>;
  readonly #lateMs: number;

  /** A write whose outcome is unknown has landed after `lateMs`, if it ever will. */
  constructor(database: Database, publisher: Publisher, lateMs: number) {
    this.#database = database;
    this.#lateMs = lateMs;
    this.#source = new EventSource(async (event) => {
      const reply = await publisher(event);
      const failed = new Set(reply.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier));
      await Promise.all(event.Records.map(({ eventID = '' }) => failed.has(eventID) || this.#strikeOut(eventID)));
      return reply;
    });
  }

  /** Makes the write of a commit, and has the commit published if it may have landed. */
  async around(gameId: string, version: number, write: () => Promise<Reply>): Promise<Reply> {
    const id = `${gameId}/${version}/${randomUUID()}`;
    await callDatabase(this.#database, 'PutItem', { TableName: TABLE_NAMES.views, Item: rowOf(id) });
    let status = 500;
    try {
      const reply = await write();
      status = reply.status;
      return reply;
    } finally {
      if (status === 200 || status >= 500) this.#add(id, status === 200 ? 0 : this.#lateMs);
      else void this.#strikeOut(id);
    }
  }

  /** Publishes what an earlier run left. */
  async resume(signal: AbortSignal): Promise<void> {
    const input = { TableName: TABLE_NAMES.views, ...keyRange(LIST) };
    const left: string[] = [];
    for await (const { sk } of readAll(this.#database, 'Query', input, signal)) left.push(sk?.S ?? '');
    await sleep(this.#lateMs, undefined, { signal });
    for (const id of left) this.#add(id, 0);
  }

  stop(): void {
    this.#source.stop();
  }

  #add(id: string, delayMs: number): void {
    const [gameId = '', version] = id.split('/');
    this.#source.add(gameId, id, streamRecord(id, gameId, Number(version)), delayMs);
  }

  /** A row that stays is published again after the next restart. */
  #strikeOut(id: string): Promise<unknown> {
    const input = { TableName: TABLE_NAMES.views, Key: rowOf(id) };
    return callDatabase(this.#database, 'DeleteItem', input).catch(() => undefined);
  }
}

function rowOf(id: string): Item {
  return { ...LIST, sk: { S: id } };
}
