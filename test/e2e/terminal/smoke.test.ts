import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { accountIdIn } from '../../../functions/api/account-key.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { useRig } from '../../client/sdk/rig.ts';
import { eventsIn } from '../../support/events.ts';
import { resealed } from '../../support/proxy.ts';
import { startReceiver } from '../../support/receiver.ts';
import { refusingUrl } from '../../support/refusing-url.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';

const KEY = 'a-create-key-for-tests';
const rig = useRig({ createKey: KEY });

function smoke(key, ...flags) {
  const args = ['dist/cli/fairwheel.js', 'smoke', '--url', rig.proxy.url, ...flags];
  return new Promise((resolve) => {
    execFile('node', args, { env: { ...process.env, FAIRWHEEL_CREATE_KEY: key } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("passes on a sound backend, having called every move's function and ended every game", async () => {
  const { code, stdout, stderr } = await smoke(KEY, '--wait', '100');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('All 12 checks passed');
  for (const route of ['spin', 'guess', 'vowel', 'solve', 'pass', 'buzz', 'timeout', 'join', 'leave']) {
    expect(rig.proxy.sentTo(`/${route}`), route).not.toEqual([]);
  }
  const ids = new Set(rig.proxy.requests.flatMap(({ path }) => /(?<=games\/)[\da-f]{32}/.exec(path) ?? []));
  expect(ids.size).toBeGreaterThan(8);
  for (const id of ids) expect((await rig.direct.game(id)).status).toBe('ended');
});

test('leaves nothing in the results, a webhook, the event bus or the list of what its account hosts', async () => {
  const [events, receiver, operatorKey] = [join(scratchFolder(), 'events'), await startReceiver(), `${KEY}-operator`];
  const server = await shortLivedServer({ events, operatorKey });
  await addWebhook(server, receiver.url);
  const operator = new Fairwheel({ url: server.url, operatorKey });
  const { key } = await operator.createAccount({ name: 'Host' });
  expect(await smoke(key, '--wait', '100', '--url', server.url)).toMatchObject({ code: 0 });

  const { host } = await operator.create({ mode: 'count', players: ['Ada'] });
  await host.end();
  const heard = async () => [
    (await operator.results()).results.map(({ gameId }) => gameId),
    receiver.heard.map(({ body }) => JSON.parse(body).data.gameId),
    eventsIn(events).map(({ detail }) => detail.gameId ?? detail.data.gameId),
  ];
  await eventually(heard).toEqual([[host.id], [host.id], [host.id, host.id, host.id]]);
  expect(await storesOf(server).rows('hosted').take(accountIdIn(key), UNHURRIED)).toEqual([]);
});

test('names each thing that is broken, and goes on to the rest', async () => {
  rig.stream.deliveries = () => [];
  rig.proxy.onRequest = async ({ path }, pass) => {
    if (path.endsWith('/buzz')) return { status: 404, body: { message: 'Not Found' } };
    const reply = await pass();
    const [first, ...rest] = reply.body.commits ?? [];
    if (first?.command.mode !== 'solo') return reply;
    return { ...reply, body: { commits: [first, resealed(rest[0], { events: [] }), ...rest.slice(1)], next: null } };
  };
  const { code, stdout, stderr } = await smoke(KEY, '--wait', '3');
  expect([code, stderr]).toEqual([
    1,
    'fairwheel: 6 of 12 checks failed: solo, show, push, deadline, bot, challenge.\n',
  ]);
  expect(stdout).toMatch(/^FAIL {2}solo +Unsound at commit 2\..*\(game [\da-f]{32}\)$/m);
  expect(stdout).toMatch(/^FAIL {2}deadline +The server did not record a passed deadline within 3 s\./m);
});

test('says in one line that the create key is missing, a flag is wrong, or nothing is there', async () => {
  const oneLine = (words) => expect.stringMatching(new RegExp(`^fairwheel: .*${words}.*\n$`));
  expect(await smoke('')).toEqual({ code: 1, stdout: '', stderr: oneLine('FAIRWHEEL_CREATE_KEY') });
  expect(await smoke(KEY, '--wait', 'long')).toEqual({ code: 2, stdout: '', stderr: oneLine('--wait') });
  const nowhere = await refusingUrl();
  expect(await smoke(KEY, '--url', nowhere)).toEqual({ code: 1, stdout: '', stderr: oneLine('Cannot reach') });
});
