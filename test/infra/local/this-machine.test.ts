import { networkInterfaces } from 'node:os';
import { afterAll, expect, test } from 'vitest';
import { authorize, sourceOf } from '../../../infra/local/this-machine.ts';
import { classicGame } from '../../support/http.ts';
import { rawRequest } from '../../support/raw-http.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
afterAll(() => server.close());

test.each([
  [{}, 201],
  [{ host: 'localhost:4680', origin: 'http://localhost:5173' }, 201],
  [{ host: '[::1]:4680', origin: 'http://127.0.0.1:4680' }, 201],
  [{ host: '0.0.0.0:4680', origin: 'http://0.0.0.0:4680' }, 201],
  [{ origin: 'https://elsewhere.example' }, 401],
  [{ origin: 'http://localhost.elsewhere.example' }, 401],
  [{ origin: 'http://127.0.0.1.elsewhere.example' }, 401],
  [{ origin: 'http://203.0.113.7' }, 401],
  [{ origin: 'null' }, 401],
  [{ host: 'rebound.example:4680' }, 401],
  [{ forwarded: 'for=203.0.113.7' }, 401],
  [{ 'x-forwarded-for': '127.0.0.1' }, 401],
  [{ 'x-forwarded-proto': 'https' }, 401],
  [{ 'x-real-ip': '203.0.113.7' }, 401],
])('with no key, a create from loopback with %j is answered %i', async (headers, status) => {
  const body = JSON.stringify(classicGame());
  expect((await rawRequest(server.url, '/games', { method: 'POST', headers, body })).status).toBe(status);
});

const requestFrom = (remoteAddress, headers) => ({
  socket: { remoteAddress },
  headers,
  headersDistinct: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value]])),
});

test("each of this machine's addresses is this machine, and a phone that says it is localhost is not", () => {
  const isThisMachine = (address, host) => authorize(requestFrom(address, { host })).lambda.isThisMachine;
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ family }) => family === 'IPv4');
  for (const { address } of own) expect(isThisMachine(`::ffff:${address}`, `${address}:4680`)).toBe(true);
  expect([own.length > 0, isThisMachine('203.0.113.7', 'localhost:4680')]).toEqual([true, false]);
});

test.each([
  ['127.0.0.1', '198.51.100.1, 203.0.113.7', '203.0.113.7'],
  ['::1', '2001:db8::1', '2001:db8::1'],
  ['127.0.0.1', 'unknown', '127.0.0.1'],
  ['::ffff:203.0.113.7', '198.51.100.1', '203.0.113.7'],
])('a request from %s that is forwarded for %j comes from %s', (peer, forwarded, source) => {
  expect(sourceOf(requestFrom(peer, { 'x-forwarded-for': forwarded }))).toBe(source);
});
