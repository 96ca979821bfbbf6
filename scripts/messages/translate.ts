// Puts one language's messages into the page's code. So a browser loads no catalogue and no parser, and a screen that comes
// on demand brings its own words.
import { readFileSync } from 'node:fs';
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import type { BuildOptions, Plugin } from 'esbuild';
import { withoutNote } from '../../languages/note.ts';
import { type Call, callsIn } from './calls.ts';
import type { Catalogue } from './catalogues.ts';
import { translationFault } from './faults.ts';

/** By a file's text, since every language's build asks. */
const found = new Map<string, Call[]>();

/** A message that is not translated yet stays English, so that work can go on. A test refuses it. */
function translationOf(message: string, { language, messages }: Catalogue): string {
  const translation = messages.get(message);
  const fault = translation && translationFault(message, translation, language);
  if (fault) throw new Error(`${language}.json: "${message}" ${fault}`);
  return translation || withoutNote(message);
}

function translated(file: string, source: string, catalogue: Catalogue): string {
  const calls = found.get(source) ?? callsIn(file, source);
  found.set(source, calls);
  // From the end, so that what is yet to be replaced stays where it was. One message's values may hold another.
  return calls
    .toSorted((one, other) => other.whole[0] - one.whole[0])
    .reduce((text, { message, values, whole, literal }) => {
      const elements = parse(translationOf(message, catalogue));
      const [[start, end], code] =
        values.length === 0
          ? [
              whole,
              elements
                .filter(isLiteralElement)
                .map(({ value }) => value)
                .join(''),
            ]
          : [literal, elements];
      return text.slice(0, start) + JSON.stringify(code) + text.slice(end);
    }, source);
}

/** For the page, whose numbers and dates follow its language too. */
export function inLanguage(catalogue: Catalogue, options: BuildOptions): BuildOptions {
  const define = { ...options.define, PAGE_LANGUAGE: JSON.stringify(catalogue.language) };
  return withMessages(catalogue, { ...options, define });
}

export function withMessages(catalogue: Catalogue, { plugins = [], ...options }: BuildOptions): BuildOptions {
  const translate: Plugin = {
    name: 'translate',
    setup({ onLoad }) {
      onLoad({ filter: /[\\/](client|puzzles)[\\/].*\.tsx?$/ }, ({ path }) => ({
        contents: translated(path, readFileSync(path, 'utf8'), catalogue),
        loader: path.endsWith('x') ? 'tsx' : 'ts',
      }));
    },
  };
  return {
    ...options,
    alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
    plugins: [...plugins, translate],
  };
}
