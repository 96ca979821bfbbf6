import { createHmac } from 'node:crypto';
import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import { awsCall, Unavailable } from '../aws.ts';
import { type Item, putIf, type Table, textOf } from './table.ts';
import { expiry, isLive, viewKey } from './views.ts';

/** No vowels, so no words; no 0, 1, 5 or 8, which look like letters; and few letters whose names rhyme. */
const SYMBOLS = 'CFHJKLMPQRSWXY234679';
const LENGTH = 6;
const LIFETIME_SECONDS = 24 * 60 * 60;
const TRIES = 8;

export function codeKey(code: string): Item {
  return viewKey(`code#${code}`, 'code');
}

export class JoinCodes {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Candidates derive from the game's id and `secret`, so a create that is retried claims the same code again. */
  async claim(gameId: string, secret: string, now: number, signal: AbortSignal): Promise<string> {
    for (let n = 0; n < TRIES; n++) {
      const bytes = createHmac('sha256', secret).update(`code:${gameId}:${n}`).digest().subarray(0, LENGTH);
      const code = Array.from(bytes, (byte) => SYMBOLS.charAt(byte % SYMBOLS.length)).join('');
      const put = {
        Item: { ...codeKey(code), gameId: { S: gameId }, expires: expiry(now, LIFETIME_SECONDS) },
        ConditionExpression: 'attribute_not_exists(pk) OR gameId = :id OR expires <= :now',
        ExpressionAttributeValues: { ':id': { S: gameId }, ':now': expiry(now, 0) },
      };
      if (await putIf(this.#table, put, signal)) return code;
    }
    throw new Unavailable('No free join code');
  }

  /** The id of the game that has this code, whatever its case, spaces and hyphens. */
  async find(typed: string, now: number, abortSignal: AbortSignal): Promise<string | null> {
    const code = typed.replace(/[\s-]/g, '').toUpperCase();
    if (!/^[A-Z\d]{1,16}$/.test(code)) return null;
    const { client, name } = this.#table;
    const command = new GetItemCommand({ TableName: name, Key: codeKey(code), ConsistentRead: true });
    const { Item } = await awsCall(client.send(command, { abortSignal }));
    return Item && isLive(Item, now) ? textOf(Item, 'gameId') : null;
  }
}
