// Anki's export. Its `#` lines name the separator, and the columns that are not a card's sides.
import { t } from '../../languages/t.ts';
import { type Grid, MOST_COLUMNS, type Opened, type Row, sampleOf } from './grid.ts';
import { SEPARATORS } from './options.ts';
import { divided } from './separators.ts';

const SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|deck|notetype|guid) column):(.*)$/i;
const CLOZE = /\{\{c\d+::(.{1,200}?)(?:::.{0,200}?)?\}\}/;
const SIGNS: Readonly<Record<string, string>> = { ',': 'comma', ';': 'semicolon', '|': 'pipe', ':': 'colon' };

/** Null unless it begins with such a line. The sides come first in its grid, and the other columns after them. */
export function openAnki(lines: readonly Row[]): Opened | null {
  const count = lines.findIndex(({ text }) => !SETTING.test(text));
  if (count <= 0) return null;
  const top = lines.slice(0, count).map((row) => ({ ...row, aside: t("Read as one of Anki's settings.") }));
  const settings = new Map(
    top.map(({ text }) => [text.slice(1, text.indexOf(':')).toLowerCase(), text.replace(SETTING, '$2')]),
  );
  const named = settings.get('separator')?.trim().toLowerCase() ?? '';
  const others = [...settings].flatMap(([name, value]) =>
    name.endsWith(' column') ? { name, at: Number(value) - 1 } : [],
  );
  const sidesOf = (cells: readonly string[]): string[] =>
    cells.filter((_, at) => !others.some((other) => other.at === at));
  const gridBy: Opened['gridBy'] = ({ separator }): Grid => {
    const header = { line: 0, cells: [], text: settings.get('columns') ?? '' };
    const [names, ...cards] = divided([header, ...lines.slice(count)], { separator, layout: 'wrapped' });
    const sides = cards.map(({ cells }) => withoutCloze(sidesOf(cells)));
    const width = Math.min(MOST_COLUMNS, Math.max(...sampleOf(sides).map(({ length }) => length)));
    const lined = (own: readonly string[], rest: readonly string[]): string[] => [
      ...Array.from({ length: width }, (_, at) => own[at] ?? ''),
      ...rest,
      ...own.slice(width),
    ];
    const rows = cards.map((row, at) => ({
      ...row,
      cells: lined(
        sides[at] ?? [],
        others.map((other) => row.cells[other.at] ?? ''),
      ),
    }));
    const kinds = others.map(({ name }) => name.replace(' column', ''));
    return { rows: [...top, ...rows], separator, names: lined(sidesOf(names?.cells ?? []), kinds) };
  };
  const separator = SEPARATORS.find((each) => each === (SIGNS[named] ?? named)) ?? 'tab';
  return { separators: [separator], gridBy, notes: [t("The file is Anki's export.")] };
}

/** What a card hides is its answer, and its sentence is the clue. */
function withoutCloze([front = '', ...rest]: readonly string[]): string[] {
  const [, hidden] = CLOZE.exec(front) ?? [];
  return hidden ? [hidden, front.replace(CLOZE, '…').replace(new RegExp(CLOZE, 'g'), '$1'), ...rest] : [front, ...rest];
}
