import * as v from 'valibot';
import { about, optional } from '../../domain/fields.ts';
import { isDay } from '../../domain/model/time.ts';
import type { RefusalCode } from '../../domain/refusal.ts';

/** A create holds the most and the longest puzzles that the other limits allow, with every character escaped. */
export const BODY_BYTES = { create: 2_560 * 1024, other: 8 * 1024 } as const;

/**
 * A `creator` is whoever the deployment lets create with no account. An `account` holds an account's key, and is a
 * challenge's `host` if the account hosts it. A `player` holds a seat's token, and a `member` a series'.
 */
export type Role = 'anyone' | 'creator' | 'account' | 'operator' | 'host' | 'player' | 'member';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  /** The function that serves it. */
  readonly lambda: string;
  /** Who may call it. Beside `anyone`, those whose key or token makes a difference. */
  readonly who: readonly Role[];
  /** It answers 201. */
  readonly creates?: true;
  readonly summary: string;
  /** Its body if it has one, and otherwise its query. */
  readonly input: v.GenericSchema<unknown, object> & { readonly entries: v.ObjectEntries };
  readonly bodyBytes?: number;
  /** Only a host, an account or a monitor has much use for it, so a stack throttles it harder. */
  readonly isSeldom?: boolean;
  /** What it can be refused with, besides what follows from its method and its callers. */
  readonly problems: readonly RefusalCode[];
}

export const NO_QUERY = v.object({});

/** As API Gateway names a route. */
export function routeKey({ method, path }: Pick<Route, 'method' | 'path'>): string {
  return `${method} ${path}`;
}

export function hasBody({ method }: Pick<Route, 'method'>): boolean {
  return method === 'POST' || method === 'PUT';
}

/** To pass over a misspelt query would show its caller more than they asked for, or change more. */
export function isGuarded({ who }: Route): boolean {
  return who.every((role) => role === 'host' || role === 'account' || role === 'operator');
}

/** Beside `anyone`, a `creator` is only somebody whom no limit counts. */
export function mustBeLetIn({ who }: Pick<Route, 'who'>): boolean {
  return who.includes('creator') && !who.includes('anyone');
}

export function after(pattern: RegExp): v.OptionalSchema<v.GenericSchema<string>, undefined> {
  return optional(
    "The last page's `next`.",
    v.pipe(v.string(), v.regex(pattern, 'must be the "next" of an earlier page')),
  );
}

/** A whole number in a query string. */
export function numeral(
  description: string,
  number: v.GenericSchema<number>,
): v.GenericSchema<string | undefined, number | undefined> {
  return v.optional(
    v.pipe(v.string(), v.regex(/^\d+$/, 'must be a whole number'), v.transform(Number), about(description, number)),
  );
}

const A_MOMENT = 'must be a time with its zone, such as 2027-01-09T18:00:00Z';

function isMoment(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/.test(text) &&
    isDay(text.slice(0, 10)) &&
    !Number.isNaN(Date.parse(text))
  );
}

/** A moment with its offset, in any of ISO 8601's usual forms. */
export const moment = v.pipe(v.string(A_MOMENT), v.check(isMoment, A_MOMENT));
