/** What a log line may say. There is no field for free text from a user, so no token, answer or seed can get in. */
export interface LogFields {
  action: string;
  requestId?: string;
  /** A keyed hash of the caller's address. */
  caller?: string;
  account?: string;
  game?: string;
  challenge?: string;
  series?: string;
  webhook?: string;
  job?: string;
  role?: string;
  seat?: number;
  version?: number;
  status?: number;
  code?: string;
  /** How often the command lost a race and was decided again. */
  conflicts?: number;
  /** How many sockets could not be reached. */
  undelivered?: number;
  /** The name of the error that a post to a socket failed with. */
  pushError?: string;
  /** The job has been given up on. */
  givenUp?: true;
  /** What a try threw, where the work is owed as a job. That comes again by itself, so nothing is reported as failed. */
  thrown?: unknown;
}

/** An AWS service failed or did not answer. A write that ends this way may still have been applied. */
export class Unavailable extends Error {
  override readonly name = 'Unavailable';
}

/** One invocation: its time limit, and the log line that it fills in as it goes. */
export interface Call {
  readonly signal: AbortSignal;
  readonly log: LogFields;
}
