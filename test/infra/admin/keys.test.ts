import { UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { listKeys, revokeKey } from '../../../infra/admin/keys.ts';
import { signAgain } from '../../../infra/admin/sign-again.ts';
import { verifyAll } from '../../../infra/admin/verify.ts';
import { contentsOf, expectSafeToRunAgain, tablesWith } from '../../support/interruptions.ts';
import { aSchool, operatorKey } from '../../support/school.ts';
import { shortLivedServer } from '../../support/scratch.ts';

const { contents, gameId, challengeId } = await aSchool();
const quietly = () => {};

async function withTheKeyRevoked() {
  const tables = await tablesWith(contents);
  onTestFinished(tables.close);
  const [{ kid }] = await listKeys(tables);
  await revokeKey(tables, kid);
  return { tables, kid };
}

async function statusesIn(tables) {
  const { games, challenges } = await verifyAll(tables, quietly);
  return [...games, ...challenges].map(({ status, fault }) => fault?.code ?? status);
}

/** The key of every signature, whole or as a commit keeps it. */
function signersIn(stored) {
  const headers = JSON.stringify(stored).match(/eyJhbGci[\w-]+/g);
  const kids = headers.map((header) => JSON.parse(Buffer.from(header, 'base64url')).kid);
  return new Set([...kids, ...stored.events.map(({ signed }) => signed.S.split('.')[0])]);
}

test('what a revoked key signed is unsound, as it is for a player, until it is signed again', async () => {
  const { tables } = await withTheKeyRevoked();
  const { url } = await shortLivedServer({ operatorKey, dynamodb: tables.endpoint });
  const client = new Fairwheel({ url });
  const forAPlayer = async () => {
    const [keys, challenge] = [await client.keys(), await client.challenge(challengeId)];
    const game = await (await client.open(gameId)).verify();
    return [
      game.signed?.trusted,
      (await auditChallenge(challenge.export(), { trust: { keys, required: true } })).status,
    ];
  };
  expect([await statusesIn(tables), await forAPlayer()]).toEqual([Array(3).fill('signature'), [undefined, 'unsound']]);
  expect(await signAgain(tables, quietly)).toEqual({ games: 2, challenges: 1, series: 0, unsound: [] });
  expect([await statusesIn(tables), await forAPlayer()]).toEqual([Array(3).fill('sound'), [true, 'sound']]);
});

test('a log that fails its audit is not signed again', async () => {
  const { tables, kid } = await withTheKeyRevoked();
  const Key = { gameId: { S: gameId }, version: { N: '2' } };
  const ExpressionAttributeValues = { ':forged': { S: `${kid}.${'A'.repeat(86)}` } };
  await tables.client.send(
    new UpdateItemCommand({
      TableName: tables.names.events,
      Key,
      UpdateExpression: 'SET signed = :forged',
      ExpressionAttributeValues,
    }),
  );
  expect(await signAgain(tables, quietly)).toEqual({ games: 1, challenges: 1, series: 0, unsound: [gameId] });
});

test('a game whose signature has been taken off fails', async () => {
  const events = contents.events.map(({ signed, ...item }) => (item.gameId.S === gameId ? item : { ...item, signed }));
  const tables = await tablesWith({ ...contents, events });
  onTestFinished(tables.close);
  expect((await statusesIn(tables)).sort()).toEqual(['signature', 'sound', 'sound']);
});

test("a receipt that was forged in a result or a standing is replaced by the log's own", async () => {
  const { tables, kid } = await withTheKeyRevoked();
  const [honest, text] = [
    await contentsOf(tables),
    (value) => Buffer.from(JSON.stringify(value)).toString('base64url'),
  ];
  const lie = `${text({ alg: 'EdDSA', kid, typ: 'fairwheel-receipt' })}.${text({ version: 99 })}.AAAA`;
  const forge = (item) =>
    /^(results|ranked)#/.test(item.pk.S) ? { ...item, json: { S: item.json.S.replace(/eyJhbGci[\w.-]+/, lie) } } : item;
  const forged = await tablesWith({ ...honest, views: honest.views.map(forge), records: honest.records.map(forge) });
  onTestFinished(forged.close);
  for (const each of [tables, forged]) await signAgain(each, quietly);
  expect(await contentsOf(forged)).toEqual(await contentsOf(tables));
});

test('signing again can be cut off at any write, and leaves no signature of the revoked key', async () => {
  const { tables, kid } = await withTheKeyRevoked();
  const signers = signersIn(await expectSafeToRunAgain(await contentsOf(tables), (each) => signAgain(each, quietly)));
  expect([signers.size, signers.has(kid)]).toEqual([1, false]);
});

test('revoking can be cut off at any write, and leaves another key signing', async () => {
  const [{ sk }] = contents.records.filter(({ pk }) => pk.S === 'keys#all');
  const outcomeOf = async (tables) =>
    (await listKeys(tables))
      .filter(({ status }) => status !== 'retired')
      .map(({ kid, status }) => [kid === sk.S, status]);
  expect(await expectSafeToRunAgain(contents, (tables) => revokeKey(tables, sk.S), { outcomeOf })).toEqual([
    [true, 'revoked'],
    [false, 'signing'],
  ]);
});
