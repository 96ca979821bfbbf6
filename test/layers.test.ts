import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { run } from './support/run.ts';
import { scratchFolder } from './support/scratch.ts';

/** Each may import only from those before it. */
const LAYERS = [
  ...['text', 'model', 'moves', 'rounds', 'modes', 'game', 'audit'].map((layer) => `domain/${layer}`),
  ...[
    'api',
    'invocation',
    'adapters',
    'jobs',
    'log',
    'http',
    'games',
    'challenges',
    'series',
    'results',
    'webhooks',
    'accounts',
    'actions',
  ].map((layer) => `functions/${layer}`),
  'infra',
  'client/cli',
];

test('the linter refuses each import that runs back up, and no other', async () => {
  const folder = scratchFolder();
  copyFileSync('biome.json', join(folder, 'biome.json'));
  const upward = [];
  for (const [at, from] of LAYERS.entries()) {
    for (const [other, to] of LAYERS.entries()) {
      const file = `${from}/to-${other}.ts`;
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), `export { x } from '${relative(from, to) || '.'}/x.ts';\n`);
      if (other > at) upward.push(file);
    }
  }
  const flags = ['lint', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const report = await run(folder, process.execPath, [
    resolve('node_modules/@biomejs/biome/bin/biome'),
    ...flags,
  ]).catch(String);
  const refused = Array.from(
    report.matchAll(/noRestrictedImports,file=(?:[^,]*?fairwheel-test-\w+\/)?([^,]+)/g),
    ([, file]) => file,
  );
  expect(refused.sort()).toEqual(upward.sort());
});
