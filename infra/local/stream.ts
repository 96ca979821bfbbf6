// Stands where the events table's stream stands. dynalite has none, so the runtime watches its functions' writes.
import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DynamoDBRecord } from 'aws-lambda';
import type { UnhashedCommit } from '../../domain/model/chain.ts';
import { callDatabase, type Database, IDENTITY, TABLE_NAMES } from './database.ts';
import type { EventSource } from './event-source.ts';
import type { Reply } from './servers.ts';

/** A write whose outcome is unknown is announced this much later, when it has landed if it ever will. */
const DOUBT_MS = 2_000;
const RETRY_MS = 1_000;
const POLL_MS = 200;

interface CommitItem {
  readonly gameId: { readonly S: string };
  readonly version: { readonly N: string };
  /** A tombstone has none. */
  readonly commit?: { readonly S: string };
}

interface Page<Item> {
  readonly Items: readonly Item[];
  readonly LastEvaluatedKey?: object;
}

export class CommitStream {
  readonly #database: Database;
  readonly #reactor: EventSource;
  /** For each followed game, the version up to which every commit has been announced. */
  readonly #followed = new Map<string, number>();
  #sequence = 0;

  constructor(database: Database, reactor: EventSource) {
    this.#database = database;
    this.#reactor = reactor;
  }

  /** Passes a function's call on to the database, and announces the commit that it wrote, if any. */
  async relay(headers: IncomingHttpHeaders, body: Buffer): Promise<Reply> {
    const isPut = String(headers['x-amz-target']).endsWith('.PutItem');
    const put: { TableName: string; Item: CommitItem } | null = isPut ? JSON.parse(body.toString()) : null;
    let status = 500;
    try {
      const reply = await this.#database.send(headers, body);
      status = reply.status;
      return reply;
    } finally {
      if (put?.TableName === TABLE_NAMES.events && (status === 200 || status >= 500)) {
        this.#announce(put.Item.gameId.S, Number(put.Item.version.N), status === 200 ? 0 : DOUBT_MS);
      }
    }
  }

  /** Announces the newest commit of each game that has not ended, so that its deadline and its bots carry on. */
  async resume(signal: AbortSignal): Promise<void> {
    let from: object | undefined;
    do {
      const input = { TableName: TABLE_NAMES.secrets, ProjectionExpression: 'gameId', Limit: 100 };
      const page = await this.#read<Pick<CommitItem, 'gameId'>>('Scan', { ...input, ExclusiveStartKey: from }, signal);
      for (const { gameId } of page.Items) {
        const commit = await this.#newest(gameId.S, signal);
        const isOver = commit?.events.some(({ type }) => type === 'GameEnded' || type === 'RematchStarted');
        if (commit && !isOver) this.#announce(commit.gameId, commit.version);
      }
      from = page.LastEvaluatedKey;
    } while (from !== undefined);
  }

  /** On a shared database, announces what other runtimes write to the games that are watched here. */
  async follow(watched: () => ReadonlyMap<string, number>, signal: AbortSignal): Promise<void> {
    for (;;) {
      await sleep(POLL_MS, undefined, { signal });
      const games = watched();
      for (const gameId of this.#followed.keys()) if (!games.has(gameId)) this.#followed.delete(gameId);
      for (const [gameId, since] of games) {
        const known = (): number => this.#followed.get(gameId) ?? since;
        this.#followed.set(gameId, known());
        const input = {
          TableName: TABLE_NAMES.events,
          KeyConditionExpression: 'gameId = :id AND version > :known',
          ExpressionAttributeValues: { ':id': { S: gameId }, ':known': { N: String(known()) } },
          ProjectionExpression: 'version',
        };
        for (const { version } of (await this.#read<Pick<CommitItem, 'version'>>('Query', input, signal)).Items) {
          if (Number(version.N) === known() + 1) this.#announce(gameId, known() + 1);
        }
      }
    }
  }

  async #newest(gameId: string, signal: AbortSignal): Promise<UnhashedCommit | null> {
    const input = {
      TableName: TABLE_NAMES.events,
      KeyConditionExpression: 'gameId = :id',
      ExpressionAttributeValues: { ':id': { S: gameId } },
      ScanIndexForward: false,
      Limit: 1,
    };
    const [item] = (await this.#read<CommitItem>('Query', input, signal)).Items;
    try {
      return JSON.parse(item?.commit?.S ?? 'null');
    } catch {
      // One damaged game must not keep the others from resuming.
      return null;
    }
  }

  /** Tries until the database answers or the runtime stops. */
  async #read<Item>(operation: string, input: object, signal: AbortSignal): Promise<Page<Item>> {
    for (;;) {
      signal.throwIfAborted();
      try {
        return await callDatabase(this.#database, operation, { ...input, ConsistentRead: true });
      } catch {
        await sleep(RETRY_MS, undefined, { signal });
      }
    }
  }

  #announce(gameId: string, version: number, delayMs = 0): void {
    if (delayMs === 0 && this.#followed.get(gameId) === version - 1) this.#followed.set(gameId, version);
    const id = String(++this.#sequence).padStart(21, '0');
    const record: DynamoDBRecord = {
      eventID: id,
      eventName: 'INSERT',
      eventSource: 'aws:dynamodb',
      eventVersion: '1.1',
      awsRegion: IDENTITY.region,
      dynamodb: {
        ApproximateCreationDateTime: Math.floor(Date.now() / 1_000),
        Keys: { gameId: { S: gameId }, version: { N: String(version) } },
        SequenceNumber: id,
        StreamViewType: 'KEYS_ONLY',
      },
    };
    this.#reactor.add(gameId, id, record, delayMs);
  }
}
