// Parts a list's lines from what stands round them: bullets, numbers, headings and remarks. It goes only by marks.
import { t } from '../../languages/t.ts';
import { areUsual, bodyOf, type Grid, HEADING, most, type Row, sampleOf, wordCount } from './grid.ts';
import { columnName, isStockCategory, speaksOfAList } from './vocabulary.ts';

const BULLET = /^\s*(?:[-*+–—o§]\s+(?:\[[ x]\]\s+)?|[•·▪◦‣●○■□☐✓➢\uf0b7\uf0a7]\s*)/;
const NUMBER = /^\s*(?:\(?\d{1,6}[.)](?!\d)\s*|\(?[a-z][.)]\s+)/;
const LISTED = new RegExp(`${BULLET.source}|${NUMBER.source}`);
const BARE_NUMBER = /^\s*\d{1,6} +(?=\D)/;
const INDENT = /^(?:\t| {2})\s*(?=[^\t]+$)/;
const HEADINGS = [
  /^#{1,6} +(.+?)[ #]*$/,
  /^(?:.*: *)?([^:]+):$/,
  /^\[([^\]]+)\]$/,
  /^<([^>]+)>$/,
  /^[=-]{2,} *([^=]+?) *[=-]{2,}$/,
  /^\*\*([^*]+?):?\*\*:?$/,
  /^[*@](\p{L}[^*]*)$/u,
];
const COUNTED = /^(?:week|unit|lesson|chapter|list|level|round|day|part|set|semana|semaine|woche) \d{1,3}$/i;
const DECORATION = /^[\s=_*~#+:|-]+$|^sep=.$/;
const BLANKS = /^\s*\p{L}+:? *_{2,}(?:[\s,;]*[\p{L}#]+:? *_{2,})*[\s,;]*$/u;
const FOOTER = /^(?:total\W+\d+\W*|page \d+(?: of \d+)?|\*+ *= .*)$/i;
export const REMARK = t('Read as a remark, since the list has bullets or numbers.');

/** A line with its mark taken off. A `bare` one lacks the mark that the list's lines have. */
interface Line {
  readonly row: Row;
  readonly kind: 'heading' | 'item' | 'bare';
  readonly text: string;
}

/** With `keepsAll`, a line below the first puzzle is one even if the others have numbers and it has none. */
export function outlineOf(given: readonly Row[], keepsAll: boolean): Grid {
  const all = underlined(unfolded(given)).map((row, at, rows): Row => {
    const aside = trimmingAt(rows, at);
    const above = rows[at - 1];
    const followsGap = row.followsGap || (above !== undefined && trimmingAt(rows, at - 1) !== undefined);
    return aside || followsGap !== row.followsGap ? { ...row, aside, followsGap } : row;
  });
  const body = bodyOf(all);
  const names = headingsOf(body);
  const mark = markOf(body.filter((_, at) => names[at] === undefined));
  const lines = paired(body.map((row, at) => lineOf(row, body[at + 1], names[at], mark)));
  const headings = lines.filter(({ kind }) => kind === 'heading').length;
  const leads = (at: number): boolean => lines[at]?.kind === 'bare' && lines[at + 1]?.kind === 'item';
  const hasBareHeadings = headings === 0 && lines.filter((_, at) => leads(at)).length > 1;
  let [heading, hasBegun]: [string | undefined, boolean] = [undefined, false];
  /** The heading that holds again where bullets come back out to this depth. */
  let outer: { readonly heading: string | undefined; readonly depth: number } | undefined;
  const rows = lines.map(({ row, kind, text }, at): Row => {
    const isKept = keepsAll && hasBegun;
    if (outer && kind !== 'bare' && depthOf(row) <= outer.depth) [heading, outer] = [outer.heading, undefined];
    if (kind === 'heading' && LISTED.test(row.text)) outer ??= { heading, depth: depthOf(row) };
    if (
      kind === 'heading' ||
      (leads(at) && !isKept && (hasBareHeadings || (headings === 0 && isStockCategory(text))))
    ) {
      const isWordy =
        !row.text.startsWith('##') && (wordCount(text) > (/^\p{Ll}/u.test(text) ? 3 : 5) || text.includes(': '));
      if (isWordy || (headings === 1 && speaksOfAList(text) && !/\d/.test(text)))
        return { ...row, aside: t('Read as a title.') };
      heading = text.trim();
      return { ...row, aside: HEADING };
    }
    if (kind === 'bare' && !isKept && (hasBegun || !/\S\t+\S/.test(text)))
      return { ...row, aside: hasBegun ? REMARK : t('Read as a title, since the list has bullets or numbers.') };
    hasBegun = true;
    return { ...row, text, heading };
  });
  const read = new Map(lines.map(({ row }, at) => [row, rows[at]]));
  return { rows: all.flatMap((row) => (row.aside ? row : (read.get(row) ?? []))), isMarked: mark !== undefined };
}

/** Lines with a rule below them are headings, if there are several and each has a list of its own. */
function underlined(rows: readonly Row[]): readonly Row[] {
  const isRule = (at: number): boolean => /^(?:={3,}|-{3,}) *$/.test(rows[at]?.text ?? '') && !rows[at]?.followsGap;
  const isHeading = (at: number): boolean => isRule(at + 1) && (at === 0 || rows[at]?.followsGap === true);
  if (rows.filter((_, at) => isHeading(at)).length < 2) return rows;
  return rows.map((row, at) => (isHeading(at) && !LISTED.test(row.text) ? { ...row, text: `## ${row.text}` } : row));
}

function trimmingAt(rows: readonly Row[], at: number): string | undefined {
  const text = rows[at]?.text.slice(0, 400) ?? '';
  if (DECORATION.test(text)) return t('Read as decoration.');
  if (text.startsWith('//') || (at < 10 && at < commentsAtTop(rows))) return t('Read as a comment.');
  if (at < 5 && BLANKS.test(text)) return t('Read as a blank to fill in.');
  return at > 0 && at >= rows.length - 2 && FOOTER.test(text.trim()) ? t('Read as a footer.') : undefined;
}

/** A run of `#` lines, where they are not the marks of headings further down. */
function commentsAtTop(rows: readonly Row[]): number {
  const count = rows.findIndex(({ text, followsGap }) => followsGap || !text.startsWith('# '));
  const isHeading = !rows[count]?.followsGap && sampleOf(rows.slice(count)).some(({ text }) => text.startsWith('# '));
  return count < 2 ? 0 : count - Number(isHeading);
}

function depthOf({ text }: Row): number {
  return /^\s*/.exec(text)?.[0].replaceAll('\t', '  ').length ?? 0;
}

function lineOf(row: Row, next: Row | undefined, name: string | undefined, mark: RegExp | undefined): Line {
  if (!mark?.test(row.text)) return { row, kind: name ? 'heading' : mark ? 'bare' : 'item', text: name ?? row.text };
  const isParent = mark === LISTED && next !== undefined && mark.test(next.text) && depthOf(next) > depthOf(row) + 1;
  const text = row.text.replace(mark, '');
  return isParent ? { row, kind: 'heading', text: text.replace(/:\s*$/, '') } : { row, kind: 'item', text };
}

/** Where items have bare lines below them, or headings have one line each, those lines are cells of one row. A long item may
 * also run on to an indented line. */
function paired(lines: readonly Line[]): readonly Line[] {
  const placesOf = (kind: Line['kind']): number[] => lines.flatMap((line, at) => (line.kind === kind ? at : []));
  const [items, headings] = [placesOf('item'), placesOf('heading').filter((at) => lines[at + 1]?.kind === 'item')];
  const isGlossed = (at: number | undefined): boolean => at !== undefined && lines[at + 1]?.kind === 'bare';
  const isSingle = (at: number): boolean => lines[at + 2]?.kind !== 'item';
  const isDefined = (at: number): boolean => isSingle(at) && /\s.*\.$/.test(lines[at + 1]?.text.slice(-400) ?? '');
  const [lead, follower] =
    items.length > 1 && most(items, isGlossed) && isGlossed(items.at(-1))
      ? ['item', 'bare']
      : headings.length > 1 && (headings.every(isSingle) || most(headings, isDefined))
        ? ['heading', 'item']
        : [];
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const { row, kind, text } = joined.at(-1) ?? line;
    const isCell =
      line.kind === follower && (lead === 'heading' ? at > (headings[0] ?? 0) : lines[at - 1]?.kind === lead);
    const runsOn = line.kind === 'bare' && !line.row.followsGap && depthOf(line.row) > depthOf(row);
    const joins =
      kind !== 'bare' && text.length < 2_000 && (isCell || (runsOn && kind === 'item' && wordCount(text) > 3));
    const whole = `${text}${isCell ? '\t' : ' '}${line.text.trim().replace(/^: /, '')}`;
    if (joins) joined.splice(-1, 1, { row, kind: 'item', text: whole });
    else joined.push(line);
  }
  return joined;
}

/** "1. otter  2. heron" is two lines, in the order of their numbers. So is "Spelling words: otter, heron". */
function unfolded(rows: readonly Row[]): readonly Row[] {
  const [first] = rows;
  const [, label = '', series] = /^([^:,]{1,80}:)((?:[^:,]+,){2}[^:]*)$/.exec(first?.text.slice(0, 4_000) ?? '') ?? [];
  if (first && series && speaksOfAList(label) && !rows[1]?.text.includes(':'))
    return [{ ...first, text: label }, { ...first, text: first.text.slice(label.length) }, ...rows.slice(1)];
  const numbered = rows.filter(({ text }) => NUMBER.test(text));
  if (!/^\s*\d+[.)] .{0,200}?\s\d+[.)] /.test(numbered[0]?.text ?? '')) return rows;
  const items = numbered.flatMap((row) =>
    row.text
      .trim()
      .split(/\s+(?=\d+[.)] )/)
      .map((text) => ({ ...row, text })),
  );
  const numberOf = ({ text }: Row): number => Number.parseInt(text, 10);
  items.sort((one, other) => numberOf(one) - numberOf(other));
  if (items.some((item, at) => numberOf(item) !== at + 1)) return rows;
  const start = rows.findIndex(({ text }) => NUMBER.test(text));
  return [...rows.slice(0, start), ...items, ...rows.slice(start).filter(({ text }) => !NUMBER.test(text))];
}

/** What begins the list's lines, if half of them have one thing, titles apart. Bare numbers must count up. */
function markOf(all: readonly Row[]): RegExp | undefined {
  const rows = sampleOf(all);
  const marks = (mark: RegExp): boolean =>
    areUsual(rows, ({ text }) => mark.test(text)) &&
    (rows.filter(({ text }) => mark.test(text)).length > 1 || rows.some(({ text }) => BULLET.test(text)));
  if (marks(LISTED)) return LISTED;
  if (rows.length > 2 && most(rows, ({ text }, at) => BARE_NUMBER.test(text) && Number.parseInt(text, 10) === at + 1))
    return BARE_NUMBER;
  const isNested = !INDENT.test(rows[0]?.text ?? '') && INDENT.test(rows[1]?.text ?? '');
  return isNested && marks(INDENT) && !rows.some(({ text }) => /\S\t+\S/.test(text)) ? INDENT : undefined;
}

/** Each line's name as a heading. Where most lines look like headings, that is only how the list is written. */
function headingsOf(rows: readonly Row[]): (string | undefined)[] {
  const isCounted = ({ text }: Row): boolean => COUNTED.test(text.trim());
  const counts = rows.slice(0, 3).some(isCounted) && rows.filter(isCounted).length > 1;
  const hasLabels = most(rows, ({ text }) => text.includes(': '));
  const names = rows.map((row) => {
    if (row.text.length > 200 || /\S\t+\S/.test(row.text) || LISTED.test(row.text)) return undefined;
    const text = row.text.replace(/[\s,;]+$/, '').trim();
    const [, label = '', value] = /^(\p{L}+): *(.+)$/u.exec(text) ?? [];
    if (value && !hasLabels && columnName(label)?.column === 'category') return value.replace(/:$/, '');
    return (
      HEADINGS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? (counts && isCounted(row) ? text : undefined)
    );
  });
  const isStyle = most(names, (name, at) => name && (names[at - 1] || names[at + 1])) && names.at(-1) !== undefined;
  return isStyle ? [] : names;
}
