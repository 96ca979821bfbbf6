import type { Call } from '../invocation/call.ts';
import { knownAddressOf } from './address.ts';
import type { HttpEvent } from './event.ts';
import { type Endpoint, type HttpReply, httpHandler } from './handler.ts';

/** Makes a Lambda of routes that use the database. Each log line says which address asked, whatever the answer. */
export function apiHandler(...endpoints: readonly Endpoint[]): (event: HttpEvent) => Promise<HttpReply> {
  return httpHandler(
    ...endpoints.map(
      (each): Endpoint => ({
        ...each,
        serve: async (event, call) => (await Promise.all([each.serve(event, call), logAddress(event, call)]))[0],
      }),
    ),
  );
}

/** A log line is no reason to fail a request. */
async function logAddress(event: HttpEvent, { signal, log }: Call): Promise<void> {
  const address = await knownAddressOf(event, signal).catch(() => null);
  if (address) log.caller = address;
}
