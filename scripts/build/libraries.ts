// The package's libraries: `fairwheel/client`, `fairwheel/domain`, `fairwheel/puzzles` and `fairwheel/cdk`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../infra/bundles.ts';
import { ENGLISH } from '../messages/catalogues.ts';
import { withMessages } from '../messages/translate.ts';
import { buildCredited } from './credits.ts';

export async function buildLibraries(): Promise<void> {
  await Promise.all([
    buildModule('client/sdk/index.ts', 'dist/client'),
    buildModule('domain/library/index.ts', 'dist/domain'),
    buildModule('puzzles/index.ts', 'dist/puzzles'),
    buildConstruct(),
  ]);
}

/** Split, so that an app of the SDK loads the rules of the game only if it verifies or replays one. None has a parser of messages. */
async function buildModule(entry: string, folder: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
  await buildCredited(
    withMessages(ENGLISH, {
      entryPoints: [join(packageRoot(), entry)],
      outdir: join(packageRoot(), folder),
      bundle: true,
      splitting: true,
      external: Object.keys(dependencies),
      platform: 'neutral',
      target: 'es2022',
      format: 'esm',
      logLevel: 'warning',
    }),
  );
}

/** CommonJS, as `cdk init` makes it; a module can import that too. Only the peers stay outside, so Jest can load it. */
async function buildConstruct(): Promise<void> {
  await buildCredited({
    entryPoints: [join(packageRoot(), 'infra/aws/index.ts')],
    outfile: join(packageRoot(), 'dist/cdk/index.cjs'),
    bundle: true,
    external: ['aws-cdk-lib', 'constructs'],
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: `"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;` },
    logLevel: 'warning',
  });
}
