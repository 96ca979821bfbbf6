// Stands where the events table's stream stands. dynalite has none, so the runtime watches its functions' writes.

import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_LOG } from '../../functions/adapters/dynamodb/game-log.ts';
import { type Item, keyRange } from '../../functions/adapters/dynamodb/item.ts';
import { type Database, readAll, TABLE_NAMES } from './database.ts';
import type { EventSource } from './event-source.ts';
import type { Feed } from './feed.ts';
import type { RunningGames } from './running-games.ts';
import type { Reply } from './servers.ts';
import { streamRecord } from './stream-record.ts';

/** A write whose outcome is unknown is announced this much later, when it has landed if it ever will. */
const DOUBT_MS = 2_000;
const POLL_MS = 200;

export class CommitStream {
  readonly #database: Database;
  readonly #reactor: EventSource;
  readonly #running: RunningGames;
  readonly #feed: Feed | undefined;
  /** For each followed game, the version up to which every commit has been announced. */
  readonly #followed = new Map<string, number>();
  #sequence = 0;

  constructor(database: Database, reactor: EventSource, running: RunningGames, feed?: Feed) {
    this.#feed = feed;
    this.#running = running;
    this.#database = database;
    this.#reactor = reactor;
  }

  /** Passes a function's call on to the database, and announces the commit that it wrote, if any. */
  async relay(headers: IncomingHttpHeaders, body: Buffer): Promise<Reply> {
    const isPut = String(headers['x-amz-target']).endsWith('.PutItem');
    const put: { TableName: string; Item: Item } | null = isPut ? JSON.parse(body.toString()) : null;
    if (put?.TableName !== TABLE_NAMES.events) return this.#database.send(headers, body);
    const { commit } = GAME_LOG.read(put.Item);
    const { gameId, version } = commit;
    if (commit.command.type !== 'rematch') await this.#running.add(gameId, put.Item.expires);
    const write = (): Promise<Reply> => this.#database.send(headers, body);
    let status = 500;
    try {
      const reply = await (this.#feed?.around(gameId, version, write) ?? write());
      status = reply.status;
      return reply;
    } finally {
      if (status === 200 || status >= 500) this.#announce(gameId, version, status === 200 ? 0 : DOUBT_MS);
    }
  }

  /** Announces each running game again, so that its deadline and its bots carry on, or its result is stored. */
  async resume(signal: AbortSignal): Promise<void> {
    for await (const { gameId, version } of this.#running.all(signal)) this.#announce(gameId, version);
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
          ...keyRange(GAME_LOG.keyOf(gameId, known() + 1)),
          ProjectionExpression: 'version',
        };
        for await (const { version } of readAll(this.#database, 'Query', input, signal)) {
          if (Number(version?.N) === known() + 1) this.#announce(gameId, known() + 1);
        }
      }
    }
  }

  #announce(gameId: string, version: number, delayMs = 0): void {
    if (delayMs === 0 && this.#followed.get(gameId) === version - 1) this.#followed.set(gameId, version);
    const id = String(++this.#sequence).padStart(21, '0');
    this.#reactor.add(gameId, id, streamRecord(id, gameId, version), delayMs);
  }
}
