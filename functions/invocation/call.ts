import type { LogFields } from './log-line.ts';

/** One invocation: its time limit, and the log line that it fills in as it goes. */
export interface Call {
  readonly signal: AbortSignal;
  readonly log: LogFields;
}
