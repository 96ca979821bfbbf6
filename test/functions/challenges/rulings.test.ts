// A ruling that is sent again, however late, changes nothing that came after it.
import { ScanCommand, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { forgetUser } from '../../../infra/admin/forget.ts';
import { rebuild } from '../../../infra/admin/rebuild.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { openEmbeddedDatabase } from '../../../infra/local/dynalite/embedded-database.ts';
import { asVersion2, closed, homework } from '../../support/challenges.ts';
import { apiAt, newKey, outcome } from '../../support/http.ts';
import { startServer } from '../../support/server.ts';

const operatorKey = 'operator-key-0123456789abcdef';
const database = await openEmbeddedDatabase();
let server = await startServer({ operatorKey, dynamodb: database.endpoint });
const api = apiAt(server.url);
afterAll(() => server.close().then(database.close));

/** Its functions then remember no log. */
async function restart() {
  await server.close();
  server = await startServer({ operatorKey, dynamodb: database.endpoint, port: Number(new URL(server.url).port) });
}

async function entered(rulesVersion = 3) {
  const host = await new Fairwheel({ url: server.url, operatorKey }).createChallenge(homework());
  if (rulesVersion === 2) await asVersion2(server, host);
  const userId = `user-${newKey()}`;
  const { entrantId } = await host.enter({ name: 'Original', userId });
  return {
    host,
    entrantId,
    userId,
    /** Returns a way to send the same request again. */
    async rename(name) {
      const key = newKey();
      const send = async () =>
        outcome(await api.post(`/challenges/${host.id}/host/rename`, { entrantId, name }, { token: host.token, key }));
      expect(await send()).toBe('200');
      return send;
    },
    name: async () => (await host.report()).entrants.find((each) => each.entrantId === entrantId)?.name,
  };
}

describe.each([
  ['while it is open', 2, () => {}],
  ['once it has closed', 2, closed],
  ['while it is open', 3, () => {}],
  ['once it has closed', 3, closed],
])('%s under version %i, a rename that is sent again', (_, version, wait) => {
  test('leaves the name that came after it', async () => {
    const { host, rename, name } = await entered(version);
    await wait(host);
    const again = await rename('Alpha');
    await rename('Beta');
    expect([await again(), await name()]).toEqual(['200', 'Beta']);
  });

  test('with another name is refused', async () => {
    const { host, entrantId } = await entered(version);
    await wait(host);
    const options = { token: host.token, key: newKey() };
    const rename = async (name) =>
      outcome(await api.post(`/challenges/${host.id}/host/rename`, { entrantId, name }, options));
    expect([await rename('Alpha'), await rename('Beta')]).toEqual(['200', '422 key-reused']);
  });

  test('brings back no name that was forgotten', async () => {
    const { host, userId, rename, name } = await entered(version);
    await wait(host);
    const requests = [await rename('Alpha'), await rename('Beta')];
    await forgetUser(server, userId);
    for (const again of requests) expect([await again(), await name()]).toEqual(['200', 'Anonymous']);
  });
});

test.each([2, 3])(
  'under version %i, a rename that is sent again takes no name from whoever has it now, and holds none',
  async (version) => {
    const { host, rename } = await entered(version);
    const [first, second] = [await rename('Alpha'), await rename('Beta')];
    await rename('Gamma');
    await host.enter({ name: 'Alpha' });
    expect([await first(), await second()]).toEqual(['200', '200']);
    await host.enter({ name: 'Beta' });
    await expect(host.enter({ name: 'Gamma' })).rejects.toMatchObject({ code: 'name-taken' });
  },
);

test.each([
  [2, '409 name-taken'],
  [3, '201'],
])(
  'under version %i, a rename that is sent again after a removal leaves the name erased, and another who gives it is answered %s',
  async (version, answer) => {
    const { host, entrantId, rename } = await entered(version);
    const again = await rename('Zenobia');
    await host.remove(entrantId, 'a test');
    await again();
    const { Items } = await server.client.send(new ScanCommand({ TableName: server.names.records }));
    expect(JSON.stringify(Items)).not.toContain('Zenobia');
    expect(outcome(await api.post(`/challenges/${host.id}/entries`, { name: 'Zenobia' }))).toBe(answer);
  },
);

test('a rename that version 0.1 made, when it is sent again, leaves the name that came after it', async () => {
  const { host, entrantId, rename, name } = await entered(2);
  const again = await rename('Alpha');
  await rename('Beta');
  await storesOf(server)
    .rows('roster')
    .update(host, entrantId, ({ version: _, ...was }) => was, UNHURRIED);
  for (const sk of ['000002', '000003']) {
    const Key = { pk: { S: `challenge#${host.id}` }, sk: { S: sk } };
    await server.client.send(
      new UpdateItemCommand({ TableName: server.names.records, Key, UpdateExpression: 'REMOVE attempt' }),
    );
  }
  await restart();
  expect([await again(), await name()]).toEqual(['200', 'Beta']);
});

test('a key is known past the checkpoints of a long log, which still verifies', async () => {
  const { host, rename, name } = await entered();
  const again = await rename('First');
  for (let n = 0; n < 34; n++) await rename(`Name ${n}`);
  await restart();
  expect([await again(), await name()]).toEqual(['200', 'Name 33']);
  await closed(host);
  expect(await host.verify()).toMatchObject({ status: 'sound', rulings: { length: 36 } });
});

test("no row that the public routes may read holds a user's id, once rebuild has moved those of version 0.1", async () => {
  const { host, entrantId, userId } = await entered(2);
  const holders = async () => {
    const { Items } = await server.client.send(new ScanCommand({ TableName: server.names.records }));
    return Items.filter((item) => JSON.stringify(item).includes(userId)).map(({ pk }) => pk.S.split('#')[0]);
  };
  expect(await holders()).toEqual(['notes']);
  await storesOf(server)
    .rows('roster')
    .update(host, entrantId, (was) => ({ ...was, userId }), UNHURRIED);
  await rebuild(server, () => {});
  expect(await holders()).toEqual(['notes']);
});
