// Stands where an EventBridge bus stands. It appends each event to a file, as a rule's target would be given it.
import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { IDENTITY } from './database.ts';
import { codeOf } from './error-code.ts';
import { jsonReply, type Reply } from './servers.ts';

export const LOCAL_BUS = `arn:aws:events:${IDENTITY.region}:000000000000:event-bus/local`;

interface Entry {
  readonly Source: string;
  readonly DetailType: string;
  /** Epoch seconds. */
  readonly Time: number;
  readonly Detail: string;
}

/** Answers a `PutEvents`. */
export type EventBus = (request: Buffer) => Promise<Reply>;

export async function openEventFile(name: string): Promise<EventBus> {
  const path = resolve(name);
  await append(path, '').catch((cause: unknown) => {
    throw new Error(
      `Cannot write events to ${path} (${codeOf(cause)}). Give --events a file in a folder that exists.`,
      {
        cause,
      },
    );
  });
  const inTurn = pLimit(1);
  return async (request) => {
    const { Entries }: { Entries: readonly Entry[] } = JSON.parse(request.toString());
    const events = Entries.map(({ Source, DetailType, Time, Detail }) => ({
      id: randomUUID(),
      source: Source,
      'detail-type': DetailType,
      time: new Date(Time * 1_000).toISOString().replace(/\.\d+/, ''),
      detail: JSON.parse(Detail),
    }));
    try {
      await inTurn(append, path, events.map((event) => `${JSON.stringify(event)}\n`).join(''));
      return jsonReply(200, { Entries: events.map(({ id }) => ({ EventId: id })) });
    } catch (error) {
      return jsonReply(500, { __type: `EventFile_${codeOf(error)}` });
    }
  };
}

/** The file is opened each time, so it can be moved away while the server runs. It holds names, so only its owner may read it. */
async function append(path: string, lines: string): Promise<void> {
  const file = await open(path, 'a+', 0o600);
  try {
    const stats = await file.stat();
    // A full disk or a power cut may have left half a line, which must not spoil the next.
    const last = stats.size > 0 && (await file.read(Buffer.alloc(1), 0, 1, stats.size - 1)).buffer.toString();
    await file.appendFile(last && last !== '\n' ? `\n${lines}` : lines);
    if (stats.isFile()) await file.datasync();
  } finally {
    await file.close();
  }
}
