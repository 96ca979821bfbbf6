import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { BUNDLE_FILE, bundleFolder, packageRoot } from '../../infra/bundles.ts';
import { FUNCTIONS } from '../../infra/manifest.ts';
import { PACK_FUNCTIONS, writePacks } from '../../infra/own-bundles.ts';
import { botWords } from '../../puzzles/packs/bot-words.ts';
import { builtInPacks } from '../../puzzles/packs/built-in.ts';
import { buildCredited } from './credits.ts';

function standIn(file: string): string {
  return join(packageRoot(), 'scripts/build', file);
}

/** The SDK imports this module by a relative path, which `alias` cannot match. */
const noConfigFiles: Plugin = {
  name: 'no-config-files',
  setup({ onResolve }): void {
    onResolve({ filter: /\/shared-ini-file-loader\/loadSharedConfigFiles$/ }, () => ({
      path: standIn('lambda-config-files.ts'),
    }));
  },
};

/** The SDK is bundled, so that its retry defaults stay as tested. Its module builds shake down far smaller. */
export const LAMBDA_OPTIONS = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  alias: {
    '@aws-sdk/credential-provider-node': standIn('lambda-credentials.ts'),
    '@aws-sdk/middleware-endpoint-discovery': standIn('lambda-endpoint-discovery.ts'),
    '@smithy/core/event-streams': standIn('lambda-event-streams.ts'),
  },
  plugins: [noConfigFiles],
  define: { 'import.meta.dirname': '__dirname' },
  // The SDK's `import('node:http')` becomes a `require`, so a bundle never needs Node's module loader.
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
} satisfies BuildOptions;

export async function buildFunctions(): Promise<void> {
  await Promise.all(
    Object.entries(FUNCTIONS).map(([name, { entry }]) =>
      buildCredited({
        ...LAMBDA_OPTIONS,
        entryPoints: [join(packageRoot(), 'functions', entry)],
        outfile: join(bundleFolder(name), BUNDLE_FILE),
      }),
    ),
  );
  const packs = builtInPacks();
  for (const name of PACK_FUNCTIONS) writePacks(name, bundleFolder(name), packs);
  writeFileSync(join(bundleFolder('prompter'), 'words.txt'), botWords());
}
