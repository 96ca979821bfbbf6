// What only a holder of the operator key may send. Neither is ever in a log, a public reply or a log line.
import * as v from 'valibot';
import { line, notAList, optional, text } from '../../domain/fields.ts';

const OPERATOR_LIMITS = { userId: 256, metadataBytes: 1_024 } as const;

export const userId = optional(
  "The operator's own id for this person. It needs the operator key.",
  line(OPERATOR_LIMITS.userId),
);

/** Whether a request holds either, at any depth. */
export function isForOperator(input: unknown): boolean {
  if (typeof input !== 'object' || input === null) return false;
  return 'userId' in input || 'metadata' in input || Object.values(input).some(isForOperator);
}

function bytesIn(metadata: Readonly<Record<string, string>>): number {
  return new TextEncoder().encode(Object.entries(metadata).flat().join('')).length;
}

export const metadata = optional<Readonly<Record<string, string>>>(
  'Up to 1 KB of keys and strings, which come back with the result. It needs the operator key.',
  v.pipe(
    notAList,
    // A record would drop these keys without a word.
    v.check(
      (value) => !['__proto__', 'constructor', 'prototype'].some((key) => Object.hasOwn(Object(value), key)),
      'must not have the key "__proto__", "constructor" or "prototype"',
    ),
    v.record(line(OPERATOR_LIMITS.metadataBytes), text(OPERATOR_LIMITS.metadataBytes), 'must be an object of strings'),
    v.check((value) => bytesIn(value) <= OPERATOR_LIMITS.metadataBytes, 'must hold at most 1 KB of keys and values'),
  ),
);
