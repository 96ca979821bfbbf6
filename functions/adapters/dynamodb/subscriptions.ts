import { DeleteItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { SOCKET_LIMITS } from '../../api/socket.ts';
import { awsCall } from '../aws.ts';
import { type Item, query, type Table, textOf } from './table.ts';
import { expiry, isLive, viewKey } from './views.ts';

/** API Gateway closes every socket after two hours. */
const LIFETIME_SECONDS = 2 * 60 * 60 + 60;

/** A subscription is two items, so that it can be found from its game and from its socket. */
export function subscriptionKeys(gameId: string, connectionId: string): Item[] {
  return [viewKey(`game#${gameId}`, connectionId), viewKey(`socket#${connectionId}`, gameId)];
}

export class Subscriptions {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** False when the game or the socket has too many. It counts after it writes, so racing sockets cannot overrun. */
  async add(gameId: string, connectionId: string, now: number, abortSignal: AbortSignal): Promise<boolean> {
    const { client, name } = this.#table;
    const expires = expiry(now, LIFETIME_SECONDS);
    await Promise.all(
      subscriptionKeys(gameId, connectionId).map((key) =>
        awsCall(client.send(new PutItemCommand({ TableName: name, Item: { ...key, expires } }), { abortSignal })),
      ),
    );
    const [sockets, games] = await Promise.all([
      this.socketsOf(gameId, now, abortSignal),
      this.gamesOf(connectionId, now, abortSignal),
    ]);
    const fits = sockets.length <= SOCKET_LIMITS.socketsPerGame && games.length <= SOCKET_LIMITS.gamesPerSocket;
    if (!fits) await this.remove(gameId, connectionId, abortSignal);
    return fits;
  }

  async remove(gameId: string, connectionId: string, abortSignal: AbortSignal): Promise<void> {
    const { client, name } = this.#table;
    await Promise.all(
      subscriptionKeys(gameId, connectionId).map((Key) =>
        awsCall(client.send(new DeleteItemCommand({ TableName: name, Key }), { abortSignal })),
      ),
    );
  }

  socketsOf(gameId: string, now: number, signal: AbortSignal): Promise<string[]> {
    return this.#members(`game#${gameId}`, now, signal);
  }

  gamesOf(connectionId: string, now: number, signal: AbortSignal): Promise<string[]> {
    return this.#members(`socket#${connectionId}`, now, signal);
  }

  async #members(pk: string, now: number, signal: AbortSignal): Promise<string[]> {
    const input = { KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': { S: pk } } };
    const members: string[] = [];
    for await (const item of query(this.#table, input, signal)) if (isLive(item, now)) members.push(textOf(item, 'sk'));
    return members;
  }
}
