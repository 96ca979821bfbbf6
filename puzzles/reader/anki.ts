// Anki's export. Its `#` lines name the separator, and the columns that are not a card's sides.
import { adding, aside, type Outcome, type Row } from './draft.ts';
import { plain } from './finish.ts';
import { type ListOptions, SEPARATORS } from './options.ts';
import { divided } from './separators.ts';
import { readTable } from './table.ts';

const SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|deck|notetype|guid) column):(.*)$/i;
const CLOZE = /\{\{c\d+::(.{1,200}?)(?:::.{0,200}?)?\}\}/;
const SIGNS: Readonly<Record<string, string>> = { ',': 'comma', ';': 'semicolon', '|': 'pipe', ':': 'colon' };

/** Null unless it begins with such a line. */
export function readAnki(rows: readonly Row[], options: ListOptions): Outcome | null {
  const count = rows.findIndex(({ text }) => !SETTING.test(text));
  if (count <= 0) return null;
  const settings = new Map(
    rows
      .slice(0, count)
      .map(({ text }) => [text.slice(1, text.indexOf(':')).toLowerCase(), text.slice(text.indexOf(':') + 1).trim()]),
  );
  const named = settings.get('separator')?.toLowerCase() ?? '';
  const separator = options.separator ?? SEPARATORS.find((each) => each === (SIGNS[named] ?? named)) ?? 'tab';
  const unwanted = [...settings].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : []));
  const header = rows
    .slice(0, count)
    .filter(({ text }) => /^#columns:/i.test(text))
    .map((row) => ({ ...row, text: row.text.slice(9) }));
  const cards = divided([...header, ...rows.slice(count)], separator).map((row) => {
    const cells = row.cells.filter((_, at) => !unwanted.includes(at)).map(plain);
    const [, hidden] = CLOZE.exec(cells[0] ?? '') ?? [];
    return {
      ...row,
      cells: hidden ? [hidden, (cells[0] ?? '').replace(CLOZE, '…').replace(new RegExp(CLOZE, 'g'), '$1')] : cells,
    };
  });
  return adding(
    readTable(cards, options),
    rows.slice(0, count).map((row) => aside(row, "one of Anki's settings")),
    "The file is Anki's export.",
  );
}
