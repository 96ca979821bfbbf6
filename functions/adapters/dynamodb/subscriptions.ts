import { sha256Hex } from '../../../domain/model/hash.ts';
import { SOCKET_LIMITS } from '../../api/socket.ts';
import { expiring, expiryOf, hasExpired, type Item, keyRange, secondsFrom, textOf } from './item.ts';
import { partitionOf } from './kinds.ts';
import { deleteIf, putIf, query, type Table } from './table.ts';

/** API Gateway closes every socket after two hours. */
const LIFETIME_SECONDS = 2 * 60 * 60 + 60;
/** How many slots are tried before the free ones are listed again. */
const TRIES_A_LISTING = 4;

/** A socket among a game's watchers, or a game among a socket's. */
export interface Slot {
  readonly key: Item;
  readonly member: string;
  readonly expires: number;
}

/**
 * A subscription is two items, so that it can be found from its game and from its socket. Each takes one of a fixed
 * number of slots, so racing subscriptions fill the limit exactly.
 */
export class Subscriptions {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Says which limit was met, if one was. A challenge is watched as a game is, by its own id and with more `room`. */
  async add(
    gameId: string,
    connectionId: string,
    now: number,
    signal: AbortSignal,
    room: number = SOCKET_LIMITS.socketsPerGame,
  ): Promise<'added' | 'game-full' | 'socket-full'> {
    const ofSocket = await this.#take(
      partitionOf('watched', connectionId),
      gameId,
      SOCKET_LIMITS.gamesPerSocket,
      now,
      signal,
    );
    if (ofSocket === null) return 'socket-full';
    if (await this.#take(partitionOf('watchers', gameId), connectionId, room, now, signal)) return 'added';
    await this.free(ofSocket, signal);
    return 'game-full';
  }

  async remove(gameId: string, connectionId: string, signal: AbortSignal): Promise<void> {
    const slots = await Promise.all([this.socketsOf(gameId, 0, signal), this.gamesOf(connectionId, 0, signal)]);
    const own = slots.flat().filter(({ member }) => member === gameId || member === connectionId);
    await Promise.all(own.map((slot) => this.free(slot, signal)));
  }

  /** Leaves the slot alone if somebody else has taken it since. */
  async free({ key, member }: Slot, signal: AbortSignal): Promise<void> {
    const input = {
      Key: key,
      ConditionExpression: 'attribute_not_exists(holder) OR holder = :member',
      ExpressionAttributeValues: { ':member': { S: member } },
    };
    await deleteIf(this.#table, input, signal);
  }

  socketsOf(gameId: string, now: number, signal: AbortSignal): Promise<Slot[]> {
    return this.#slots(partitionOf('watchers', gameId), now, signal);
  }

  gamesOf(connectionId: string, now: number, signal: AbortSignal): Promise<Slot[]> {
    return this.#slots(partitionOf('watched', connectionId), now, signal);
  }

  /** A member tries the free slots in an order of its own, so racers seldom meet, and a repeat meets itself. */
  async #take(partition: Item, member: string, size: number, now: number, signal: AbortSignal): Promise<Slot | null> {
    const expires = secondsFrom(now, LIFETIME_SECONDS);
    for (;;) {
      const slots = await this.#slots(partition, now, signal);
      const own = slots.filter((slot) => slot.member === member).map(({ key }) => textOf(key, 'sk'));
      if (own.length === 0 && slots.length >= size) return null;
      const taken = new Set(slots.map(({ key }) => textOf(key, 'sk')));
      const free = Array.from({ length: size }, (_, n) => String(n)).filter((sk) => !taken.has(sk));
      const picks = Array.from(
        { length: TRIES_A_LISTING },
        (_, n) => free[Number.parseInt(sha256Hex(`${member}:${n}`).slice(0, 8), 16) % free.length] ?? '',
      );
      for (const sk of own.length > 0 ? own : new Set(picks)) {
        const key = { ...partition, sk: { S: sk } };
        const put = {
          Item: { ...key, holder: { S: member }, ...expiring(expires) },
          ConditionExpression: 'attribute_not_exists(holder) OR holder = :member OR expires <= :now',
          ExpressionAttributeValues: { ':member': { S: member }, ':now': { N: String(now / 1_000) } },
        };
        if (await putIf(this.#table, put, signal)) return { key, member, expires };
      }
    }
  }

  async #slots(partition: Item, now: number, signal: AbortSignal): Promise<Slot[]> {
    const slots: Slot[] = [];
    for await (const item of query(this.#table, keyRange(partition), signal)) {
      const [sk, expires = 0] = [textOf(item, 'sk'), expiryOf(item)];
      // A row that the first release wrote has its member for its key.
      if (!hasExpired(expires, now))
        slots.push({ key: { ...partition, sk: { S: sk } }, member: item.holder?.S ?? sk, expires });
    }
    return slots;
  }
}
