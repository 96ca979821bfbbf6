import { EventBridgeClient, PutEventsCommand, type PutEventsRequestEntry } from '@aws-sdk/client-eventbridge';
import { Unavailable } from '../invocation/call.ts';
import { setting } from '../settings.ts';
import { awsCall, CLIENT_OPTIONS } from './aws.ts';

/** What one `PutEvents` takes. The size is a quarter of its limit, and a larger event goes alone. */
const A_CALL = { events: 10, bytes: 256_000 } as const;

/** A bus takes events only through its own region's endpoint, which its ARN names. */
const eventBridge = new EventBridgeClient({
  ...CLIENT_OPTIONS,
  region: async () => setting('EVENT_BUS').split(':')[3] ?? '',
});

export interface BusEvent {
  readonly type: string;
  /** When it happened. */
  readonly at: string;
  readonly detail: object;
}

/** A bus may take some events of a call and fail others. This gives each that it did not take, with the error's code. */
export async function putEvents<Event extends BusEvent>(
  events: readonly Event[],
  abortSignal: AbortSignal,
): Promise<Map<Event, string>> {
  const failed = new Map<Event, string>();
  for (const batch of batchesOf(events)) {
    const command = new PutEventsCommand({ Entries: batch.map(entryOf) });
    try {
      const { Entries = [] } = await awsCall(eventBridge.send(command, { abortSignal }));
      for (const [at, event] of batch.entries())
        if (!Entries[at]?.EventId) failed.set(event, Entries[at]?.ErrorCode ?? 'NoAnswer');
    } catch (error) {
      // Thrown on, it would pass for the database's outage, in which a job's tries come quickly and are not counted.
      if (!(error instanceof Unavailable)) throw error;
      for (const event of batch) failed.set(event, error.message);
    }
  }
  return failed;
}

function entryOf({ type, at, detail }: BusEvent): PutEventsRequestEntry {
  return {
    EventBusName: setting('EVENT_BUS'),
    Source: 'fairwheel',
    DetailType: type,
    Time: new Date(at),
    Detail: JSON.stringify(detail),
  };
}

function* batchesOf<Event extends BusEvent>(events: readonly Event[]): Generator<Event[]> {
  let batch: Event[] = [];
  let bytes = 0;
  for (const event of events) {
    const size = Buffer.byteLength(JSON.stringify(event.detail));
    if (batch.length === A_CALL.events || (batch.length > 0 && bytes + size > A_CALL.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(event);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
