import { decodeXML } from 'entities/decode';
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import { t } from '../../languages/t.ts';
import { notAList } from './formats.ts';
import { filled, gridOfNamed, type NamedRow, type Opened, openedAs, type Row } from './grid.ts';
import { headerOf, tableOf } from './header.ts';
import { openLines } from './lines.ts';
import { LIST_LIMITS } from './options.ts';
import { TOO_LARGE, TOO_MANY_PARTS, type Unreadable, unreadable } from './reading.ts';
import { columnName } from './vocabulary.ts';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** The library lays a sheet out in full, from its first cell to its last, however empty. */
const MOST_CELLS = 20_000_000;

/** The visible sheets that hold anything. */
export async function sheetsIn(bytes: Uint8Array): Promise<readonly Sheet[] | Unreadable> {
  try {
    let size = 0;
    const isXml = (name: string): boolean => /\.(xml|rels)$/.test(name);
    unzipSync(bytes, {
      filter({ name, originalSize }: UnzipFileInfo): boolean {
        if (isXml(name)) size += originalSize;
        return false;
      },
    });
    if (size > LIST_LIMITS.bytes) return TOO_LARGE;
    // Each part is unpacked to no more than the size that it declares, and the library is given only that.
    const parts = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
    const book = parts['xl/workbook.xml'];
    if (book === undefined) return notAList(t('The file is an archive that is not an .xlsx workbook.'));
    for (const [name, part] of Object.entries(parts)) {
      const { xml, extent } = withFilledCells(strFromU8(part));
      if (extent > MOST_CELLS) return TOO_MANY_PARTS;
      parts[name] = strToU8(xml);
    }
    const hidden = (strFromU8(book).match(/<(?:\w+:)?sheet [^>]*state="\w*[hH]idden"[^>]*>/g) ?? []).map((tag) =>
      decodeXML(/name="([^"]*)"/.exec(tag)?.[1] ?? ''),
    );
    const sheets = await readWorkbookFile(new Uint8Array(zipSync(parts, { level: 0 })).buffer);
    return sheets
      .filter(({ sheet }) => !hidden.includes(sheet))
      .map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }))
      .filter(({ rows }) => rows.length > 0);
  } catch {
    return unreadable(t('The workbook is damaged. Save it again as .xlsx, or as CSV.'));
  }
}

/**
 * Only the cells that show something, each with its address, which the library needs and some programs leave out.
 * A formula that refers to an empty cell is stored as 0. An error is kept as its text, which the library would drop.
 */
function withFilledCells(part: string): { readonly xml: string; readonly extent: number } {
  let [row, lastRow, lastColumn] = [0, 0, 0];
  const [head = '', ...pieces] = part.split(/<(?:\w+:)?row\b/);
  if (!/<(?:\w+:)?sheetData\b/.test(head) || !/worksheet>\s*$/.test(part.slice(-1000))) return { xml: part, extent: 0 };
  const rows = pieces.map((piece) => {
    const [tag = '', ...cells] = (piece.split(/<\/(?:\w+:)?row>/, 1)[0] ?? '').split(/<(?:\w+:)?c\b/);
    let column = 0;
    row = Number(/^[^>]* r="(\d+)"/.exec(tag)?.[1] ?? row + 1);
    const kept = cells.flatMap((cell) => {
      const letters = /^[^>]* r="([A-Z]{1,3})/.exec(cell)?.[1];
      column = letters
        ? Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
        : column + 1;
      if (!/<(?:\w+:)?[vt]\b[^<>]*>\s*[^<\s]/.test(cell) || (/<(?:\w+:)?f\b/.test(cell) && /v>0</.test(cell)))
        return [];
      [lastRow, lastColumn] = [Math.max(lastRow, row), Math.max(lastColumn, column)];
      const address = letters ? '' : ` r="${lettersOf(column)}${row}"`;
      return `<c${address}${cell.replace(' t="e"', ' t="str"').replace(/<\/\w+:c>/, '</c>')}`;
    });
    return kept.length > 0 ? `<row r="${row}">${kept.join('')}</row>` : '';
  });
  return { xml: `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`, extent: lastRow * lastColumn };
}

function lettersOf(column: number): string {
  return column === 0 ? '' : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '').replace(/_x000[9AD]_|\s+/g, ' ');
  return data.flatMap((values, at) => {
    const cells = values.map(textOf);
    const text = cells.filter(Boolean).join(', ');
    return text.trim() === ''
      ? []
      : { line: at + 1, text, cells, followsGap: data[at - 1]?.every((cell) => cell === null) ?? false };
  });
}

/** Of several sheets, those with a header are read, and a sheet's name is the category of puzzles that have none. */
export function openSheets(all: readonly Sheet[], wanted: string | undefined): Opened | Unreadable {
  const sheets = all.map(({ name }) => name);
  const named = all.filter(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  if (wanted !== undefined && wanted !== 'all' && named.length === 0)
    return unreadable(
      t('There is no sheet "{sheet}". The sheets are {sheets}.', { sheet: wanted, sheets: quoted(all) }),
    );
  const headed = wanted === undefined ? all.filter((sheet) => headerOf(sheet)?.columns.includes('answer')) : [];
  const read = [named, headed].find(({ length }) => length > 0) ?? all;
  const [only, ...more] = read;
  const opened = only && more.length === 0 ? openRows(only.rows) : openSeveral(read);
  const left = all.filter((sheet) => !read.includes(sheet));
  return {
    ...opened,
    notes:
      left.length > 0 ? [t('Sheets left out: {sheets}.', { sheets: quoted(left) }), ...opened.notes] : opened.notes,
    sheets,
    sheet: only && more.length === 0 ? only.name : 'all',
    isSheetInDoubt: wanted === undefined && headed.length === 0 && all.length > 1,
  };
}

function quoted(sheets: readonly Sheet[]): string {
  return sheets.map(({ name }) => `"${name}"`).join(', ');
}

/** One column is read as a text's lines would be, since it may hold headings, bullets or pasted CSV. */
function openRows(rows: readonly Row[]): Opened {
  const columns = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell.trim() ? at : []))));
  return columns.size > 1 ? openedAs({ rows }) : openLines(rows, undefined);
}

/** Sheets may have their columns in different orders, so these are lined up by what their headers call them. */
function openSeveral(sheets: readonly Sheet[]): Opened {
  const rows = sheets.flatMap(({ name, rows: own }) => {
    const { separators, gridBy } = openRows(own);
    const table = tableOf(gridBy({ separator: separators.at(-1) }), undefined);
    const [first, ...others] = table.rows;
    const isNamed =
      first && others.length > 0 && filled(first).length === 1 && columnName(first.text)?.column === 'answer';
    const nameAt = (at: number): string =>
      (table.header?.columns[at] ?? 'skip').replace('skip', () => table.names?.[at] ?? '');
    return table.rows.map(
      (row): NamedRow => ({
        line: row.line,
        heading: row.heading ?? name,
        aside: isNamed && row === first ? t('Read as the header.') : row.aside,
        fields: row.cells.map((text, at) => ({ name: nameAt(at), text, line: row.line })),
      }),
    );
  });
  return openedAs(gridOfNamed(rows));
}
