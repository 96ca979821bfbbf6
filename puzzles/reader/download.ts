// A list that Fairwheel wrote. Its header says so, and its cells are then taken as they stand.

import { LANGUAGES, OWN_LANGUAGE } from '../../domain/text/alphabets.ts';
import { t } from '../../languages/t.ts';
import { DOWNLOAD_HEADINGS, LANGUAGE_WIDTH, unguarded } from './download-format.ts';
import { type Opened, type Row, widthOf } from './grid.ts';
import type { Separator } from './options.ts';
import type { WrittenIn } from './reading.ts';
import { divided } from './separators.ts';

/** A spreadsheet that saves the file again may choose another separator, and quote every cell. */
const HEADER = /^"?\p{L}+"?([,;\t])"?\p{L}+"?\1/u;
const HEADINGS = Object.values(DOWNLOAD_HEADINGS);
const SEPARATOR_OF: Readonly<Record<string, Separator>> = { ',': 'comma', ';': 'semicolon', '\t': 'tab' };

/** Null for any other file, and for one that has been edited out of shape. */
export function openDownload(lines: readonly Row[], wanted: Separator | undefined): Opened | null {
  const top = lines[0]?.text ?? '';
  const headings = HEADINGS.find(([answer]) => top.replace(/^"/, '').startsWith(answer));
  const separator = SEPARATOR_OF[HEADER.exec(top)?.[1] ?? ''];
  if (!headings || separator === undefined || separator !== (wanted ?? separator)) return null;
  const rows = divided(lines, { separator, layout: 'wrapped' }).map((row) => ({
    ...row,
    cells: row.cells.slice(0, widthOf(row)).map(unguarded),
  }));
  const names = rows[0]?.cells ?? [];
  if (names.length < LANGUAGE_WIDTH || names.some((name, at) => name !== headings[at])) return null;
  const said = rows.slice(1).flatMap(({ cells }) => (cells.length < LANGUAGE_WIDTH ? [] : [writtenInOf(cells)]));
  if (said.includes(undefined) || rows.some(({ cells }) => cells.length > names.length)) return null;
  const grid = { rows, separator, isExact: true };
  return {
    separators: [separator],
    gridBy: () => grid,
    notes: [t('The file is a list that Fairwheel wrote.')],
    writtenIn: said[0],
  };
}

function writtenInOf(cells: readonly string[]): WrittenIn | undefined {
  const [code = '', letters = '', vowels = ''] = cells.slice(LANGUAGE_WIDTH - 1);
  if (code.trim() === OWN_LANGUAGE) return { language: 'en', alphabet: { letters, vowels } };
  const language = LANGUAGES.find((each) => each === code.trim());
  return language && { language };
}
