import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { ALPHABETS, LANGUAGES, type Language } from '../../domain/text/alphabets.ts';
import { boardForm } from '../../domain/text/letters.ts';
import type { Pack } from '../../domain/text/pack.ts';
import { excerpt } from '../reader/excerpt.ts';
import type { ListReading } from '../reader/reading.ts';

/** Hidden files, editors' locks and backups, and what Windows and people leave in any folder. */
const NOT_A_PACK = /^[.~#]|~$|\.(?:bak|swp|tmp|lock)$|^(?:thumbs\.db|desktop\.ini|(?:readme|licen[cs]e)(?:\.\w+)?)$/i;
const PACK_NAME = /^[a-z0-9][a-z0-9-]{0,39}$/;

/**
 * An operator's packs, one a file: `animals.es.csv` is the Spanish pack "animals".
 * Throws unless every row of every file can be played, so that no deployment quietly lacks a puzzle.
 */
export function readPackFolder(dir: string, read: (path: string, language: Language) => ListReading): Pack[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no folder of packs at ${dir}.`);
  const paths = readdirSync(dir)
    .filter((file) => !NOT_A_PACK.test(file))
    .sort()
    .map((file) => join(dir, file));
  if (paths.length === 0) throw new Error(`The folder of packs ${dir} holds no puzzle files.`);
  const pathOf = new Map<string, string>();
  return paths.map((path) => {
    const pack = readPack(path, read);
    const earlier = pathOf.get(pack.name);
    if (earlier) throw new Error(`${path}: ${earlier} is already the pack "${pack.name}". Rename one of them.`);
    pathOf.set(pack.name, path);
    return pack;
  });
}

function readPack(path: string, read: (path: string, language: Language) => ListReading): Pack {
  const { name, language } = identify(path);
  const reading = read(path, language);
  if (reading.kind === 'unreadable') throw new Error(`${path}: ${reading.message}`);
  if (reading.kind === 'doubt') {
    const ways =
      'a header row such as "answer,category,clue", a language in its name, or the output of `fairwheel puzzles FILE --json`';
    throw new Error(`${path}: ${reading.message} Settle it with ${ways} in its place.`);
  }
  const [bad, ...more] = reading.skipped.filter(({ kind }) => kind === 'unplayable');
  if (bad) {
    const others = more.length > 0 ? ` \`fairwheel puzzles\` lists the ${more.length} more like it.` : '';
    throw new Error(
      `${path}, line ${bad.line}, "${excerpt(bad.text).replace(/\p{Cc}/gu, '\uFFFD')}": ${bad.reason}${others}`,
    );
  }
  const puzzles = reading.puzzles.map(({ answer, category, clue, also }) => ({
    answer: boardForm(answer, ALPHABETS[language]),
    category,
    clue,
    ...(also && { also: also.map((other) => boardForm(other, ALPHABETS[language])) }),
  }));
  return { name, language, puzzles };
}

function identify(path: string): { readonly name: string; readonly language: Language } {
  const [, stem = '', code = 'en'] = /^(.*?)(?:\.([a-z]{2}))?$/s.exec(parse(path).name.toLowerCase()) ?? [];
  const language = LANGUAGES.find((each) => each === code);
  if (!language) throw new Error(`${path}: "${code}" is not one of the languages ${LANGUAGES.join(', ')}.`);
  const name = stem
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .trim()
    .replace(/[\s_.-]+/g, '-');
  if (!PACK_NAME.test(name)) {
    throw new Error(
      `${path}: A pack is named after its file, in up to 40 letters a to z, digits and hyphens. Rename the file.`,
    );
  }
  return { name, language };
}
