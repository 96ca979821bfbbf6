import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { puzzlesCommand } from '../../../../client/cli/commands/puzzles.ts';

const dir = mkdtempSync(join(tmpdir(), 'fairwheel-puzzles-'));
afterAll(() => rmSync(dir, { recursive: true }));

/** Runs the command on a file that holds `text`, or on no file at all. */
async function run(text, ...flags) {
  const path = join(dir, text === undefined ? 'missing' : 'list');
  if (text !== undefined) writeFileSync(path, text);
  const [out, err] = ['log', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}));
  let error = null;
  try {
    await puzzlesCommand()
      .exitOverride()
      .configureOutput({ writeErr: () => {} })
      .parseAsync([path, ...flags], { from: 'user' });
  } catch (thrown) {
    error = thrown;
  }
  const result = { out: out.mock.calls.join('\n'), err: err.mock.calls.join('\n'), error };
  vi.restoreAllMocks();
  return result;
}

test('the preview says how the file was read, and what was left out', async () => {
  expect(
    (await run('Tema;Palabra\nÁrboles;roble\nÁrboles;1492\nAves;ñandú\nAves;Roble', '--language', 'es')).out,
  ).toBe(`2 puzzles in Spanish.
Lines are divided by semicolons.
Column 1 is the category, column 2 is the answer.

  Line  Answer  Category
  2     roble   Árboles
  4     ñandú   Aves

1 row cannot be played:
  Line 3, "Árboles;1492": The answer has no letter to guess.

1 duplicate left out:
  Line 5, "Aves;Roble": The same answer is on line 2.

1 line not read as a puzzle:
  Line 1, "Tema;Palabra": Read as the header.`);
});

test('--json prints puzzles and skipped rows, and what it prints is itself a list', async () => {
  const { out } = await run('oak,ash\n7,yew', '--columns', 'answer,clue', '--json');
  expect(JSON.parse(out)).toEqual({
    puzzles: [{ answer: 'oak', category: null, clue: 'ash', line: 1 }],
    skipped: [{ line: 2, text: '7,yew', kind: 'unplayable', reason: 'The answer has no letter to guess.' }],
  });
  expect(JSON.parse((await run(out, '--json')).out)).toEqual({
    puzzles: [{ answer: 'oak', category: null, clue: 'ash', line: 2 }],
    skipped: [expect.objectContaining({ kind: 'note', text: expect.stringContaining('7,yew') })],
    unused: [{ line: 2, column: 3, text: '1', reason: 'Nothing is read from this cell.' }],
  });
});

test.each(['Oak | Acorn\nBeech | Mast\nPine | Cone', 'river\n\noak\nash\nelm'])(
  'a doubt exits 2, and each flag that it names settles it',
  async (text) => {
    const { out, err, error } = await run(text);
    expect([out, error.exitCode]).toEqual(['', 2]);
    const offers = [...err.matchAll(/^ {2}(--.*)\n.*?: "(.*?)"/gm)];
    expect(offers.length).toBeGreaterThan(1);
    for (const [, flags, sample] of offers) {
      expect(JSON.parse((await run(text, ...flags.split(' '), '--json')).out).puzzles[0].answer).toBe(sample);
    }
  },
);

test.each([
  [undefined, 'no such file'],
  ['', 'no puzzles'],
])('an unreadable file exits 2 with its cause', async (text, cause) => {
  expect((await run(text)).error).toMatchObject({ exitCode: 2, message: expect.stringContaining(cause) });
});

test.each([
  ['--columns', 'clue'],
  ['--columns', 'answer,hint'],
  ['--from-line', '0'],
  ['--language', 'xx'],
])('%s %s is refused', async (...flags) => {
  expect((await run('oak', ...flags)).error.code).toBe('commander.invalidArgument');
});

test("a file's control characters never reach the terminal", async () => {
  for (const flags of [[], ['--json']]) {
    const { out } = await run('oak\nash\u001B[2J\u009B2J', ...flags);
    expect(out).toContain('control character');
    expect(out).not.toMatch(/(?!\n)\p{Cc}/u);
  }
});
