import { createHmac } from 'node:crypto';
import { Unavailable } from '../../invocation/call.ts';
import { expiring, expiryOf, hasExpired, type Item, secondsFrom, textOf } from './item.ts';
import { rowKey } from './kinds.ts';
import { getItem, putIf, type Table } from './table.ts';

/** No vowels, so no words; no 0, 1, 5 or 8, which look like letters; and few letters whose names rhyme. */
const SYMBOLS = 'CFHJKLMPQRSWXY234679';
const LENGTH = 6;
const LIFETIME_SECONDS = 24 * 60 * 60;
const TRIES = 8;

export function codeKey(code: string): Item {
  return rowKey('joinCodes', code, 'code');
}

export function codeFrom(bytes: Uint8Array, length: number): string {
  return Array.from(bytes.subarray(0, length), (byte) => SYMBOLS.charAt(byte % SYMBOLS.length)).join('');
}

/** Candidates derive from the id and `secret`, so a create that is retried claims the same code again. */
export async function claimCode(
  id: string,
  secret: string,
  claim: (code: string) => Promise<boolean>,
): Promise<string> {
  for (let n = 0; n < TRIES; n++) {
    const code = codeFrom(createHmac('sha256', secret).update(`code:${id}:${n}`).digest(), LENGTH);
    if (await claim(code)) return code;
  }
  throw new Unavailable('No free join code');
}

/** A code as it is stored, whatever its case, spaces and hyphens. Null if no code could be this. */
export function codeIn(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return /^[A-Z\d]{1,16}$/.test(code) ? code : null;
}

export class JoinCodes {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** A code never outlives its game, which expires at `expires`. */
  claim(gameId: string, secret: string, now: number, signal: AbortSignal, expires = Infinity): Promise<string> {
    return claimCode(gameId, secret, (code) => {
      const put = {
        Item: {
          ...codeKey(code),
          gameId: { S: gameId },
          ...expiring(Math.min(expires, secondsFrom(now, LIFETIME_SECONDS))),
        },
        ConditionExpression: 'attribute_not_exists(pk) OR gameId = :id OR expires <= :now',
        ExpressionAttributeValues: { ':id': { S: gameId }, ':now': { N: String(secondsFrom(now, 0)) } },
      };
      return putIf(this.#table, put, signal);
    });
  }

  /** The id of the game that has this code. */
  async find(typed: string, now: number, signal: AbortSignal): Promise<string | null> {
    const code = codeIn(typed);
    const item = code === null ? undefined : await getItem(this.#table, codeKey(code), signal);
    return item && !hasExpired(expiryOf(item), now) ? textOf(item, 'gameId') : null;
  }
}
