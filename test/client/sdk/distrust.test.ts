import { expect, test } from 'vitest';
import { resealed } from '../../support/proxy.ts';
import { CLASSIC, useRig } from './rig.ts';

const rig = useRig();
const OTHER_HASH = 'f'.repeat(64);

/** The server lies at every try, since the SDK sends a request again after a 503. */
function lieAt(ending, fate) {
  rig.proxy.onRequest = (seen, pass) => (seen.path.endsWith(ending) ? fate(pass, seen) : pass());
}

const editing = (edit) => async (pass) => {
  const { status, body } = await pass();
  return { status, body: { ...body, ...edit(body) } };
};
const forging = (changes) => editing(({ commit }) => ({ commit: resealed(commit, changes(commit)) }));
const spunWith = (entropy, { events }) =>
  events.map((event) => (event.type === 'Spun' ? { ...event, entropy } : event));

test.each([
  [
    'spins with entropy of its own',
    (pass, { body }) => pass({ body: { ...body, entropy: 'x' } }),
    /command that was sent/,
  ],
  ['records our entropy and spins with its own', forging((commit) => ({ events: spunWith('x', commit) })), /entropy/],
  ['does not spin', forging(() => ({ events: [] })), /entropy/],
  ['calls it late and spins', forging(() => ({ command: { type: 'spin', late: true } })), /entropy/],
  ['gives a wrong hash', editing(({ commit }) => ({ commit: { ...commit, hash: OTHER_HASH } })), /hash/],
  ['forks the log', forging(() => ({ prev: OTHER_HASH })), /does not follow/],
  ['slips a commit in', forging(() => ({ version: 3 })), /out of its place/],
  ['answers for another game', forging(() => ({ gameId: '0'.repeat(32) })), /another game/],
])('a server that %s is caught', async (_, fate, message) => {
  const { host } = await rig.client.create(CLASSIC);
  const { game, receipts } = host;
  lieAt('/spin', fate);
  await expect(host.spin()).rejects.toMatchObject({ code: 'bad-commit', message: expect.stringMatching(message) });
  expect([host.game, host.receipts]).toEqual([game, receipts]);
});

test('a server that plays another letter, or creates another game, is caught', async () => {
  const { host } = await rig.client.create({ mode: 'count', players: ['Ada'] });
  lieAt('/guess', (pass, { body }) => pass({ body: { ...body, letter: 'z' } }));
  await expect(host.guess('e')).rejects.toMatchObject({ code: 'bad-commit' });
  lieAt('/games', (pass, { body }) => pass({ body: { ...body, rules: { wheel: [1] } } }));
  await expect(rig.client.create(CLASSIC)).rejects.toMatchObject({ code: 'bad-commit' });
});

test('saved receipts come back with a handle, and a log that is at odds with them does not open', async () => {
  const { host } = await rig.client.create(CLASSIC);
  await host.pass();
  const saved = JSON.parse(JSON.stringify({ token: host.token, receipts: host.receipts }));
  await host.pass();
  await host.pass();
  // A page of history is signed at its last commit alone.
  const expected = host.receipts.with(2, { ...host.receipts[2], signature: undefined });
  expect((await rig.client.open(host.id, saved)).receipts).toEqual(expected);
  for (const version of [2, 4, 5]) {
    const receipts = [{ version, hash: OTHER_HASH }];
    await expect(rig.client.open(host.id, { receipts })).rejects.toMatchObject({ code: 'bad-commit' });
  }
});

test('verify finds a log that was rewritten before the newest receipt', async () => {
  const { host } = await rig.client.create(CLASSIC);
  await host.pass();
  await host.end();
  const receipts = host.receipts.with(1, { version: 2, hash: OTHER_HASH });
  const verdict = await (await rig.client.open(host.id, { receipts })).verify();
  expect(verdict).toMatchObject({ status: 'unsound', fault: { code: 'receipt', version: 2 } });
});
