// Where a request came from, and whether that is the machine that the server runs on.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Authorized } from '../../functions/http/event.ts';

const ADDRESSES_REMEMBERED_MS = 2_000;

let own = { addresses: new Set<string>(), readAt: -Infinity };

/** Without brackets, a port, a zone, or the prefix that a socket which takes both families gives an IPv4 address. */
function bare(address: string): string {
  return address
    .trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    .replace(/%.*|^::ffff:(?=.*\.)/gi, '');
}

function isLoopback(address: string): boolean {
  return address === '::1' || (isIP(address) === 4 && address.startsWith('127.'));
}

/** A laptop changes networks while the server runs. */
function isOwn(address: string): boolean {
  if (isLoopback(address)) return true;
  if (performance.now() - own.readAt > ADDRESSES_REMEMBERED_MS) {
    const found = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
    own = { addresses: new Set(['0.0.0.0', '::', ...found.map((each) => each.address)]), readAt: performance.now() };
  }
  return own.addresses.has(address);
}

/** Any other name could be one that a stranger's site has pointed at this machine. */
function namesThisMachine(url: string): boolean {
  const name = URL.parse(url)?.hostname;
  return name !== undefined && (name === 'localhost' || isOwn(bare(name)));
}

/** Only a proxy on this machine is believed, and only about the address that it added itself. */
export function sourceOf({ socket, headersDistinct }: IncomingMessage): string {
  const peer = bare(socket.remoteAddress ?? '');
  const forwarded = bare(headersDistinct['x-forwarded-for']?.at(-1)?.split(',').at(-1) ?? '');
  return isLoopback(peer) && isIP(forwarded) ? forwarded : peer;
}

/** A proxy's requests come from this machine too, as do those that any site's page makes a browser here send. */
export function authorize({ socket, headers }: IncomingMessage): Authorized {
  const isThisMachine =
    isOwn(bare(socket.remoteAddress ?? '')) &&
    !Object.keys(headers).some((name) => /^(forwarded$|x-forwarded-|x-real-ip$)/.test(name)) &&
    namesThisMachine(`http://${headers.host}`) &&
    (headers.origin === undefined || namesThisMachine(headers.origin));
  return { lambda: { isThisMachine } };
}
