import { unzipSync } from 'fflate';
import { TOO_LARGE } from './draft.ts';
import { notAList } from './formats.ts';
import { LIST_LIMITS } from './options.ts';
import { type Unreadable, unreadable } from './reading.ts';
import type { Row } from './rows.ts';
import { canSkim, parse, skim, type Walk } from './xml.ts';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** The visible sheets that hold anything. */
export interface Workbook {
  /** The sheets as a skim finds them, if there are rows enough for too many puzzles; else nothing. */
  readonly skimmed: readonly Sheet[];
  readonly sheets: () => readonly Sheet[] | Unreadable;
}

const DAMAGED = unreadable('The workbook is damaged or cut short. Open it in a spreadsheet program and save it again.');

/** Cells further right are left out, so that a stray one in column XFD costs nothing. */
const WIDEST = 256;

export function openWorkbook(bytes: Uint8Array): Workbook | Unreadable {
  return unlessDamaged(() => {
    // The first pass reads only the directory. The second never unpacks a part past the size declared there.
    let unpacked = 0;
    const isNeeded = (name: string): boolean => /^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/.test(name);
    unzipSync(bytes, {
      filter: ({ size, originalSize }) => {
        unpacked += Math.max(size, originalSize);
        return false;
      },
    });
    if (unpacked > LIST_LIMITS.bytes) return TOO_LARGE;
    const parts = unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
    if (parts['xl/workbook.xml'] === undefined) return notAList('an archive or a document, but not an .xlsx workbook');
    const contents = contentsOf((name) => new TextDecoder().decode(parts[name]));
    let sheets: readonly Sheet[] | Unreadable | undefined;
    return {
      skimmed: isWorthSkimming(contents) ? sheetsOf(contents, skim) : [],
      sheets: () => (sheets ??= unlessDamaged(() => sheetsOf(contents, parse))),
    };
  });
}

function unlessDamaged<T>(open: () => T): T | Unreadable {
  try {
    return open();
  } catch {
    return DAMAGED;
  }
}

/** The XML of the shared strings, and of each visible sheet. */
interface Contents {
  readonly strings: string;
  readonly sheets: readonly { readonly name: string; readonly xml: string }[];
}

function contentsOf(part: (name: string) => string): Contents {
  const paths = new Map<string | undefined, string>();
  let strings: string | undefined;
  parse(part('xl/_rels/workbook.xml.rels'), (_, { Id, Target = '', Type = '' }) => {
    const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
    if (Type.endsWith('/sharedStrings')) strings ??= part(path);
    else paths.set(Id, path);
  });
  const sheets = new Map<string, string>();
  parse(part('xl/workbook.xml'), (name, attributes) => {
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (name === 'sheet' && path && (attributes.state ?? 'visible') === 'visible')
      sheets.set(path, attributes.name ?? '');
  });
  return { strings: strings ?? '', sheets: [...sheets].map(([path, name]) => ({ name, xml: part(path) })) };
}

function isWorthSkimming({ strings, sheets }: Contents): boolean {
  const rows = sheets.reduce((sum, { xml }) => sum + (xml.match(/<\/(?:\w+:)?row>/g)?.length ?? 0), 0);
  return rows > LIST_LIMITS.puzzles && canSkim(strings) && sheets.every(({ xml }) => canSkim(xml));
}

function sheetsOf({ strings, sheets }: Contents, walk: Walk): Sheet[] {
  const shared = sharedStrings(strings, walk);
  return sheets
    .map(({ name, xml }) => ({ name, rows: rowsIn(xml, shared, walk) }))
    .filter(({ rows }) => rows.length > 0);
}

function sharedStrings(xml: string, walk: Walk): string[] {
  const strings: string[] = [];
  let runs: string[] = [];
  walk(xml, (name, _, text) => {
    if (name === 't') runs.push(text);
    if (name === 'rPh') runs.pop();
    if (name !== 'si') return;
    strings.push(runs.join(''));
    runs = [];
  });
  return strings;
}

function rowsIn(xml: string, shared: readonly string[], walk: Walk): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [value, column, line] = ['', -1, 0];
  walk(xml, (name, attributes, text) => {
    if (name === 'v' || name === 't') value += text;
    if (name === 'c') {
      const { r, t } = attributes;
      column = r === undefined ? column + 1 : columnOf(r);
      const cell = cellText(value, t, shared);
      if (cell !== '' && column < WIDEST) {
        while (cells.length < column) cells.push('');
        cells[column] = cell;
      }
      value = '';
    }
    if (name !== 'row') return;
    line = Number(attributes.r) || line + 1;
    const gap = line > (rows.at(-1)?.line ?? 0) + 1;
    if (cells.length > 0)
      rows.push({ line, text: cells.filter(Boolean).join(', '), cells, gap, listed: false, section: undefined });
    cells = [];
    column = -1;
  });
  return rows;
}

/** A cell's text. Many cells may share one string, so a long one is cut, still too long to play. */
function cellText(value: string, type: string | undefined, shared: readonly string[]): string {
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  const text = type === 's' && value !== '' ? (shared[Number(value)] ?? '') : value;
  const cut = text.slice(0, 500);
  if (!/[_\r\n]/.test(cut)) return cut.trim();
  return cut
    .replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\r\n]+/g, ' ')
    .trim();
}

/** "A7" is in column 0, and "AA7" in column 26. */
function columnOf(reference: string): number {
  let count = 0;
  for (const char of reference) if (char >= 'A' && char <= 'Z') count = count * 26 + char.charCodeAt(0) - 64;
  return count - 1;
}
