// Bundles the web client: one page with its styles and loader inside, and hashed assets for each language.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BuildOptions, Metafile, OutputFile, Plugin } from 'esbuild';
import { LOADING } from '../../client/web/loading.ts';
import { packageRoot } from '../../infra/bundles.ts';
import type { Catalogue } from '../messages/catalogues.ts';
import { inLanguage } from '../messages/translate.ts';
import { buildCredited } from './credits.ts';
import { fontSubsets } from './fonts.ts';

export interface Page {
  readonly html: string;
  /** By name. Languages share a file that has no words in it. */
  readonly assets: ReadonlyMap<string, Uint8Array>;
  /** The scripts that a first load needs, in any language. */
  readonly first: ReadonlySet<string>;
}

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

/** The first catalogue's is the language of a browser that wants none of them. */
export async function bundlePage(catalogues: readonly Catalogue[]): Promise<Page> {
  const languages = { PAGE_LANGUAGES: JSON.stringify(catalogues.map(({ language }) => language)) };
  const styles = await bundle('styles/first.css', {
    loader: { '.woff2': 'file' },
    publicPath: 'assets',
    plugins: [fontSubsets],
  });
  const laterStyles = await bundle('styles/later.css');
  const decoder = await bundle('lists/decoder.ts');
  const apps = await Promise.all(
    catalogues.map(async (catalogue) => {
      const reader = await bundle('lists/reader.ts', inLanguage(catalogue, {}));
      const define = {
        ...languages,
        LATER_STYLES: JSON.stringify(laterStyles.files[0]?.text),
        LIST_READER_URL: JSON.stringify(`assets/${reader.first[0]}`),
        DECODER_URL: JSON.stringify(`assets/${decoder.first[0]}`),
      };
      const app = await bundle('main.tsx', inLanguage(catalogue, { splitting: true, define, plugins: [lazyFiles] }));
      return { ...catalogue, first: app.first, files: [...reader.files, ...app.files] };
    }),
  );

  const starts = apps.map(({ language, messages, first }) => [
    language,
    { scripts: first.map((name) => `./assets/${name}`), loading: messages.get(LOADING) || LOADING },
  ]);
  const boot = await bundle('boot.ts', {
    define: { ...languages, STARTS: JSON.stringify(Object.fromEntries(starts)) },
  });
  const head = [
    `<style>${styles.files.find(({ path }) => path.endsWith('.css'))?.text.trim()}</style>`,
    `<script type="module">${boot.files[0]?.text.trim()}</script>`,
  ];
  const template = readFileSync(join(packageRoot(), 'client/web/index.html'), 'utf8');
  const assets = [styles, decoder, ...apps].flatMap(({ files }) => files).filter(({ path }) => !path.endsWith('.css'));
  return {
    html: template.replace('</head>', () => `${head.join('\n')}\n</head>`),
    assets: new Map(assets.map(({ path, contents }) => [basename(path), contents])),
    first: new Set(apps.flatMap(({ first }) => first)),
  };
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const entryPoint = `client/web/${entry}`;
  const { outputFiles, metafile } = await buildCredited({
    ...options,
    entryPoints: [entryPoint],
    entryNames: '[name]-[hash]',
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    write: false,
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
