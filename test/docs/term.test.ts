import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Fairwheel } from '../../client/sdk/index.ts';
import { withoutNote } from '../../languages/note.ts';
import { allCalls } from '../../scripts/messages/calls.ts';
import { blocksOf } from '../support/manual.ts';
import { CLI, run } from '../support/run.ts';
import { scratchFolder, shortLivedProcess } from '../support/scratch.ts';

const guide = readFileSync('docs/guides/term.md', 'utf8');

test("each name in bold in the teacher's guide is on the English page", () => {
  const messages = new Set(allCalls().map(({ message }) => withoutNote(message)));
  const names = Array.from(guide.matchAll(/\*\*(.+?)\*\*/gs), ([, name]) => name.replace(/\s+/g, ' '));
  expect(names).toContain('Make a class');
  expect(names.filter((name) => !messages.has(name))).toEqual([]);
});

test("git ignores the teacher's backup, which holds names and the signing key", async () => {
  const [, file] = /admin backup (\S+)/.exec(guide);
  const folder = scratchFolder();
  copyFileSync('.gitignore', join(folder, '.gitignore'));
  await run(folder, 'git', ['init', '--quiet']);
  expect(await run(folder, 'git', ['check-ignore', file])).toBe(`${file}\n`);
});

/** Types a block of the guide in `folder`, where `npm install` has been done. Gives what it printed, and its server. */
async function type({ text }, folder) {
  const typed = { printed: '', server: undefined };
  for (const line of text.split('\n').filter((each) => each !== 'npm install')) {
    const [, start, rest = ''] = /^(?:(npm start)(?: -- |$)|npx fairwheel )(.*)/.exec(line);
    const args = Array.from(rest.matchAll(/"(.*?)"|\S+/g), ([word, quoted]) => quoted ?? word);
    if (start) typed.server = await shortLivedProcess([...args, '--data', join(folder, '.fairwheel')]);
    else typed.printed += await run(folder, process.execPath, [CLI, ...args]);
  }
  return typed;
}

test("the teacher's commands start a server, move a class to another laptop, and let a teacher in", async () => {
  const [start, backUp, restore, startForProxy, letIn, ...others] = blocksOf(guide);
  expect(others).toEqual([]);
  const [laptop, another] = [scratchFolder(), scratchFolder()];

  const first = (await type(start, laptop)).server;
  const { key } = await new Fairwheel({ url: first.url }).createAccount({ name: 'Ms Okafor' });
  const blue = await new Fairwheel({ url: first.url, createKey: key }).createSeries({ title: '5 Blue' });
  const { code } = await blue.addMember({ name: 'Ada' });
  await type(backUp, laptop);

  copyFileSync(join(laptop, 'term-1.backup'), join(another, 'term-1.backup'));
  const second = (await type(restore, another)).server;
  expect((await new Fairwheel({ url: second.url }).signIn(code)).name).toBe('Ada');
  expect((await new Fairwheel({ url: second.url, createKey: key }).series(blue.id)).role).toBe('host');
  await second.kill('SIGTERM');

  const { url } = (await type(startForProxy, another)).server;
  const [given] = /fwk_\w+/.exec((await type(letIn, another)).printed);
  expect(JSON.stringify(await new Fairwheel({ url, createKey: given }).account.get())).toContain('Ms Lovelace');
});
