import { join } from 'node:path';
import { build } from 'esbuild';
import { packageRoot } from '../../infra/bundles.ts';

/** Split, so that a command loads the database and the AWS SDK only if it uses them. */
export async function buildCli(): Promise<void> {
  await build({
    entryPoints: {
      fairwheel: join(packageRoot(), 'client/cli/main.ts'),
      'print-reading': join(packageRoot(), 'puzzles/files/print-reading.ts'),
    },
    outdir: join(packageRoot(), 'dist/cli'),
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'esm',
    logLevel: 'warning',
  });
}
