// The local gateway against what API Gateway's HTTP API is documented or reported to do.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { createHttpGateway } from '../../../infra/local/http-gateway.ts';
import { NotServed } from '../../../infra/local/lambdas.ts';
import { listen, shut } from '../../../infra/local/servers.ts';
import { rawRequest } from '../../support/raw-http.ts';

const MB = 1024 * 1024;
const routes = [
  { method: 'POST', path: '/things', lambda: 'make' },
  { method: 'GET', path: '/things/{id}', lambda: 'one' },
  { method: 'GET', path: '/things/{id}/parts', lambda: 'parts' },
  { method: 'GET', path: '/things/newest', lambda: 'newest' },
  { method: 'GET', path: '/', lambda: 'root' },
] as const;

let url: string;
let calls: { lambda: string; event: object }[];
let handler: () => unknown;
const gateway = createHttpGateway(routes, async (lambda, event) => {
  calls.push({ lambda, event });
  return handler();
});

beforeAll(async () => {
  url = `http://127.0.0.1:${await listen(gateway)}`;
});
beforeEach(() => {
  calls = [];
  handler = () => ({ statusCode: 204 });
});
afterAll(() => shut(gateway));

const send = (path, options?) => rawRequest(url, path, options);
const eventOf = (path, options?) => send(path, options).then(() => calls.at(-1).event);

describe('the event', () => {
  test('is payload 2.0, and leaves out what the request lacks', async () => {
    const before = Date.now();
    const event = await eventOf('/', { headers: { host: 'games.example:8080', 'x-forwarded-proto': 'ftp' } });
    expect(Object.keys(event).sort().join()).toBe(
      'headers,isBase64Encoded,rawPath,rawQueryString,requestContext,routeKey,version',
    );
    expect(event).toMatchObject({
      version: '2.0',
      routeKey: 'GET /',
      rawQueryString: '',
      isBase64Encoded: false,
      headers: { 'x-forwarded-proto': 'http', 'x-forwarded-for': '127.0.0.1' },
      requestContext: { domainName: 'games.example:8080', stage: '$default', http: { method: 'GET', path: '/' } },
    });
    expect(event.requestContext.timeEpoch).toBeGreaterThanOrEqual(before);
    expect(event.requestContext.time).toMatch(/^\d\d\/[A-Z][a-z]{2}\/\d{4}:\d\d:\d\d:\d\d \+0000$/);
  });

  test('has lower-case header names, repeats joined by commas, and cookies apart', async () => {
    const headers = ['Host', 'x', 'Authorization', 'one', 'AUTHORIZATION', 'two', 'Cookie', 'a=1; b=2'];
    const event = await eventOf('/', { headers });
    expect(event.headers.authorization).toBe('one,two');
    expect(event.headers).not.toHaveProperty('cookie');
    expect(event.cookies).toEqual(['a=1', 'b=2']);
  });

  test('has query values decoded and joined, and the raw query as it came', async () => {
    const query = 'after=1&after=2&q=a+b%20%C3%A9?&constructor=';
    const { rawQueryString, queryStringParameters } = await eventOf(`/?${query}`);
    expect(rawQueryString).toBe(query);
    expect(Object.entries(queryStringParameters)).toEqual([
      ['after', '1,2'],
      ['q', 'a b é?'],
      ['constructor', ''],
    ]);
  });

  test('has its path decoded once', async () => {
    expect(await eventOf('/things/a%20b%2541')).toMatchObject({
      routeKey: 'GET /things/{id}',
      rawPath: '/things/a b%41',
      pathParameters: { id: 'a b%41' },
    });
  });

  test.each([
    ['application/json', false],
    ['Application/JSON; charset=utf-8', false],
    ['text/plain', false],
    ['application/xml', false],
    ['application/javascript', false],
    ['application/x-www-form-urlencoded', true],
    ['application/octet-stream', true],
    [undefined, true],
  ])('has a body of type %s in base64: %s', async (type, isBase64Encoded) => {
    const event = await eventOf('/things', { method: 'POST', headers: type && { 'content-type': type }, body: '"é"' });
    expect(event).toMatchObject({ isBase64Encoded, body: isBase64Encoded ? 'IsOpIg==' : '"é"' });
  });
});

describe('routing', () => {
  test.each([
    ['/things/a', 'one'],
    ['/things/newest', 'newest'],
    ['/things/a%2Fparts', 'parts'],
  ])('sends %s to %s', async (path, lambda) => {
    await send(path);
    expect(calls).toMatchObject([{ lambda }]);
  });

  test.each([
    ['GET', '/nothing'],
    ['GET', '/things/'],
    ['GET', '/things/a/'],
    ['GET', '/things/a%2Fb'],
    ['GET', '/things'],
    ['DELETE', '/things/a'],
    ['OPTIONS', '/things'],
  ])('answers %s %s with its own 404', async (method, path) => {
    expect(await send(path, { method })).toMatchObject({ status: 404, json: { message: 'Not Found' } });
    expect(calls).toEqual([]);
  });

  test('answers 400 to a path that does not decode', async () => {
    expect(await send('/things/%E0%A4%A')).toMatchObject({ status: 400, json: { message: 'Bad Request' } });
  });
});

describe('the reply', () => {
  test('is a 200 of JSON when the function gives no status', async () => {
    handler = () => ({ body: 'lost' });
    expect(await send('/')).toMatchObject({ status: 200, json: { body: 'lost' } });
  });

  test('has the bytes of a base64 body, and is never compressed', async () => {
    const bytes = Buffer.alloc(50_000, 0xfe);
    handler = () => ({ statusCode: 201, body: bytes.toString('base64'), isBase64Encoded: true, cookies: ['a=1'] });
    const reply = await send('/', { headers: { 'accept-encoding': 'gzip, br' } });
    expect(reply).toMatchObject({ status: 201, headers: { 'set-cookie': ['a=1'] } });
    expect(reply.bytes.equals(bytes)).toBe(true);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('a secret')), 500, 'Internal Server Error'],
    ['returns over 6 MB', () => ({ statusCode: 200, body: 'x'.repeat(6 * MB) }), 500, 'Internal Server Error'],
    ['returns a bad header', () => ({ statusCode: 200, headers: { a: 'b\nc' } }), 500, 'Internal Server Error'],
    ['times out or is throttled', () => Promise.reject(new NotServed()), 503, 'Service Unavailable'],
  ])("is the gateway's own when the function %s", async (_, fails, status, message) => {
    handler = fails;
    const reply = await send('/');
    expect([reply.status, reply.json]).toEqual([status, { message }]);
  });
});

describe('limits', () => {
  test.each([
    ['text/plain', 5, 204],
    ['application/octet-stream', 5, 413],
    ['text/plain', 6, 413],
    ['text/plain', 11, 413],
  ])("Lambda's 6 MB holds the whole event: %s of %i MB is %i", async (type, megabytes, status) => {
    const body = Buffer.alloc(megabytes * MB, 'x');
    const reply = await send('/things', { method: 'POST', headers: { 'content-type': type }, body });
    expect([reply.status, calls.length]).toEqual([status, status === 204 ? 1 : 0]);
  });

  test('the request line and the headers share 10,240 bytes', async () => {
    const withPadding = (bytes) => send(`/?${'q'.repeat(5_000)}`, { headers: { pad: 'x'.repeat(bytes) } });
    expect((await withPadding(5_100)).status).toBe(204);
    expect((await withPadding(5_240)).status).toBe(431);
  });
});

describe('CORS', () => {
  const origin = 'https://elsewhere.example';

  test('a preflight is answered by the gateway, for any origin', async () => {
    const reply = await send('/things', {
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-method': 'POST' },
    });
    expect(reply).toMatchObject({
      status: 204,
      headers: {
        'access-control-allow-origin': '*',
        'access-control-allow-methods': 'GET,POST,PUT,DELETE',
        'access-control-allow-headers': expect.stringMatching(/authorization.*idempotency-key/),
        'access-control-max-age': '7200',
      },
    });
    expect(calls).toEqual([]);
  });

  test("the gateway's headers replace the function's, and go only to a request with an origin", async () => {
    const headers = { 'Access-Control-Allow-Origin': 'mine', 'Access-Control-Allow-Credentials': 'true' };
    handler = () => ({ statusCode: 200, headers });
    const corsOf = (reply) => Object.entries(reply.headers).filter(([name]) => name.startsWith('access-control'));
    expect(corsOf(await send('/'))).toEqual([]);
    expect(corsOf(await send('/', { headers: { origin } }))).toEqual([
      ['access-control-allow-origin', '*'],
      ['access-control-expose-headers', expect.stringMatching(/etag.*retry-after/)],
    ]);
  });
});
