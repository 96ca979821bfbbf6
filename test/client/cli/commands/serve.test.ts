import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { from } from '../../../support/accounts.ts';
import { faithful, startDatabaseProxy } from '../../../support/database-proxy.ts';
import { apiAt, classicGame, outcome } from '../../../support/http.ts';
import { eventually, scratchFolder, sharedDatabase, shortLivedProcess } from '../../../support/scratch.ts';

const KEY = 'open-sesame-open-sesame';

test('serves until Ctrl-C, with a line for each request, and honours the create key', async () => {
  const lines = [];
  const options = { env: { FAIRWHEEL_CREATE_KEY: KEY }, onLine: (line) => lines.push(line) };
  const server = await shortLivedProcess(['--data', scratchFolder()], options);
  const api = apiAt(server.url);
  expect(outcome(await api.post('/games', classicGame()))).toBe('401 unauthorized');
  await api.create(classicGame({ rules: { turnSeconds: 600 } }), { headers: { 'x-create-key': KEY } });
  await eventually(() => lines.join()).toMatch(/"action":"create".*"action":"react"/);
  expect([await server.kill('SIGINT'), server.stderr()]).toEqual([0, '']);
});

test.each(['hunter2', 'a key with some spaces'])('refuses the create key %j, as the stack does', async (key) => {
  const starting = shortLivedProcess(['--data', scratchFolder()], { env: { FAIRWHEEL_CREATE_KEY: key } });
  await expect(starting).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(new RegExp(`^(?!.*${key})fairwheel: FAIRWHEEL_CREATE_KEY must be 16 to 256.*\\n$`)),
  });
});

test("does not take an account's key, left in the environment for other commands, for its create key", async () => {
  const env = { FAIRWHEEL_CREATE_KEY: `fwk_${'a'.repeat(16)}_${'b'.repeat(32)}` };
  const api = apiAt((await shortLivedProcess(['--data', scratchFolder()], { env })).url);
  const create = async (headers) => outcome(await api.post('/games', classicGame(), { headers }));
  expect([await create({}), await create({ 'x-create-key': env.FAIRWHEEL_CREATE_KEY })]).toEqual([
    '201',
    '401 unauthorized',
  ]);
});

test('on a network it says how to host from another device, and with --public that anybody can', async () => {
  const [data, lines] = [scratchFolder(), []];
  const onLine = (line) => lines.push(line);
  const createFromAPhone = async ({ url }) =>
    outcome(await apiAt(url).post('/games', classicGame(), { headers: from('203.0.113.7') }));
  const closed = await shortLivedProcess(['--data', data, '--host', '0.0.0.0'], { onLine });
  expect(await createFromAPhone(closed)).toBe('401 unauthorized');
  await eventually(() => lines).toContainEqual(expect.stringContaining(`admin accounts add Host --data "${data}"`));
  expect(await createFromAPhone(await shortLivedProcess(['--data', scratchFolder(), '--public'], { onLine }))).toBe(
    '201',
  );
  await eventually(() => lines).toContain('Anybody who can reach it can create games and accounts.');
  await expect(
    shortLivedProcess(['--data', scratchFolder(), '--public'], { env: { FAIRWHEEL_CREATE_KEY: KEY } }),
  ).rejects.toMatchObject({ exitCode: 2, message: expect.stringContaining('Use one of them') });
});

test('a deadline runs out after kill -9 and a restart, with nobody asking', async () => {
  const data = scratchFolder();
  const first = await shortLivedProcess(['--data', data]);
  const { id } = await apiAt(first.url).create({ mode: 'time', players: ['Ada'], rules: { seconds: 2 } });
  await first.kill('SIGKILL');
  const api = apiAt((await shortLivedProcess(['--data', data])).url);
  await eventually(async () => (await api.get(`/games/${id}/history`)).body.commits.at(-1)).toMatchObject({
    version: 2,
    command: { type: 'timeout' },
  });
});

test("ignores the user's AWS credentials, profile and endpoints", async () => {
  const reached = vi.fn(faithful);
  const theirs = await startDatabaseProxy(await sharedDatabase(), reached);
  onTestFinished(theirs.close);
  const config = join(scratchFolder(), 'config');
  writeFileSync(config, `[profile work]\nendpoint_url = ${theirs.endpoint}\nuse_fips_endpoint = true\n`);
  const env = {
    AWS_PROFILE: 'work',
    AWS_CONFIG_FILE: config,
    AWS_ENDPOINT_URL: theirs.endpoint,
    AWS_ENDPOINT_URL_DYNAMODB: theirs.endpoint,
  };
  const server = await shortLivedProcess(['--data', scratchFolder()], { env });
  await (await apiAt(server.url).create(classicGame())).play('spin');
  expect(reached).not.toHaveBeenCalled();
});

test('a second server on a data folder, or a bad flag, gets one line', async () => {
  const data = scratchFolder();
  const { url } = await shortLivedProcess(['--data', data]);
  const oneLine = (text) => expect.stringMatching(new RegExp(`^fairwheel: .*${text}.*\\n$`));
  for (const [flags, exitCode, text] of [
    [[], 1, `in use by the server at ${url}`],
    [['--port', '80a'], 2, 'from 0 to 65535'],
    [['--host', ''], 2, 'must not be blank'],
  ]) {
    await expect(shortLivedProcess(['--data', data, ...flags])).rejects.toMatchObject({
      exitCode,
      message: oneLine(text),
    });
  }
});

test('a disk that takes no more is named, and play goes on once there is room', async () => {
  const data = scratchFolder();
  const full = await shortLivedProcess(['--data', data], { mostFileKb: 100 });
  const game = await apiAt(full.url).create(classicGame());
  let version = 1;
  while ((await game.send('pass').catch(() => null))?.status === 200) version++;
  expect([(await full.exited)[0], full.stderr()]).toEqual([
    1,
    expect.stringMatching(/^fairwheel: The disk .* is full\..*\n$/),
  ]);

  const api = apiAt((await shortLivedProcess(['--data', data])).url);
  const { body } = await api.post(`/games/${game.id}/pass`, { expectedVersion: version }, { token: game.hostToken });
  expect(body.game.version).toBe(version + 1);
});
