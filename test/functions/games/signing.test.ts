// Receipts, as a third party meets them: checked by another JOSE library, and by `fairwheel verify`.
import { generateKeyPairSync, sign } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import { calculateJwkThumbprint, compactVerify, createRemoteJWKSet } from 'jose';
import { afterAll, describe, expect, test } from 'vitest';
import { Fairwheel, verify } from '../../../client/sdk/index.ts';
import { publicKeyOf } from '../../../domain/model/signed.ts';
import { signingInput } from '../../../functions/adapters/jws.ts';
import { cliSandbox } from '../../support/cli.ts';
import { edited, rehashed } from '../../support/forgery.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';
import { openSocket } from '../../support/socket.ts';

const server = await startServer();
const api = apiAt(server.url);
const client = new Fairwheel({ url: server.url });
const cli = cliSandbox();
afterAll(() => server.close());

async function wonBy(game, seat) {
  if (seat === 1) await game.play('pass');
  return (await game.play('solve', { answer: 'AP Computer Science' })).receipt;
}

let files = 0;
async function verdictOf(content, ...flags) {
  const path = join(cli.home, `log-${++files}.json`);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  const { status: exit, out } = await cli.run(['verify', path, '--json', ...flags]);
  return { exit, ...JSON.parse(out) };
}

const ended = await api.create(classicGame());
await wonBy(ended, 0);
const honest = await client.export(ended.id);
const [{ kid }] = honest.keys;

test('jose verifies every receipt from the JWKS route alone', async () => {
  const jwks = createRemoteJWKSet(new URL('/.well-known/jwks.json', server.url));
  const game = await api.create(classicGame());
  const watcher = await openSocket(`${server.url.replace('http', 'ws')}/socket`);
  await watcher.subscribe(game.id);
  const { receipt, commit } = await game.play('spin');
  let pushed = await watcher.next();
  while (pushed.commit.version < 2) pushed = await watcher.next();
  watcher.socket.terminate();
  const others = [pushed, (await api.get(`/games/${game.id}`)).body, (await api.get(`/games/${game.id}/history`)).body];
  expect(others.map((reply) => reply.receipt)).toEqual([receipt, receipt, receipt]);

  const { payload, protectedHeader } = await compactVerify(receipt.signature, jwks);
  expect(protectedHeader).toEqual({
    alg: 'EdDSA',
    kid: await calculateJwkThumbprint(honest.keys[0]),
    typ: 'fairwheel-receipt',
  });
  expect(JSON.parse(Buffer.from(payload))).toEqual({
    gameId: game.id,
    hash: commit.hash,
    root: game.receipt.hash,
    version: 2,
  });
});

test('the private key is in no reply, export or log line', async () => {
  const { Item } = await server.client.send(
    new GetItemCommand({ TableName: server.names.secrets, Key: { gameId: { S: 'signing-key' } } }),
  );
  const { d, x } = JSON.parse(Item.secrets.S);
  const said = JSON.stringify([honest, (await api.get('/.well-known/jwks.json')).text, server.logs]);
  expect([said.includes(x), said.includes(d)]).toEqual([true, false]);
});

test('the verdict says who vouches for the key', async () => {
  const signed = { kid, version: 2 };
  expect(await verdictOf(honest)).toMatchObject({ exit: 0, signed: { ...signed, trusted: false } });
  for (const key of [server.url, kid])
    expect(await verdictOf(honest, `--key=${key}`)).toMatchObject({ exit: 0, signed: { ...signed, trusted: true } });
  expect((await (await client.open(ended.id)).verify()).signed).toEqual({ ...signed, trusted: true });
});

test("another game's receipt is called that, and an honest game is not called rewritten", async () => {
  const other = await api.create(classicGame());
  expect(await verdictOf(honest, '--receipt', other.receipt.signature)).toMatchObject({
    exit: 2,
    status: 'unreadable',
    fault: { code: 'other-game', detail: expect.stringContaining(other.id) },
  });
});

describe('a forger who has no key', () => {
  const commits = rehashed(JSON.parse(JSON.stringify(honest.commits).replaceAll('"Ada"', '"Eve"')));
  const { version, hash } = commits.at(-1);

  test('cannot keep the signature', async () => {
    for (const receipt of [honest.receipt, { ...honest.receipt, hash }])
      expect(await verify({ ...honest, commits, receipt })).toMatchObject({
        status: 'unsound',
        fault: { code: 'signature' },
      });
  });

  test("is shown the step by a player's receipts, though the signature fails first", async () => {
    const [first, second] = honest.commits;
    const reworded = rehashed([
      first,
      JSON.parse(JSON.stringify(second).replaceAll('AP Computer Science', 'ap computer science')),
    ]);
    const receipts = honest.commits.flatMap((commit) => ['--receipt', `${commit.version}:${commit.hash}`]);
    expect(await verdictOf({ ...honest, commits: reworded }, ...receipts)).toMatchObject({
      exit: 1,
      fault: { code: 'signature', version: 2 },
      checked: { version: 1 },
    });
  });

  test('cannot leave it out', async () => {
    expect(await verdictOf({ commits })).toMatchObject({ exit: 0, status: 'sound', signed: null });
    expect(await verdictOf({ commits }, '--key', server.url)).toMatchObject({ exit: 2, status: 'unsigned' });
  });

  test("cannot sign with a key of their own, even under the server's name", async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const own = publicKeyOf(publicKey.export({ format: 'jwk' }).x);
    const signedAs = (name) => {
      const input = signingInput('fairwheel-receipt', name, { gameId: ended.id, hash, root: commits[0].hash, version });
      const signature = `${input}.${sign(null, Buffer.from(input), privateKey).toString('base64url')}`;
      return { commits, receipt: { version, hash, signature }, keys: [{ ...own, kid: name }] };
    };
    expect((await verify(signedAs(own.kid), { keys: honest.keys })).signed).toEqual({
      kid: own.kid,
      version,
      trusted: false,
    });
    for (const name of [own.kid, kid])
      expect(await verdictOf(signedAs(name), '--key', server.url)).toMatchObject({
        exit: 1,
        fault: { code: 'signature' },
      });
  });

  test('cannot shift a time either', async () => {
    const late = rehashed(edited(honest.commits, 2, (commit) => (commit.at = '2099-01-01T00:00:00.000Z')));
    expect((await verify({ ...honest, commits: late })).status).toBe('unsound');
  });

  test('cannot write a key twice', async () => {
    const text = JSON.stringify(honest).replace('"version":2', '"version":9,"version":2');
    expect(await verdictOf(text)).toMatchObject({
      exit: 2,
      fault: { detail: expect.stringMatching(/"version".* twice/) },
    });
  });
});

test('an operator who forks a game from two copies of one folder is caught by either receipt', async () => {
  const [data, copy] = [scratchFolder(), scratchFolder()];
  const first = await startServer({ data });
  const { id, hostToken } = await apiAt(first.url).create(classicGame());
  await first.close();
  cpSync(data, copy, { recursive: true });
  const [one, other] = await Promise.all(
    [data, copy].map(async (folder, seat) => {
      const { url } = await shortLivedServer({ data: folder });
      const play = async (route, body) =>
        (await apiAt(url).post(`/games/${id}/${route}`, body, { token: hostToken })).body;
      const receipt = await wonBy({ play }, seat);
      return { url, receipt, log: await new Fairwheel({ url }).export(id) };
    }),
  );
  const flags = ['--receipt', one.receipt.signature];
  expect(await verdictOf(other.log, ...flags, '--key', one.url)).toMatchObject({
    exit: 1,
    fault: { code: 'equivocation', version: 2 },
  });
  expect((await verdictOf(other.log, ...flags)).fault.code).toBe('receipt');
});

const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const [header, payload, signature] = honest.receipt.signature.split('.');
const headed = (fields) =>
  [part({ alg: 'EdDSA', kid, typ: 'fairwheel-receipt', ...fields }), payload, signature].join('.');

test.each([
  ['is not a compact JWS', 'one.two'],
  ['is not a compact JWS', 7],
  ['has the algorithm "none"', headed({ alg: 'none' })],
  ['has the algorithm "HS256"', headed({ alg: 'HS256' })],
  ['has the type "fairwheel-standings"', headed({ typ: 'fairwheel-standings' })],
  ['and nothing else', headed({ jwk: honest.keys[0] })],
  ['does not say what', [header, part({}), signature].join('.')],
  ['64 bytes', [header, payload, ''].join('.')],
])('a signature that %s is refused so', async (words, jws) => {
  const { fault } = await verify({ ...honest, receipt: { ...honest.receipt, signature: jws } });
  expect(fault).toMatchObject({ code: 'signature', detail: expect.stringContaining(words) });
});

test('a key of another type is refused', async () => {
  const { fault } = await verify({ ...honest, keys: [{ kty: 'oct', k: 'c2VjcmV0', kid }] });
  expect(fault.detail).toContain('not that Ed25519 key');
});

test('a rotated key still vouches for what it signed, and a revoked one does not', async () => {
  const data = scratchFolder();
  const run = (...args) => cli.run([...args, '--data', data]);
  const playOne = async () => {
    const running = await startServer({ data });
    const game = await apiAt(running.url).create(classicGame());
    await wonBy(game, 0);
    await running.close();
    return game.id;
  };
  const signerOf = async (id) => JSON.parse((await run('verify', id, '--json')).out).signed?.kid;
  const before = await playOne();
  await run('admin', 'keys', 'rotate');
  const after = await playOne();
  const [old, fresh] = JSON.parse((await run('admin', 'keys', 'list', '--json')).out).keys.map((key) => key.kid);
  expect([await signerOf(before), await signerOf(after)]).toEqual([old, fresh]);
  expect((await run('admin', 'keys', 'revoke', old)).status).toBe(0);
  expect([await signerOf(before), await signerOf(after)]).toEqual([undefined, fresh]);
});
