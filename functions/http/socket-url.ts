import { setting } from '../settings.ts';
import type { HttpEvent } from './event.ts';

/** Where the client that sent this request opens its socket. */
export function socketUrl({ headers, requestContext }: HttpEvent): string {
  const url = setting('SOCKET_URL');
  const scheme = headers['x-forwarded-proto'] === 'http' ? 'ws' : 'wss';
  return url.startsWith('/') ? `${scheme}://${requestContext.domainName}${url}` : url;
}
