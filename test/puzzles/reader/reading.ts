import { strToU8, zipSync } from 'fflate';
import { readPuzzleList, readTextFile } from '../../../puzzles/reader/read.ts';
import { readTextList } from '../../../puzzles/reader/read-decoded.ts';

export function read(input, options = {}) {
  const given = { language: 'en', ...options };
  return typeof input === 'string' ? readTextList({ text: input }, given) : readTextFile(input, given);
}

/** For what may not be text. */
export function readFile(bytes, options = {}) {
  return readPuzzleList(bytes, { language: 'en', ...options });
}

/** Each puzzle as "answer/category/clue", or the message if the list was not read. */
export function puzzlesIn(input, options = {}) {
  return puzzlesOf(read(input, options));
}

/** The same for the first choice, where the reader asks. */
export function likeliestIn(input, options = {}) {
  return puzzlesIn(input, read(input, options).choices?.[0].options ?? options);
}

export function puzzlesOf(reading) {
  if (reading.kind !== 'read') return `${reading.kind}: ${reading.message}`;
  return reading.puzzles.map(({ answer, category, clue }) =>
    [answer, category ?? '', clue ?? ''].join('/').replace(/\/+$/, ''),
  );
}

/** The text in a single-byte code page. */
export function encoded(text, encoding) {
  const page = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Uint8Array.from(text, (char) => page.indexOf(char));
}

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A workbook of raw parts: `sheets` maps a name to the XML of its rows. A name that starts with "." is hidden. */
export function workbookOf(sheets, sharedStrings = '') {
  const names = Object.keys(sheets);
  const tags = names.map(
    (name, at) => `<sheet name="${name}" r:id="s${at}"${name.startsWith('.') ? ' state="hidden"' : ''}/>`,
  );
  const links = names.map(
    (_, at) => `<Relationship Id="s${at}" Type="${OFFICE}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>${tags.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="t" Type="${OFFICE}/sharedStrings" Target="/xl/sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst>${sharedStrings}</sst>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  const files = Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]));
  // A fixed date gives a seeded test the same bytes on every run.
  return zipSync(files, { mtime: new Date(2020, 5, 1) });
}

export function sheet(...rows) {
  const cell = (row) => (text, at) => `<c r="${'ABCDEFGHIJKL'[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  return rows.map((cells, at) => `<row r="${at + 1}">${cells.map(cell(at + 1)).join('')}</row>`).join('');
}

/** A different word for each number. */
export function wordAt(number) {
  return `o${String(number).replace(/\d/g, (digit) => 'bcdfghjklm'[digit])}a`;
}
