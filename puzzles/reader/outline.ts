// Parts a list's lines from what stands round them: bullets, numbers, headings and remarks. It goes only by marks.
import { type Aside, aside, type Row, share, wordCount } from './draft.ts';
import { columnName, isStockCategory, titleWords } from './vocabulary.ts';

const BULLET = /^\s*(?:[-*+–—o§]\s+(?:\[[ x]\]\s+)?|[•·▪◦‣●○■□☐✓➢\uf0b7\uf0a7]\s*)/;
const NUMBER = /^\s*(?:\(?\d{1,6}[.)](?!\d)\s*|\(?[a-z][.)]\s+)/;
const BARE_NUMBER = /^\s*\d{1,6} +(?=\D)/;
const HEADINGS = [
  /^#{1,6} +(.+?)[ #]*$/,
  /^(?:.*: *)?([^:]+):$/,
  /^\[([^\]]+)\]$/,
  /^<([^>]+)>$/,
  /^[=-]{2,} *([^=]+?) *[=-]{2,}$/,
  /^\*\*([^*]+?):?\*\*:?$/,
  /^[*@](\p{L}[^*]*)$/u,
];
const DECORATION = /^[\s=_*~#+:|-]+$|^sep=.$/;
const FOOTER = /^(?:total\W+\d+\W*|page \d+(?: of \d+)?|\*+ *= .*)$/i;

export interface Outline {
  readonly rows: readonly Row[];
  readonly asides: readonly Aside[];
  /** Marks settled which lines are puzzles, so none of them can be a title. */
  readonly isMarked: boolean;
}

/** With `keepsAll`, a line is a puzzle even if the others have numbers and it has none. */
export function outlineOf(given: readonly Row[], keepsAll: boolean): Outline {
  const asides: Aside[] = [];
  const ruled = unfolded(given).map((row, at, all) =>
    DECORATION.test(all[at - 1]?.text ?? '') ? { ...row, followsGap: true } : row,
  );
  const lines = ruled.filter((row, at, all) => {
    const what = DECORATION.test(row.text)
      ? 'decoration'
      : at >= all.length - 2 && at > 0 && FOOTER.test(row.text.trim())
        ? 'a footer'
        : null;
    return what === null || !asides.push(aside(row, what));
  });
  const named = lines.map(headingFinder(lines));
  const hasHeadings = share(named, Boolean) < 0.6 || lines.some(({ text }) => BULLET.test(text));
  const headingAt = (at: number): string | undefined => (hasHeadings ? named[at] : undefined);
  const mark = markOf(lines.filter((_, at) => headingAt(at) === undefined));
  const isMarkedAt = (at: number): boolean => mark?.test(lines[at]?.text ?? '') ?? false;
  const leads = lines.filter((_, at) => !isMarkedAt(at) && isMarkedAt(at + 1)).length;
  const hasNamedHeadings = hasHeadings && named.some(Boolean);
  const rows: Row[] = [];
  let heading: string | undefined;
  lines.forEach((row, at) => {
    const isBare =
      mark !== undefined &&
      !isMarkedAt(at) &&
      !(keepsAll && rows.length > 0) &&
      !(rows.length === 0 && /\S\t+\S/.test(row.text));
    const isBareHeading = isBare && isMarkedAt(at + 1) && !hasNamedHeadings && (leads > 1 || isStockCategory(row.text));
    const name =
      isMarkedAt(at) && /\S/.test(row.text.match(mark ?? '')?.[0] ?? '')
        ? undefined
        : (headingAt(at) ?? (isBareHeading ? row.text.trim() : undefined));
    const isRemark =
      name !== undefined &&
      (wordCount(name) > (/^\p{Ll}/u.test(name) ? 3 : 5) ||
        (titleWords(name) > 0 && named.filter(Boolean).length === 1 && !/\d/.test(name)));
    if (name !== undefined && !isRemark) heading = name;
    if (name !== undefined) asides.push(aside(row, isRemark ? 'a title' : 'a heading, which gives the category'));
    else if (isBare)
      asides.push(
        aside(
          row,
          rows.length === 0
            ? 'a title, since the puzzles have bullets or numbers'
            : 'a remark, since the puzzles have bullets or numbers',
        ),
      );
    else rows.push({ ...row, text: mark ? row.text.replace(mark, '') : row.text, heading });
  });
  return { rows, asides, isMarked: mark !== undefined || hasNamedHeadings };
}

/** "1. otter  2. heron" is two lines, in the order of their numbers. */
function unfolded(rows: readonly Row[]): readonly Row[] {
  const isFolded = ({ text }: Row): boolean => /^\s*\d+[.)] .{0,200}?\s\d+[.)] /.test(text);
  const numbered = rows.filter(({ text }) => NUMBER.test(text));
  if (share(numbered, isFolded) < 0.5) return rows;
  const items = numbered.flatMap((row) => row.text.split(/\s+(?=\d+[.)] )/).map((text) => ({ ...row, text })));
  const numbers = items.map(({ text }) => Number.parseInt(text, 10));
  if (new Set(numbers).size < items.length || numbers.some((number) => !(number <= items.length))) return rows;
  const first = numbered[0]?.line ?? 0;
  const others = rows.filter(({ text }) => !NUMBER.test(text));
  items.sort((one, other) => Number.parseInt(one.text, 10) - Number.parseInt(other.text, 10));
  return [...others.filter(({ line }) => line < first), ...items, ...others.filter(({ line }) => line > first)];
}

/** What begins the puzzles' lines, if most have one thing. Bare numbers must count up. */
function markOf(rows: readonly Row[]): RegExp | undefined {
  const listed = new RegExp(`${BULLET.source}|${NUMBER.source}`);
  const marked = rows.slice(0, 400).filter(({ text }) => listed.test(text)).length;
  if (marked >= Math.min(rows.length, 400) / 2 && (marked > 1 || rows.some(({ text }) => BULLET.test(text))))
    return listed;
  if (
    rows.length > 2 &&
    share(rows, ({ text }, at) => BARE_NUMBER.test(text) && Number.parseInt(text, 10) === at + 1) > 0.9
  )
    return BARE_NUMBER;
  const isIndented = (row: Row | undefined): boolean => /^(?:\t| {2})\s*[^\t]+$/.test(row?.text ?? '');
  return !isIndented(rows[0]) &&
    isIndented(rows[1]) &&
    share(rows, isIndented) >= 0.5 &&
    share(rows, ({ text }) => /\S\t+\S/.test(text)) === 0
    ? /^(?:\t| {2})\s*/
    : undefined;
}

function headingFinder(rows: readonly Row[]): (row: Row) => string | undefined {
  const isCounted = (text: string): boolean =>
    /^(?:week|unit|lesson|chapter|list|level|round|day|part|set|semana|semaine|woche) \d{1,3}$/i.test(text);
  const counts =
    rows.filter(({ text }) => isCounted(text.trim())).length > 1 &&
    rows.slice(0, 3).some(({ text }) => isCounted(text.trim()));
  const hasLabels = share(rows, ({ text }) => text.includes(': ')) > 0.6;
  const isLowerCase = share(rows, ({ text }) => /^\p{Ll}/u.test(text)) > 0.6;
  const isKind = (text: string): boolean => isLowerCase && /^\p{Lu}/u.test(text) && isStockCategory(text);
  const hasKinds = isKind(rows[0]?.text ?? '') && rows.slice(1, 400).some(({ text }) => isKind(text));
  return (row) => {
    const text = row.text
      .slice(0, 200)
      .replace(/[\s,;]+$/, '')
      .trim();
    if (row.text.length > 200 || /\S\t+\S/.test(text)) return undefined;
    const [, label = '', value] = /^(\p{L}+): *(.+)$/u.exec(text) ?? [];
    if (value && !hasLabels && columnName(label)?.column === 'category') return value.replace(/:$/, '');
    const marked = HEADINGS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    return marked?.trim() ?? ((counts && isCounted(text)) || (hasKinds && isKind(text)) ? text : undefined);
  };
}
