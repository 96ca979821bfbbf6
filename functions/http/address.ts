// Where a request came from. An address is never stored or logged: only a keyed hash of it is.
import { createHmac, randomBytes } from 'node:crypto';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALL, DEPLOYMENT } from '../adapters/dynamodb/rows.ts';
import type { HttpEvent } from './event.ts';

const ROW = 'key';

/** The deployment's key never changes, so a container reads it once. */
let key: string | null = null;

/** Null until the deployment has its key. */
export async function knownAddressOf(event: HttpEvent, signal: AbortSignal): Promise<string | null> {
  key ??= await rows('addressKey').get(ALL, ROW, signal);
  return key && hashOf(key, event);
}

/** Makes the key if there is none. */
export async function addressOf(event: HttpEvent, signal: AbortSignal): Promise<string> {
  key ??= await rows('addressKey').get(ALL, ROW, signal);
  key ??= await rows('addressKey').putOnce(DEPLOYMENT, ROW, randomBytes(32).toString('hex'), signal);
  return hashOf(key, event);
}

function hashOf(secret: string, { requestContext }: HttpEvent): string {
  return createHmac('sha256', secret).update(networkOf(requestContext.http.sourceIp)).digest('hex').slice(0, 20);
}

/** One subscriber has a whole IPv6 /64, so that counts as one address. */
function networkOf(address: string): string {
  if (!address.includes(':')) return address;
  const written = URL.parse(`http://[${address}]`)?.hostname.slice(1, -1) ?? address;
  const [head = [], tail = []] = written.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail].slice(0, 4).join(':');
}
