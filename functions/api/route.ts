import * as v from 'valibot';
import { about } from '../../domain/fields.ts';
import type { Sender } from '../../domain/model/commands.ts';
import type { ProblemCode } from './problems.ts';

export const BODY_BYTES = { create: 128 * 1024, other: 8 * 1024 } as const;

export interface Route {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  /** The function that serves it. */
  readonly lambda: string;
  readonly token: Sender;
  readonly summary: string;
  readonly body?: v.GenericSchema;
  readonly query?: v.GenericSchema;
  /** What it can be refused with, besides what follows from its method and its token. */
  readonly problems: readonly ProblemCode[];
}

/** As API Gateway names a route. */
export function routeKey({ method, path }: Pick<Route, 'method' | 'path'>): string {
  return `${method} ${path}`;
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
