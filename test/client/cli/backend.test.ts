import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { addBackendOptions, withBackend } from '../../../client/cli/backend.ts';
import { openFolderBackend } from '../../../infra/local/folder-backend.ts';
import { openLocalTables } from '../../../infra/local/tables.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { scratchFolder, shortLivedProcess, shortLivedServer } from '../../support/scratch.ts';

vi.mock('node:timers/promises', { spy: true });

const create = (url) => apiAt(url).create(classicGame());
const statusOf = (game) => async (url) => (await apiAt(url).get(`/games/${game.id}`)).status;

function flagsOf(...args) {
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  return addBackendOptions(command).parse(args, { from: 'user' }).opts();
}

test('--url is used as it is, less a last slash', async () => {
  expect(await withBackend(flagsOf('--url', 'https://games.example/'), async (url) => url)).toBe(
    'https://games.example',
  );
  expect(() => flagsOf('--url', 'localhost:4680')).toThrow('It must be a URL');
  expect(() => flagsOf('--url', 'https://games.example', '--data', 'x')).toThrow('cannot be used with');
});

test('with no server, a runtime lasts as long as the command, even one that fails', async () => {
  const data = scratchFolder();
  const game = await withBackend({ data }, create);
  await expect(withBackend({ data }, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(await statusOf(game)((await shortLivedServer({ data })).url)).toBe(200);
});

test('a server on the folder is used, and left running', async () => {
  const { data, url } = await shortLivedServer();
  expect(await withBackend({ data }, async (found) => found)).toBe(url);
  await create(url);
});

test('the marker that kill -9 leaves is not believed, even when its addresses answer', async () => {
  const data = scratchFolder();
  const killed = await shortLivedProcess(['--data', data]);
  const game = await create(killed.url);
  await killed.kill('SIGKILL');
  const other = await shortLivedServer();
  const marker = join(data, 'running.json');
  const stale = { ...JSON.parse(readFileSync(marker, 'utf8')), url: other.url, database: other.dynamodb };
  writeFileSync(marker, JSON.stringify(stale));
  expect(await withBackend({ data }, statusOf(game))).toBe(200);
});

test('commands that start at once share the folder, and each carries on when another ends', async () => {
  const data = scratchFolder();
  const backends = await Promise.all([1, 2, 3].map(() => openFolderBackend(data)));
  const game = await create(backends[2].url);
  while (backends.length > 0) {
    // A connection that was open to the command that ended is cut, and the SDK would try again.
    for (const { url } of backends) expect(await vi.waitFor(() => statusOf(game)(url), 60_000)).toBe(200);
    await backends.shift().close();
  }
  await shortLivedServer({ data });
});

test('a command waits for one that has only the tables open', async () => {
  const data = scratchFolder();
  const tables = await openLocalTables(data);
  pause.mockClear();
  const isWaiting = vi.waitFor(() => expect(pause).toHaveBeenCalled(), 60_000);
  const [game] = await Promise.all([withBackend({ data }, create), isWaiting.then(tables.close)]);
  expect(game.game.version).toBe(1);
});
