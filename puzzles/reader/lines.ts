// Lines that say nothing of their format: finds what may divide them.
import { areUsual, bodyOf, filled, most, type Opened, type Row, sampleOf, wordCount } from './grid.ts';
import { headerOf } from './header.ts';
import { openLabelled } from './labelled.ts';
import type { Separator } from './options.ts';
import { outlineOf } from './outline.ts';
import { divided, unquoted } from './separators.ts';
import { isStockCategory } from './vocabulary.ts';

/** Marks that prose does not have, such as a comma with no space after it. */
const TIGHT: readonly (readonly [Separator, RegExp])[] = [
  ['pipe', /^\s*\|/],
  ['tab', /\S\s*\t|\t\s*\S.*\t|\S {3,}\S/],
  ['pipe', /\|/],
  ['semicolon', /;(?! \S)(?<!&#?\w{1,8};)/],
  ['comma', /,(?! |\d{3}\b(?!,)|\s*$)/],
];
const LOOSE = ['dash', 'colon', 'equals', 'any', 'semicolon', 'question', 'symbol', 'comma', 'brackets'] as const;
const RARE = ['any', 'pipe', 'semicolon', 'brackets', 'comma'] as const;
/** Markdown's. Its address would pass for a second cell, so it goes before a line is divided. */
const LINK = /(?<!!)\[([^[\]]{1,200})\]\((?=[^\s()]{0,400}[#/.])(?:[^\s()]|\([^\s()]{0,80}\)){1,400}\)/g;

export function openLines(given: readonly Row[], separator: Separator | undefined): Opened {
  const labelled = separator === undefined ? openLabelled(given) : null;
  if (labelled) return labelled;
  const lines = unwrapped(given).map((row) => ({ ...row, text: row.text.replace(LINK, '$1') }));
  const outline = outlineOf(lines, false);
  return {
    separators: separatorsOf(bodyOf(outline.rows)),
    gridBy: (settings) => {
      const { rows, isMarked } = settings.layout === 'rows' && outline.isMarked ? outlineOf(lines, true) : outline;
      return { rows: divided(rows, settings), separator: settings.separator, isMarked };
    },
    notes: [],
  };
}

/** A spreadsheet quotes whole rows that were pasted into one column. Flash cards may be exported on one line. */
function unwrapped(rows: readonly Row[]): readonly Row[] {
  const [only, ...others] = rows;
  const cards = only && others.length === 0 ? only.text.split(';').filter((card) => card.trim() !== '') : [];
  if (only && cards.length > 1 && cards.every((card) => /\t|,\S/.test(card)))
    return cards.map((text) => ({ ...only, text }));
  const isQuoted = sampleOf(rows.slice(1)).every(({ text }) => unquoted(text) !== text.trim());
  return isQuoted ? rows.map((row) => ({ ...row, text: unquoted(row.text) })) : rows;
}

/** One separator where the lines are plainly columns. Otherwise each that they could be divided by, and then `none`. */
function separatorsOf(all: readonly Row[]): Separator[] {
  const shortened = (row: Row): Row => ({ ...row, text: row.text.slice(0, 2_000) });
  const rows = sampleOf(all).map(shortened);
  const isHeaded = (separator: Separator): boolean =>
    headerOf({ rows: divided(rows.slice(0, 30), { separator }) }) !== undefined;
  const tight = TIGHT.filter(([, sign]) => areUsual(rows, ({ text }) => sign.test(text)));
  const [plain] = [...tight, ...TIGHT].find(([separator]) => isHeaded(separator)) ?? tight[0] ?? [];
  if (plain) return [plain];

  const loose = [...LOOSE, 'hyphen' as const].filter((separator) => {
    const cut = divided(rows, { separator, layout: separator === 'comma' ? 'cells' : undefined });
    return areUsual(cut, dividesAs(separator, cut));
  });
  const cuts = (separator: Separator): number =>
    divided(rows, { separator }).filter((row) => filled(row).length > 1).length;
  loose.sort((one, other) => cuts(other) - cuts(one));
  const headed = loose.find(isHeaded);
  if (headed) return [headed];

  // A tab is never part of an answer, and in a list of single words no other mark is either.
  const longer = sampleOf(all.filter(({ text }) => /[^\p{L}\p{M}]/u.test(text))).map(shortened);
  const isOfWords = !most(rows, ({ text }) => wordCount(text) > 1);
  const divides = (separator: Separator): boolean =>
    divided(longer, { separator, width: 2 }).some((row) => filled(row).length > 1);
  const tab = all.some(({ text }) => text.trim().includes('\t')) ? (['tab'] as const) : [];
  return [...new Set([...loose, ...tab, ...(isOfWords ? RARE.filter(divides) : [])]), 'none'];
}

/** Sentences have commas and words have hyphens, so those divide only a series, a term or a category from the rest. */
function dividesAs(separator: Separator, rows: readonly Row[]): (row: Row) => boolean {
  const sides = [0, 1].map((at) => rows.map(({ cells }) => cells[at] ?? ''));
  const hasCategories = sides.some((side) => most(side, isStockCategory));
  return (row) => {
    const sizes = filled(row).map(wordCount);
    if (sizes.length < 2) return false;
    if (separator === 'comma')
      return hasCategories || sizes.length > 2 || (sizes.includes(1) && row.text.includes(', '));
    return separator !== 'hyphen' || hasCategories || (sizes[0] === 1 && (sizes[1] ?? 0) > 2 && rows.length > 1);
  };
}
