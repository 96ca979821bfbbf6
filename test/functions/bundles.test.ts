// What a player waits for holds only what it needs.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { LAMBDA_OPTIONS } from '../../scripts/build/functions.ts';

const UNWANTED = /api\/replies|api\/openapi|model\/view|model\/events|to-json-schema|^puzzles\/reader|^domain\/audit/;

const sourcesOf = (outputs) =>
  outputs.flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0));

test("a move's bundle holds no schema of a reply or an event, no list reader and no audit", async () => {
  const entryPoints = ['functions/actions/spin.ts'];
  const { metafile } = await build({ ...LAMBDA_OPTIONS, entryPoints, write: false, metafile: true });
  const sources = sourcesOf(Object.values(metafile.outputs));
  expect(sources).toContain('domain/model/commands.ts');
  expect(sources.filter((path) => UNWANTED.test(path))).toEqual([]);
});

test("the page's first load holds none of those, and no schema at all", async () => {
  const options = { bundle: true, splitting: true, format: 'esm', outdir: 'out', write: false, metafile: true };
  const { outputs } = (await build({ ...options, entryPoints: ['client/web/main.tsx'] })).metafile;
  const shared = outputs['out/main.js'].imports.filter(({ kind }) => kind === 'import-statement');
  const sources = sourcesOf([outputs['out/main.js'], ...shared.map(({ path }) => outputs[path])]);
  expect(sources).toContain('client/sdk/watch.ts');
  expect(sources.filter((path) => UNWANTED.test(path) || path.includes('valibot'))).toEqual([]);
});

test('the build passes on the licence of each library that it bundles, and of no tool', () => {
  const credits = readFileSync('dist/CREDITS.txt', 'utf8');
  for (const name of ['@aws-sdk/client-dynamodb', 'preact', 'valibot']) {
    expect(credits).toMatch(new RegExp(`^${name} \\d`, 'm'));
    expect(credits).toContain(
      readFileSync(`node_modules/${name}/LICENSE${name === 'valibot' ? '.md' : ''}`, 'utf8').trim(),
    );
  }
  expect(credits).not.toMatch(/^(esbuild|vitest) \d/m);
});
