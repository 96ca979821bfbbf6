import { draft, type Entry, excerpt, isTooMany, type Outcome, question, TOO_MANY } from './draft.ts';
import { findHeader } from './header.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { unreadable } from './reading.ts';
import { readCells } from './text.ts';
import type { Sheet, Workbook } from './xlsx.ts';

const UNNAMED = /^(?:sheet|hoja|feuil|tabelle|planilha|folha|foglio|blad|arkusz|sayfa|лист)\p{L}* ?\d*$/iu;

export function readWorkbook(workbook: Workbook, options: ListOptions): Outcome {
  if (holdsTooMany(workbook.skimmed, options)) return TOO_MANY;
  const sheets = workbook.sheets();
  return 'kind' in sheets ? sheets : readSheets(sheets, options);
}

function holdsTooMany(sheets: readonly Sheet[], options: ListOptions): boolean {
  const outcome = readSheets(sheets, options);
  if (outcome.kind !== 'question') return isTooMany(outcome);
  return outcome.ways.every((way) => isTooMany(readSheets(sheets, { ...options, ...way.options })));
}

/** Reads the only sheet, or the sheets that have a header. Among several, a sheet's name is its puzzles' category. */
function readSheets(sheets: readonly Sheet[], options: ListOptions): Outcome {
  const chosen = chooseSheets(sheets, options.sheet);
  if (chosen.length === 0 && sheets.length > 0) {
    if (options.sheet)
      return unreadable(`The workbook has no sheet "${excerpt(options.sheet)}". It has ${namesOf(sheets)}.`);
    return question(`The workbook has several sheets: ${namesOf(sheets)}.`, [
      { label: 'Every sheet, with its name as the category', options: { sheet: 'all' } },
      ...sheets.slice(0, 8).map(({ name }) => ({ label: `Only "${excerpt(name)}"`, options: { sheet: name } })),
    ]);
  }
  const others = sheets.filter((sheet) => !chosen.includes(sheet));
  const notes = new Set(others.length > 0 ? [`Sheets left out: ${namesOf(others)}.`] : []);
  const entries: Entry[] = [];
  for (const { name, rows } of chosen) {
    const outcome = readCells(
      rows.filter((row) => row.line >= (options.fromLine ?? 1)),
      options,
    );
    if (outcome === TOO_MANY) return outcome;
    if (outcome.kind !== 'draft') return { ...outcome, message: `Sheet "${excerpt(name)}": ${outcome.message}` };
    if (entries.length + outcome.entries.length > LIST_LIMITS.puzzles) return TOO_MANY;
    const category = chosen.length > 1 && !UNNAMED.test(name) ? name : undefined;
    for (const entry of outcome.entries) entries.push(category && !entry.category ? { ...entry, category } : entry);
    for (const note of outcome.notes) notes.add(note);
  }
  return draft(entries, `The file is a workbook. Sheets read: ${namesOf(chosen)}.`, ...notes);
}

function chooseSheets(sheets: readonly Sheet[], wanted: string | undefined): readonly Sheet[] {
  if (wanted === undefined) return sheets.length === 1 ? sheets : sheets.filter(({ rows }) => findHeader(rows));
  const named = sheets.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  return named.length === 0 && wanted === 'all' ? sheets : named;
}

function namesOf(sheets: readonly Sheet[]): string {
  return sheets
    .slice(0, 20)
    .map(({ name }) => `"${excerpt(name, 31)}"`)
    .join(', ');
}
