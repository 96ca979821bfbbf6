// The built function, with the settings that a deployment gives it.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { BUNDLE_FILE, bundleFolder } from '../../../infra/bundles.ts';

vi.spyOn(console, 'log').mockReturnValue();
vi.stubEnv('SOCKET_URL', 'wss://sockets.example/live');
vi.stubEnv('PUBLIC_URL', 'http://192.0.2.7:3000');
const { handler } = createRequire(import.meta.url)(join(bundleFolder('web'), BUNDLE_FILE));

async function get(file, encodings) {
  const reply = await handler({
    routeKey: file === undefined ? 'GET /' : 'GET /assets/{file}',
    pathParameters: { file },
    headers: { 'accept-encoding': encodings },
    requestContext: { requestId: 'test' },
  });
  return { ...reply, bytes: Buffer.from(reply.body, 'base64') };
}

const page = await get();
const html = page.bytes.toString();
const script = /"\.\/assets\/(main-\w+\.js)"/.exec(html)[1];

test('the page may reach only its own origin and its socket, and is never stale', () => {
  const hashOf = (pattern) => createHash('sha256').update(pattern.exec(html)[1]).digest('base64');
  const style = hashOf(/<style>(.*)<\/style>/s);
  const boot = hashOf(/<script type="module">(.*)<\/script>/s);
  expect(page.headers['content-security-policy'].split('; ')).toEqual([
    "default-src 'none'",
    `script-src 'self' 'sha256-${boot}'`,
    `style-src 'sha256-${style}'`,
    "font-src 'self'",
    'img-src data:',
    "connect-src 'self' wss://sockets.example",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ]);
  expect(page.headers['cache-control']).toBe('no-cache');
});

test('the page says where phones can reach it', () => {
  expect(html).toContain('<meta name="public-url" content="http://192.0.2.7:3000">');
});

test('an asset comes in the best encoding that is accepted, to be cached for ever', async () => {
  const [plain, gzip, brotli] = await Promise.all(['', 'gzip, br;q=0', 'gzip, br'].map((each) => get(script, each)));
  expect([plain, gzip, brotli].map(({ headers }) => headers['content-encoding'])).toEqual([undefined, 'gzip', 'br']);
  expect(gunzipSync(gzip.bytes).equals(plain.bytes)).toBe(true);
  expect(brotliDecompressSync(brotli.bytes).equals(plain.bytes)).toBe(true);
  expect(gzip.headers).toMatchObject({
    vary: 'accept-encoding',
    'cache-control': expect.stringContaining('immutable'),
  });
});

test.each(['../index.cjs', `../assets/${script}`, `${script}.gz`, 'main-OLD.js', ''])(
  '%j is no asset',
  async (file) => {
    expect((await get(file)).statusCode).toBe(404);
  },
);
