import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../infra/bundles.ts';
import { buildCredited } from './credits.ts';

/**
 * Split, so that a command loads the database and the AWS SDK only if it uses them. The SDK is bundled: its
 * releases from 2027 on need Node 22, and no range of ours could hold back the packages that it depends on.
 */
export async function buildCli(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
  await buildCredited({
    entryPoints: {
      fairwheel: join(packageRoot(), 'client/cli/main.ts'),
      'print-reading': join(packageRoot(), 'puzzles/files/print-reading.ts'),
    },
    outdir: join(packageRoot(), 'dist/cli'),
    bundle: true,
    splitting: true,
    external: Object.keys(dependencies),
    mainFields: ['module', 'main'],
    platform: 'node',
    target: 'node20',
    format: 'esm',
    logLevel: 'warning',
  });
}
