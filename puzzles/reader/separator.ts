import { findHeader } from './header.ts';
import { headingOf } from './headings.ts';
import { type ListOptions, SEPARATORS, type Separator } from './options.ts';
import { filled, firstGap, hasLetter, isDivided, type Row, share, wordCount } from './rows.ts';
import { splitRows } from './split.ts';
import { isStockCategory } from './vocabulary.ts';

interface Division {
  readonly separator: Separator;
  /** False where the separator may well be punctuation: then the cells count only if they show what they are. */
  readonly sure: boolean;
}

interface Trial {
  readonly separator: Separator;
  readonly rows: readonly Row[];
  /** The share of lines that it divides. */
  readonly divides: number;
  /** The share of lines that it divides as no sentence would. */
  readonly tightly: number;
}

const SAMPLE = 2000;

/** Prose has a space after its commas and semicolons, and none of the other delimiters at all. */
const TIGHT: Partial<Record<Separator, RegExp>> = {
  tab: /\t/,
  pipe: /\|/,
  semicolon: /;\S|"\s*;/,
  comma: /,(?!\d{3}\b)[^\s"”'’]|,"[^\s"]|"\s*,|\D,\d/,
};

/** Commas and semicolons come last, since a line that has other punctuation too is rarely divided by them. */
const PUNCTUATION: readonly Separator[] = [
  'colon',
  'dash',
  'equals',
  'symbol',
  'space',
  'semicolon',
  'comma',
  'brackets',
];

/** What divides the lines into cells, if anything does. */
export function chooseSeparator(lines: readonly Row[], options: ListOptions): Division {
  if (options.separator) return { separator: options.separator, sure: true };
  const step = Math.ceil(lines.length / SAMPLE);
  const sample = lines.filter((_, at) => at < 20 || at % step === 0);
  const trials = SEPARATORS.map((separator) => trial(sample, separator));
  const headed = trials.find(({ rows, separator }) => separator in TIGHT && findHeader(rows));
  if (headed) return { separator: headed.separator, sure: true };
  if (share(sample, (row) => /^[^,;|\t"]{1,40}: /.test(row.text)) >= 0.8) return { separator: 'colon', sure: true };

  const tightest = trials.reduce((one, other) => (one.tightly < 0.8 && other.tightly > one.tightly ? other : one));
  if (tightest.tightly >= 0.5) return { separator: tightest.separator, sure: true };
  const loose = PUNCTUATION.flatMap((separator) => trials.filter((each) => each.separator === separator));
  const usual = loose.find(({ divides }) => divides >= 0.8);
  const told = options.columns !== undefined || options.layout !== undefined;
  if (usual) return { separator: usual.separator, sure: told || !isProse(usual) };
  if (opensWithCategories(sample)) return { separator: 'space', sure: true };
  if (trials.some(isHyphenated)) return { separator: 'hyphen', sure: true };
  if (tightest.tightly >= 0.2) return { separator: tightest.separator, sure: true };
  return { separator: loose.find(({ divides }) => divides >= 0.5)?.separator ?? 'none', sure: told };
}

function trial(lines: readonly Row[], separator: Separator): Trial {
  const rows = splitRows(lines, separator);
  const body = rows.slice(firstGap(rows)).filter((row) => isDivided(row) || headingOf(row) === undefined);
  const counts = (row: Row): boolean => isDivided(row) && (separator !== 'space' || /\S {3,}\S/.test(row.text));
  const tight = TIGHT[separator];
  return {
    separator,
    rows,
    divides: share(body, counts),
    tightly: tight ? share(body, (row) => tight.test(row.text) && isDivided(row)) : 0,
  };
}

/** Proverbs and quotations: several words on both sides of the mark. Doubled spaces prove nothing either. */
function isProse({ separator, rows }: Trial): boolean {
  if (separator === 'space') return share(rows, (row) => filled(row).length === wordCount(row.text.trim())) > 0.9;
  if (separator !== 'comma' && separator !== 'semicolon') return false;
  const isSentence = (row: Row): boolean => {
    const [first = '', ...rest] = filled(row).filter(hasLetter);
    return wordCount(first) >= 2 && wordCount(rest.join(' ')) >= 2;
  };
  return share(rows.filter(isDivided), isSentence) >= 0.6;
}

/** A hyphen on nearly every line joins words, unless one side is a common category, or a definition follows a word. */
function isHyphenated({ separator, rows, divides }: Trial): boolean {
  if (separator !== 'hyphen' || divides < 0.8) return false;
  const pairs = rows.filter(isDivided).map(filled);
  const defines = ([word = '', rest = '']: readonly string[]): boolean => wordCount(word) <= 2 && wordCount(rest) >= 3;
  const isCategory = (side: number): boolean => {
    const cells = pairs.map((pair) => pair[side] ?? '');
    return share(cells, isStockCategory) >= 0.6 && new Set(cells).size > 1;
  };
  return pairs.length > 1 && (share(pairs, defines) >= 0.7 || isCategory(0) || isCategory(1));
}

/** "animals otter", "fruit plum": two words a line, of which the first is one of a few common categories. */
function opensWithCategories(lines: readonly Row[]): boolean {
  const firsts = lines.map((row) => /^\s*(\p{L}+) +\S+\s*$/u.exec(row.text)?.[1] ?? '').filter(isStockCategory);
  const { size } = new Set(firsts);
  return firsts.length >= lines.length * 0.8 && size > 1 && size <= firsts.length / 2;
}
