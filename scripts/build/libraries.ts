// The package's two libraries: `fairwheel/client` and `fairwheel/cdk`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageRoot } from '../../infra/bundles.ts';
import { ENGLISH } from '../messages/catalogues.ts';
import { withMessages } from '../messages/translate.ts';

export async function buildLibraries(): Promise<void> {
  await Promise.all([buildClient(), buildConstruct()]);
}

/** Split, so that an app loads the rules of the game only if it verifies or replays one, and no parser of messages. */
async function buildClient(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
  await build(
    withMessages(ENGLISH, {
      entryPoints: [join(packageRoot(), 'client/sdk/index.ts')],
      outdir: join(packageRoot(), 'dist/client'),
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
  await build({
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
