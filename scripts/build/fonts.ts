// Cuts the typeface down to what a first load needs. A character that is left out is drawn from the next face in `fonts.css`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'esbuild';
import subsetFont from 'subset-font';

/** `url("FILE?only=20-7E,A1")` in a style sheet is that file with only those characters, and without hints or ligatures. */
export const fontSubsets: Plugin = {
  name: 'font-subsets',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.woff2\?only=/ }, ({ path }) => {
      const [file = '', ranges] = path.split('?only=');
      return { path: createRequire(import.meta.url).resolve(file), namespace: 'subset', pluginData: ranges };
    });
    onLoad({ filter: /./, namespace: 'subset' }, async ({ path, pluginData }) => {
      const text = String(pluginData).split(',').map(charactersIn).join('');
      const options = {
        targetFormat: 'woff2',
        noLayoutClosure: true,
        noHinting: true,
        keepFeatures: ['kern'],
      } as const;
      return { contents: await subsetFont(readFileSync(path), text, options), loader: 'file' };
    });
  },
};

function charactersIn(range: string): string {
  const [first = 0, last = first] = range.split('-').map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}
