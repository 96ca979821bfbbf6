// Serves the web client from files that the build compressed and placed beside this function.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { refuse } from '../../domain/refusal.ts';
import { bundledPath, readBundled } from '../adapters/bundled-files.ts';
import { siteRoutes } from '../api/routes/site.ts';
import type { HttpEvent } from '../http/event.ts';
import { endpoint, type HttpReply, httpHandler } from '../http/handler.ts';
import { socketUrl } from '../http/socket-url.ts';
import { optionalSetting } from '../settings.ts';

const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript; charset=utf-8', '.woff2': 'font/woff2' };

const files = new Set(readdirSync(bundledPath('assets')));

const html = readBundled('index.html').replace('%PUBLIC_URL%', () => encodeURI(optionalSetting('PUBLIC_URL') ?? ''));
const page = { plain: Buffer.from(html), gzip: gzipSync(html, { level: 9 }) };
const styleHash = digest(/<style>(.*?)<\/style>/s.exec(html)?.[1] ?? '');
const bootHash = digest(/<script type="module">(.*?)<\/script>/s.exec(html)?.[1] ?? '');

export const handler = httpHandler(
  endpoint(siteRoutes, 'page', async ({ event }) => servePage(event)),
  endpoint(siteRoutes, 'asset', async ({ id, event }) => serveAsset(id, event) ?? refuse('no-such-file')),
);

function servePage(event: HttpEvent): HttpReply {
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'content-security-policy': policy(new URL(socketUrl(event)).origin),
    'referrer-policy': 'no-referrer',
  };
  return accepts(event, 'gzip') ? reply(page.gzip, headers, 'gzip') : reply(page.plain, headers);
}

/** An asset's name holds a hash of its content, so it may be cached for ever. */
function serveAsset(name: string, event: HttpEvent): HttpReply | null {
  const type = TYPES[extname(name)];
  if (type === undefined) return null;
  const headers = {
    'content-type': type,
    'cache-control': 'public, max-age=31536000, immutable',
    // A worker obeys the policy of its own script, not the page's.
    'content-security-policy': "default-src 'none'",
  };
  const read = (file: string): Buffer => readFileSync(bundledPath(`assets/${file}`));
  if (files.has(name)) return reply(read(name), headers);
  if (!files.has(`${name}.gz`)) return null;
  if (accepts(event, 'br')) return reply(read(`${name}.br`), headers, 'br');
  const gzip = read(`${name}.gz`);
  return accepts(event, 'gzip') ? reply(gzip, headers, 'gzip') : reply(gunzipSync(gzip), headers);
}

function policy(socketOrigin: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${bootHash}'`,
    `style-src 'sha256-${styleHash}'`,
    "font-src 'self'",
    'img-src data:',
    `connect-src 'self' ${socketOrigin}`,
    "base-uri 'none'",
    "form-action 'none'",
    `frame-ancestors ${optionalSetting('FRAME_ANCESTORS') ?? "'none'"}`,
  ].join('; ');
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

function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}
