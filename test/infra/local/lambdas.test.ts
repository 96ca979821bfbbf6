import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { BUNDLE_FILE } from '../../../infra/bundles.ts';
import { loadLambdas, NotServed } from '../../../infra/local/lambdas.ts';
import { FUNCTIONS } from '../../../infra/manifest.ts';

const folder = mkdtempSync(join(tmpdir(), 'fairwheel-bundle-'));
writeFileSync(
  join(folder, BUNDLE_FILE),
  `exports.handler = async ({ run }) => run({ process, console, required: require('node:process') });`,
);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void vi.useRealTimers());

function load() {
  const logs = [];
  const settings = new Proxy({}, { get: (_, name) => `value of ${name}` });
  const deployment = { endpoint: 'http://endpoint', settings, folderOf: () => folder, log: (line) => logs.push(line) };
  const lambdas = loadLambdas(deployment);
  return { logs, lambdas, call: (name, run) => lambdas.invoke(name, { run }) };
}

test("a function has its own settings, none of the user's, and cannot change the user's", async () => {
  const { call } = load();
  const before = { ...process.env };
  const ownOf = ({ required }) => Object.keys(required.env).filter((name) => !name.startsWith('AWS_'));
  expect(await call('game', ownOf)).toEqual(['EVENTS_TABLE', 'RECORDS_TABLE', 'SOCKET_URL']);
  expect(await call('spin', ownOf)).toEqual(['EVENTS_TABLE', 'SECRETS_TABLE', 'RECORDS_TABLE', 'VIEWS_TABLE']);
  await call('spin', ({ process }) => Object.assign(process.env, { LEAK: 'yes' }));
  expect(await call('game', ({ process }) => process.env.LEAK)).toBeUndefined();
  expect({ ...process.env }).toEqual(before);
});

test('what a function prints, and an error that it throws, go to the log', async () => {
  const { call, logs } = load();
  await call('game', ({ console }) => console.warn('%d lines', 2));
  await expect(call('game', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(logs).toEqual(['2 lines', expect.stringMatching(/"level":"ERROR","function":"game".*broken/)]);
});

test("a function gets the manifest's time and no more", async () => {
  vi.useFakeTimers();
  const failed = vi.fn();
  load()
    .call('spin', () => new Promise(() => {}))
    .catch(failed);
  await vi.advanceTimersByTimeAsync(FUNCTIONS.spin.timeoutSeconds * 1_000 - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalledWith(expect.any(NotServed));
});

test('a crowd of requests starts a few at a time, and reactions do not wait behind it', async () => {
  const { call } = load();
  const { promise, resolve } = deferred();
  const started = vi.fn(() => promise);
  const crowd = Array.from({ length: 100 }, () => call('spin', started));
  await call('reactor', () => {});
  expect(started).toHaveBeenCalledTimes(12);
  resolve();
  await Promise.all(crowd);
});

test('requests that only wait keep no other from starting', async () => {
  const { call } = load();
  const { promise, resolve } = deferred();
  const waiting = Array.from({ length: 30 }, () => call('spin', () => promise));
  await call('spin', resolve);
  await expect(Promise.all(waiting)).resolves.toHaveLength(30);
});

test('closing waits for what is under way, and takes nothing new', async () => {
  const { call, lambdas } = load();
  const finished = vi.fn();
  const { promise, resolve } = deferred();
  call('spin', () => promise.then(finished));
  const closing = lambdas.close();
  await expect(call('spin', finished)).rejects.toBeInstanceOf(NotServed);
  setImmediate(resolve);
  await closing;
  expect(finished).toHaveBeenCalledOnce();
});

function deferred() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}
