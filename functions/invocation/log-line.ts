import { Unavailable } from '../adapters/aws.ts';

/** What a log line may say. There is no field for free text from a user, so no token, answer or seed can get in. */
export interface LogFields {
  action: string;
  requestId?: string;
  game?: string;
  challenge?: string;
  webhook?: string;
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
  /** The id of a webhook's message that was given up on. */
  givenUp?: string;
}

/** Writes a request's one line, as JSON. */
export function logLine(fields: LogFields, startedAt: number, error?: unknown): void {
  const cause = error instanceof Unavailable ? error.message : error instanceof Error ? error.stack : undefined;
  console.log(JSON.stringify({ level: levelOf(fields, error), ...fields, ms: Date.now() - startedAt, error: cause }));
}

function levelOf({ pushError }: LogFields, error: unknown): 'INFO' | 'WARN' | 'ERROR' {
  if (error !== undefined) return error instanceof Unavailable ? 'WARN' : 'ERROR';
  return pushError === undefined ? 'INFO' : 'WARN';
}
