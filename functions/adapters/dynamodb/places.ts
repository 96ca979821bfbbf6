import { UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { abortingOn } from './client.ts';
import type { Item, Owner } from './item.ts';
import { rowKey } from './kinds.ts';
import { conditionHeld, getItem, type Table } from './table.ts';

/** How many recent takers the counter remembers. It stays under one write unit. */
const REMEMBERED = 32;

function placesKey(challengeId: string): Item {
  return rowKey('places', challengeId, 'taken');
}

export interface Room {
  readonly all: number;
  /** For a taker who is one, how many strangers there may have been. */
  readonly strangers?: number | undefined;
}

/** Counts a challenge's entrants against its caps, with one write that racers never have to send again. */
export class Places {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /**
   * False when the challenge is full. A taker is remembered in one of a few slots, so a retry takes no second place.
   * A retry that comes after its slot was reused does, which wastes a place and never overruns the cap.
   */
  async take(
    { id: challengeId, expires }: Owner,
    entrantId: string,
    { all, strangers }: Room,
    signal: AbortSignal,
  ): Promise<boolean> {
    if (all === 0 || strangers === 0) return false;
    const { client, name } = this.#table;
    const isStranger = strangers !== undefined;
    const slot = `s${Number.parseInt(entrantId.slice(0, 4), 16) % REMEMBERED}`;
    const input = {
      TableName: name,
      Key: placesKey(challengeId),
      UpdateExpression: `ADD taken :one${isStranger ? ', strangers :one' : ''} SET ${slot} = :id${expires === undefined ? '' : ', expires = :expires'}`,
      ConditionExpression: `attribute_not_exists(taken) OR (taken < :most${isStranger ? ' AND (attribute_not_exists(strangers) OR strangers < :strangers)' : ''} AND (attribute_not_exists(${slot}) OR ${slot} <> :id))`,
      ExpressionAttributeValues: {
        ':one': { N: '1' },
        ':most': { N: String(all) },
        ...(isStranger && { ':strangers': { N: String(strangers) } }),
        ':id': { S: entrantId },
        ...(expires !== undefined && { ':expires': { N: String(expires) } }),
      },
    };
    if (await conditionHeld(client.send(new UpdateItemCommand(abortingOn(signal, input))))) return true;
    return (await getItem(this.#table, placesKey(challengeId), signal))?.[slot]?.S === entrantId;
  }

  async taken(challengeId: string, signal: AbortSignal): Promise<number> {
    return Number((await getItem(this.#table, placesKey(challengeId), signal))?.taken?.N ?? 0);
  }
}
