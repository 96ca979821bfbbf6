import { expect, test } from 'vitest';
import { originOf, targetOrigins } from '../../../../client/web/frame/origins.ts';

const OWN = 'https://quiz.example';

test.each([
  ['https://a.example', 'https://a.example', true],
  ['https://b.example HTTPS://A.example:443', 'https://a.example', true],
  ['https://a.example', 'http://a.example', false],
  ['https://a.example', 'https://a.example:8443', false],
  ['https://a.example:8443', 'https://a.example', false],
  ['https://a.example', 'https://www.a.example', false],
  ['https://a.example', 'https://a.example.org', false],
  ['https://*.a.example', 'https://x.y.a.example', true],
  ['https://*.a.example', 'https://a.example', false],
  ['https://*.a.example', 'https://nota.example', false],
  ['https://*.a.example', 'https://x.a.example:8443', false],
  ['http://localhost:*', 'http://localhost:3000', true],
  ['http://localhost:*', 'http://localhost', true],
  ['http://localhost:*', 'http://elsewhere:3000', false],
  ["'self'", OWN, true],
  ["'self'", 'https://a.example', false],
  ['*', 'https://a.example', true],
  ['', 'https://a.example', false],
])('with "%s", whether %s is posted to is %s', (ancestors, parent, isAllowed) => {
  expect(targetOrigins(ancestors, OWN, parent)).toEqual(isAllowed ? [parent] : []);
});

test('an unknown parent is tried as each origin that is named in full, once, and never as a wildcard', () => {
  const ancestors = "* 'self' https://*.a.example http://localhost:* https://b.example https://B.example:443";
  expect(targetOrigins(ancestors, OWN, undefined)).toEqual([OWN, 'https://b.example']);
  expect(targetOrigins('', OWN, undefined)).toEqual([]);
});

test('only the address of a web page has an origin', () => {
  expect(originOf('https://a.example/class?id=5')).toBe('https://a.example');
  for (const address of [undefined, '', 'null', 'about:blank', 'https://a.example:99999'])
    expect(originOf(address)).toBeUndefined();
});
