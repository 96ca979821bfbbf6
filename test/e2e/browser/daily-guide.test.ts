// docs/guides/daily.md, followed from its own commands and files.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../../infra/bundles.ts';
import { launchChromium } from '../../support/chromium.ts';
import { blocksOf } from '../../support/manual.ts';
import { refusingUrl } from '../../support/refusing-url.ts';
import { CLI, run } from '../../support/run.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { eventually, press, see, solve } from './hands.ts';
import { PATIENCE_MS } from './room.ts';

const NAME = '<img src=x>Ada';

/** A reader's folder with the guide's files in it. The package's own tests install it, so here it is linked. */
function readersFolder(blocks, PORT) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packageRoot(), join(cwd, 'node_modules/fairwheel'));
  for (const [kind, file] of Object.entries({ csv: 'words.csv', js: 'site.mjs', html: 'index.html' }))
    writeFileSync(join(cwd, file), blocks.find((block) => block.kind === kind).text);
  const env = { XDG_STATE_HOME: cwd, NO_COLOR: '1', CLI, PORT };
  const bash = (commands) => ['-euo', 'pipefail', '-c', commands.replaceAll('npx fairwheel', 'node "$CLI"')];
  return {
    settings: () => readFileSync(join(cwd, '.env'), 'utf8'),
    type: (commands) => run(cwd, 'bash', bash(commands), { env }),

    /** For commands whose last one is a server. Once that has printed its first line, it gives a way to stop it. */
    async leaveRunning(commands) {
      const options = { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'inherit'] };
      const child = spawn('bash', bash(commands.replace(/.*$/, 'exec $&')), options);
      const exited = once(child, 'close');
      const stop = () => (child.kill() ? exited : undefined);
      onTestFinished(stop);
      const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
      expect(String(line)).toContain('http://127.0.0.1');
      return stop;
    },
  };
}

test('a reader signs in to the site, plays in its frame, and is in its standings after a restart', async () => {
  const [backend, site] = [new URL(await refusingUrl()), new URL(await refusingUrl())];
  const guide = readFileSync('docs/guides/daily.md', 'utf8')
    .replaceAll('127.0.0.1:4680', backend.host)
    .replaceAll('127.0.0.1:3000', site.host)
    .replace("name: 'Ada'", `name: '${NAME}'`)
    // So that the day cannot turn over while the test runs.
    .replace(
      '06:00 --zone Europe/London',
      `${new Date(Date.now() - 3_600_000).toISOString().slice(11, 16)} --zone UTC`,
    );
  const blocks = blocksOf(guide);
  const [, serve, create, note, start, close, check] = blocks.flatMap(({ kind, text }) => (kind === 'sh' ? text : []));
  const folder = readersFolder(blocks, site.port);

  await folder.leaveRunning(`${serve} --port ${backend.port}`);
  const created = await folder.type(create);
  const [[, id], [, hostToken]] = [/^Id: +(\S+)/m.exec(created), /^Host token: +(\S+)/m.exec(created)];
  await folder.type(note.replace('SERIES_ID', id));
  const stopSite = await folder.leaveRunning(start);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const visit = async (username, address = site.href) => {
    const page = await browser.newPage({ httpCredentials: { username, password: 'demo' }, reducedMotion: 'reduce' });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(address);
    return [page, page.frameLocator('iframe')];
  };
  const [page, frame] = await visit('ada');
  await see(frame, `Signed in as ${NAME}`);
  await frame.getByRole('button', { name: /^Play/ }).click();
  await press(frame, 'Start');
  await solve(frame, 'sea otter');
  await see(frame, '1 of 1 solved');
  await frame.getByRole('link', { name: 'Back to Word of the day' }).click();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(frame, 'Copy a line to share');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Word of the day No. 1: 1 of 1 solved.');

  const fetched = (path, password) =>
    fetch(site.origin + path, { headers: { authorization: `Basic ${btoa(`ada:${password}`)}` } });
  expect((await fetched('/daily.json', 'wrong')).status).toBe(401);
  const [, operatorKey] = /OPERATOR_KEY=(.{36})/.exec(folder.settings());
  for (const path of ['/', '/daily.json', '/.env'])
    expect(await (await fetched(path, 'demo')).text()).not.toContain(operatorKey);

  await stopSite();
  await folder.leaveRunning(start);
  await see((await visit('ben'))[1], 'Your streak is 0');
  await folder.type(close);
  await eventually(async () => (await (await fetched('/daily.json', 'demo')).json()).top).toHaveLength(1);
  await page.reload();
  await see(frame, 'Your streak is 1');
  expect(await page.getByRole('listitem').allInnerTexts()).toEqual([`${NAME}: 1 solved`]);
  expect(await folder.type(`. ./.env\n${check}`)).toMatch(/2 members.*Ada.*Sound/s);

  const [hosts] = await visit('ada', /`(http\S+\/host)`/.exec(guide)[1].replace('SERIES_ID', id));
  await hosts.getByLabel('Host key').fill(hostToken);
  await press(hosts, 'Take the controls');
  await see(hosts, '2 players');
});
