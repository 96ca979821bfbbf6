// A proxy in front of the database that counts what the functions' SDK sends and receives.
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { servePrivately } from '../../../infra/local/servers.ts';
import { capacityOf } from './capacity.ts';
import { sum } from './stats.ts';

/** The local runtime's own calls do not go through the SDK, and AWS would not see them. */
export const isFromSdk = (headers) => 'amz-sdk-invocation-id' in headers;

/** Each reply is held this long, so that calls made side by side are seen to overlap, as they would on a network. */
export async function startMeter(database, { holdMs = 0 } = {}) {
  let calls = [];
  let clock = 0;
  const server = await servePrivately(createServer(), async ({ headers }, body) => {
    const from = clock++;
    const [reply] = await Promise.all([database.send(headers, body), sleep(holdMs)]);
    if (!isFromSdk(headers)) return reply;
    const [, operation] = headers['x-amz-target'].split('.');
    const capacity = capacityOf(operation, JSON.parse(body), JSON.parse(reply.body));
    calls.push({ from, to: clock++, bytes: body.length + reply.body.length, ...capacity });
    return reply;
  });
  return {
    ...server,
    /** The usage since it was last taken. */
    take() {
      const taken = calls;
      calls = [];
      const total = (field) => sum(taken.map((call) => call[field]));
      return {
        requests: taken.length,
        roundTrips: inSequence(taken),
        bytes: total('bytes'),
        readUnits: total('readUnits'),
        writeUnits: total('writeUnits'),
      };
    },
  };
}

/** The longest chain of calls in which each began after the one before it had ended. */
export function inSequence(calls) {
  let [length, endedAt] = [0, -Infinity];
  for (const { from, to } of calls.toSorted((one, other) => one.to - other.to)) {
    if (from > endedAt) [length, endedAt] = [length + 1, to];
  }
  return length;
}

/** A runtime on another's database polls it for other runtimes' commits, and may then announce its own twice. */
export function withoutPolling(database) {
  const isPoll = (headers) => !isFromSdk(headers) && headers['x-amz-target'].endsWith('.Query');
  const nothing = { status: 200, headers: {}, body: '{"Items":[]}' };
  return { send: (headers, body) => (isPoll(headers) ? nothing : database.send(headers, body)) };
}
