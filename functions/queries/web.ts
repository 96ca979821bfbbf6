// Serves the web client from files that the build compressed and placed beside this function.

import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { refuse } from '../../domain/refusal.ts';
import { bundledPath } from '../adapters/bundled-files.ts';
import { siteRoutes } from '../api/routes/site.ts';
import type { HttpEvent } from '../http/event.ts';
import { endpoint, type HttpReply, httpHandler } from '../http/handler.ts';
import { socketUrl } from '../http/socket-url.ts';
import { contentPolicy, HTML, OWN_LOGO } from '../site/page.ts';

const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript; charset=utf-8', '.woff2': 'font/woff2' };

const files = new Set(readdirSync(bundledPath('assets')));

const page = { plain: Buffer.from(HTML), gzip: gzipSync(HTML, { level: 9 }) };

export const handler = httpHandler(
  endpoint(siteRoutes, 'page', async ({ event }) => servePage(event)),
  endpoint(siteRoutes, 'asset', async ({ id, event }) => serveAsset(id, event) ?? refuse('no-such-file')),
);

function servePage(event: HttpEvent): HttpReply {
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'content-security-policy': contentPolicy(new URL(socketUrl(event)).origin),
    'referrer-policy': 'no-referrer',
  };
  return accepts(event, 'gzip') ? reply(page.gzip, headers, 'gzip') : reply(page.plain, headers);
}

/** An asset's name holds a hash of its content, so it may be cached for ever. */
function serveAsset(name: string, event: HttpEvent): HttpReply | null {
  const logo = name === OWN_LOGO?.name ? OWN_LOGO : null;
  const type = logo?.type ?? TYPES[extname(name)];
  if (type === undefined) return null;
  const headers = {
    'content-type': type,
    'cache-control': 'public, max-age=31536000, immutable',
    // A worker obeys the policy of its own script, not the page's. So does an SVG logo that is opened by itself.
    'content-security-policy': logo
      ? "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
      : "default-src 'none'",
  };
  if (logo) return reply(logo.bytes, headers);
  const read = (file: string): Buffer => readFileSync(bundledPath(`assets/${file}`));
  if (files.has(name)) return reply(read(name), headers);
  if (!files.has(`${name}.gz`)) return null;
  if (accepts(event, 'br')) return reply(read(`${name}.br`), headers, 'br');
  const gzip = read(`${name}.gz`);
  return accepts(event, 'gzip') ? reply(gzip, headers, 'gzip') : reply(gunzipSync(gzip), headers);
}

function accepts({ headers }: HttpEvent, encoding: string): boolean {
  return (headers['accept-encoding'] ?? '').split(',').some((offer) => {
    const [name, weight = 'q=1'] = offer.split(';').map((part) => part.trim().toLowerCase());
    return name === encoding && Number(weight.slice(2)) > 0;
  });
}

function reply(body: Buffer, headers: Record<string, string>, encoding?: string): HttpReply {
  return {
    statusCode: 200,
    headers: {
      ...headers,
      ...(encoding && { 'content-encoding': encoding }),
      vary: 'accept-encoding',
      'x-content-type-options': 'nosniff',
    },
    body: body.toString('base64'),
    isBase64Encoded: true,
  };
}
