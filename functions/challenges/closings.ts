// The list of closing times that the sweeper reads. A row is only a reminder: the challenge's log says when it closes.
import type { Row } from '../adapters/dynamodb/shelf.ts';
import { ALL, type Shelves } from '../adapters/dynamodb/shelves.ts';
import { timeKey } from '../results/listing.ts';

/** How many challenges are started closing in one sweep. */
const MOST_DUE = 100;

export function remindToClose(
  { closings }: Shelves,
  challengeId: string,
  closesAt: string,
  signal: AbortSignal,
): Promise<void> {
  return closings.put(ALL, { key: `${timeKey(Date.parse(closesAt))}-${challengeId}`, value: challengeId }, signal);
}

export function closingsDue({ closings }: Shelves, now: number, signal: AbortSignal): Promise<Row<string>[]> {
  return closings.take(ALL, signal, { to: `${timeKey(now)}~` }, MOST_DUE);
}
