import type { Frame } from '../model/commit.ts';
import { Refusal } from '../refusal.ts';
import type { FaultCode } from './verdict.ts';

const LONGEST_QUOTE = 160;

/** What is wrong with one commit. Its `detail` calls the commit "it". */
export type CommitFault = Refusal<FaultCode>;

export function commitFault(code: FaultCode, detail: string): CommitFault {
  return new Refusal(code, detail);
}

/** A value from the log, short enough for a sentence. */
export function quote(value: unknown): string {
  const chars = Array.from(JSON.stringify(value) ?? 'nothing');
  return chars.length > LONGEST_QUOTE ? `${chars.slice(0, LONGEST_QUOTE).join('')}…` : chars.join('');
}

export function expectedButFound(what: string, expected: unknown, found: unknown): string {
  return `${what}: expected ${quote(expected)}, found ${quote(found)}.`;
}

/** A commit that the rules would have made differently. */
export class Mismatch extends Refusal<FaultCode> {
  readonly expected: Frame;

  constructor(code: FaultCode, detail: string, expected: Frame) {
    super(code, detail);
    this.expected = expected;
  }
}
