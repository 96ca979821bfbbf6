// Places the web client beside the function that serves it: one page with its styles and loader inside, and hashed assets.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Metafile, type OutputFile, type Plugin } from 'esbuild';
import { bundleFolder, packageRoot } from '../../infra/bundles.ts';

interface Bundle {
  readonly files: readonly OutputFile[];
  /** The entry's file, then the chunks that it cannot start without. */
  readonly first: readonly string[];
}

/** Points each import of a module that client/web/later.ts or later-series-audit.ts gathers at that file instead. */
const lazyFiles: Plugin = {
  name: 'lazy-files',
  setup({ onResolve }) {
    const gather = (filter: RegExp, file: string): void =>
      onResolve({ filter }, ({ kind }) =>
        kind === 'dynamic-import' ? { path: join(packageRoot(), 'client/web', file) } : undefined,
      );
    gather(/\/(series\/audit\/audit|series-export)\.ts$/, 'later-series-audit.ts');
    gather(/\/(audit|fold)\.ts$/, 'later.ts');
  },
};

export async function buildWeb(): Promise<void> {
  const styles = await bundle('styles/all.css', { loader: { '.woff2': 'file' }, publicPath: 'assets' });
  const reader = await bundle('lists/reader.ts');
  const decoder = await bundle('lists/decoder.ts');
  const define = {
    LIST_READER_URL: JSON.stringify(`assets/${reader.first[0]}`),
    DECODER_URL: JSON.stringify(`assets/${decoder.first[0]}`),
  };
  const app = await bundle('main.tsx', { splitting: true, define, plugins: [lazyFiles] });

  const folder = bundleFolder('web');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  for (const { path, contents } of [...styles.files, ...reader.files, ...decoder.files, ...app.files]) {
    const target = join(folder, 'assets', basename(path));
    if (path.endsWith('.woff2')) writeFileSync(target, contents);
    if (path.endsWith('.js')) {
      writeFileSync(`${target}.gz`, gzipSync(contents, { level: 9 }));
      writeFileSync(
        `${target}.br`,
        brotliCompressSync(contents, {
          params: { [constants.BROTLI_PARAM_QUALITY]: contents.length > 500_000 ? 5 : 11 },
        }),
      );
    }
  }

  const scripts = app.first.map((file) => `./assets/${file}`);
  const boot = await bundle('boot.ts', { define: { FIRST_SCRIPTS: JSON.stringify(scripts) } });
  const head = [
    `<style>${styles.files.find(({ path }) => path.endsWith('.css'))?.text.trim()}</style>`,
    `<script type="module">${boot.files[0]?.text.trim()}</script>`,
  ];
  const template = readFileSync(join(packageRoot(), 'client/web/index.html'), 'utf8');
  writeFileSync(
    join(folder, 'index.html'),
    template.replace('</head>', () => `${head.join('\n')}\n</head>`),
  );
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const entryPoint = `client/web/${entry}`;
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: packageRoot(),
    entryPoints: [entryPoint],
    entryNames: '[name]-[hash]',
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    write: false,
    metafile: true,
    logLevel: 'warning',
  });
  return { files: outputFiles, first: filesOf(entryPoint, metafile) };
}

function filesOf(entryPoint: string, { outputs }: Metafile): string[] {
  return Object.entries(outputs)
    .filter(([, output]) => output.entryPoint === entryPoint)
    .flatMap(([path, { imports }]) => [
      path,
      ...imports.filter(({ kind }) => kind === 'import-statement').map((chunk) => chunk.path),
    ])
    .map((path) => basename(path));
}
