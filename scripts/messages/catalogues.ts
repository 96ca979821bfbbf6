// A catalogue is one JSON file, named for its language, from each English message to its translation.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageRoot } from '../../infra/bundles.ts';

export interface Catalogue {
  readonly language: string;
  readonly messages: ReadonlyMap<string, string>;
}

export const ENGLISH: Catalogue = { language: 'en', messages: new Map() };

const FOLDER = join(packageRoot(), 'languages/catalogues');

export function catalogueFile(language: string): string {
  return join(FOLDER, `${language}.json`);
}

/** Every language but English, which is in the source. */
export function readCatalogues(): Catalogue[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map(languageOf)
    .sort()
    .map((language) => ({ language, messages: new Map(Object.entries(read(catalogueFile(language)))) }));
}

/** The page finds a browser's language by these two letters, and `Intl` throws on what is not a language's code. */
export function languageOf(file: string): string {
  const language = basename(file, '.json');
  if (!/^[a-z]{2}$/.test(language) || language === ENGLISH.language)
    throw new Error(
      `${join(FOLDER, file)} must be named for a language other than English, in two small letters, as it.json is.`,
    );
  return language;
}

function read(file: string): Record<string, string> {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file} is not JSON in UTF-8. ${cause}`);
  }
}
