// Sorts a draft's candidates into puzzles and rows that are left out.

import { decodeHTMLStrict } from 'entities/decode';
import { LIMITS } from '../../domain/limits.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Writing } from '../../domain/text/alphabets.ts';
import { lengthOf, tidy } from '../../domain/text/plain.ts';
import { type Puzzle, playablePuzzle } from '../../domain/text/puzzle.ts';
import { t } from '../../languages/t.ts';
import { whyUnplayable } from '../unplayable.ts';
import { excerpt } from './excerpt.ts';
import { bodyOf, MOST_COLUMNS, type Opened } from './grid.ts';
import { languageAdvice } from './language.ts';
import { type Candidate, type Draft, describeLayout } from './layouts.ts';
import { type Column, LIST_LIMITS } from './options.ts';
import { type ListedPuzzle, type ListReading, type SkippedRow, TOO_MANY, unreadable } from './reading.ts';
import { describeSeparator, PART_OF_SPEECH } from './separators.ts';
import { type Made, reasonFor, sameAnswerOn, shownRows, UNUSED } from './show.ts';
import type { ShownGrid } from './shown.ts';

/** Text copied from a web page brings soft hyphens, zero-width spaces and direction marks with it. */
const INVISIBLE = /[\u00AD\u200B\u2060\p{Bidi_Control}]/gu;
const BREAKS = /<\/?(?:br|div|p|li|ul|ol|hr)\b[^<>]{0,300}>/gi;
const TAGS = /<\/?(?:[abiu]|em|strong|span|font|su[bp]|img|mark|code)\b[^<>]{0,300}>/gi;
/** A tag that is never closed, as in "the <b> tag", is what a cell is about. */
const IS_HTML = /<(?:\/\w|[bh]r\b|img\s)/i;
const MARKUP = /\[sound:[^\]]{0,200}\]|\*\*/gi;
const MARKDOWN = /(?<![\p{L}\d_*])([`_*])(\p{L}(?:[^`_*]{0,200}[^\s`_*])?)\1(?![\p{L}\d_*])/gu;
const TAGGED = new RegExp(`(?<=\\S)(?:${PART_OF_SPEECH.source}| (?:n|v|adj|adv|prep)\\.)$`);
/** A lost character, or what accents become when a program takes a file for another code page. */
const GARBLED =
  /\uFFFD|[ÃÅÄÐ][\u00A1-\u00AA\u00AC-\u00BA\u00BC-\u00BF‚„‰œŸ‡™›]|â€|¡(?!.*!)|\p{L}[¹³¿±¯£¥¾¶]\p{L}|[À-ÿ]{4}|\p{Ll}[À-ÞŠŽŒŸ]|\p{L}[¸ˆ¨˜]\p{L}/u;

/** A cell without the markup that flash cards and web pages leave in it. */
export function plain(cell: string): string {
  const text = IS_HTML.test(cell) ? cell.replace(BREAKS, ' ').replace(TAGS, '') : cell;
  const bare = /[&*[`_]/.test(text) ? decodeHTMLStrict(text.replace(MARKUP, '').replace(MARKDOWN, '$2')) : text;
  return bare
    .replace(INVISIBLE, '')
    .trim()
    .replace(/,$/, '')
    .replace(/^"([^"]+)"$/, '$1');
}

export function canBePlayed(candidate: Candidate, { isExact = false }: Draft, writing: Writing): boolean {
  const puzzle = puzzleOf(candidate, isExact, () => undefined);
  return faultOf(candidate, puzzle, isExact) === undefined && !(playablePuzzle(puzzle, writing) instanceof Refusal);
}

/** Answers that make the same board are duplicates. */
export function finish(draft: Draft, opened: Opened, writing: Writing): ListReading {
  const { rows, candidates, isExact = false } = draft;
  if (candidates.length > LIST_LIMITS.puzzles) return TOO_MANY;
  const puzzles: ListedPuzzle[] = [];
  const skipped = rows.flatMap((row): SkippedRow[] =>
    row.aside && !isExact
      ? [{ line: row.line, text: excerpt(row.text, 200), kind: 'note', reason: reasonFor(row) }]
      : [],
  );
  const firstLines = new Map<string, number>();
  const cut: number[] = [];
  const made = candidates.map((candidate): Made<Column> => {
    const { line, uses } = candidate;
    const puzzle = puzzleOf(candidate, isExact, () => cut.push(line));
    const playable = faultOf(candidate, puzzle, isExact) ?? playablePuzzle(puzzle, writing);
    const skip = (kind: SkippedRow['kind'], reason: string): Made<Column> => {
      skipped.push({ line, text: excerpt(candidate.text, 200), kind, reason, puzzle });
      return { uses, reason };
    };
    if (typeof playable === 'string' || playable instanceof Refusal)
      return skip('unplayable', typeof playable === 'string' ? playable : whyUnplayable(playable));
    const earlier = firstLines.get(playable.answer);
    if (earlier !== undefined) return skip('duplicate', sameAnswerOn(earlier));
    firstLines.set(playable.answer, line);
    const { category, clue, also } = playable;
    puzzles.push({ answer: tidy(puzzle.answer), category, clue, ...(also && { also: puzzle.also }), line });
    return { uses };
  });
  skipped.sort((one, other) => one.line - other.line);
  const grid = shownGrid(draft, opened, made);
  const { note, ...hints } = languageAdvice(writing, opened.writtenIn, candidates);
  if (puzzles.length === 0) {
    const first = skipped.find(({ kind }) => kind !== 'note');
    const why =
      first &&
      t('No row can be played. Line {line}, "{text}": {reason}', {
        line: first.line,
        text: excerpt(first.text),
        reason: first.reason,
      });
    return {
      ...unreadable([why ?? t('The file holds no puzzles.'), ...(note ? [note] : [])].join(' ')),
      ...hints,
      grid,
    };
  }
  const unused = grid.rows.flatMap(({ line, cells }) =>
    cells.flatMap(({ text, reason }, at) => (reason === UNUSED ? { line, column: at + 1, text, reason } : [])),
  );
  const notes = [
    ...opened.notes,
    ...[describeSeparator(draft.separator), describeLayout(draft)].map(
      (label) => label && t('{label}. [[makes a sentence of a label]]', { label }),
    ),
    unused.length > 0 && unusedColumns([...new Set(unused.map(({ column }) => column))]),
    !isExact &&
      candidates.some(({ answer }) => TAGGED.test(answer)) &&
      t('Parts of speech, such as "(n.)", are not played.'),
    cut.length > 0 && cutLines(cut),
    note,
  ];
  return { kind: 'read', puzzles, skipped, unused, notes: notes.flatMap((each) => each || []), grid, ...hints };
}

const NAMED = 5;

function unusedColumns(numbers: readonly number[]): string {
  const columns = numbers.slice(0, NAMED).join(', ');
  return numbers.length > NAMED
    ? t('Not used: columns {columns} and more.', { columns })
    : t('Not used: {count, plural, one {column} other {columns}} {columns}.', { count: numbers.length, columns });
}

function cutLines(numbers: readonly number[]): string {
  const lines = numbers.slice(0, NAMED).join(', ');
  return numbers.length > NAMED
    ? t('A clue or a category was too long, and is cut, on lines {lines} and more.', { lines })
    : t('A clue or a category was too long, and is cut, on {count, plural, one {line} other {lines}} {lines}.', {
        count: numbers.length,
        lines,
      });
}

function shownGrid(draft: Draft, { sheets = [], sheet }: Opened, made: readonly Made<Column>[]): ShownGrid {
  const { rows, layout, columns, header } = draft;
  const body = bodyOf(rows);
  const widest = body.reduce(
    (width, { cells }) => Math.max(width, Math.min(cells.length, MOST_COLUMNS)),
    columns.length,
  );
  return {
    rows: shownRows(rows, made),
    names: header ? [] : (draft.names ?? []),
    separator: draft.separator ?? null,
    layout,
    columns: columns.length > 0 ? Array.from({ length: widest }, (_, at) => columns[at] ?? 'skip') : [],
    fromLine: draft.fromLine ?? (header?.row ?? body[0])?.line ?? 1,
    sheets,
    sheet: sheet ?? null,
  };
}

function puzzleOf(
  { answer, category = '', clue = '', also = [] }: Candidate,
  isExact: boolean,
  onCut: () => void,
): Puzzle {
  const clean = isExact ? tidy : plain;
  const fitted = (cell: string, most: number): string | null => {
    const text = clean(cell.slice(0, most * 20));
    if (text.length <= most || lengthOf(tidy(text.slice(0, most * 4))) <= most) return text.slice(0, most * 4) || null;
    onCut();
    return excerpt(text, most);
  };
  const others = also.map((other) => clean(other.slice(0, LIMITS.answer * 20))).filter(Boolean);
  return {
    answer: clean(answer.slice(0, LIMITS.answer * 20)).replace(isExact ? '' : TAGGED, ''),
    category: fitted(category, LIMITS.category),
    clue: fitted(clue, LIMITS.clue),
    ...(others.length > 0 && { also: others }),
  };
}

function faultOf({ fault }: Candidate, { answer }: Puzzle, isExact: boolean): string | undefined {
  if (fault !== undefined) return fault;
  if (answer === '') return t('The row has no answer.');
  if ((isExact ? /\uFFFD/ : GARBLED).test(answer))
    return t(
      'The answer has characters that were garbled by saving it in the wrong encoding, or by reading it in the wrong language.',
    );
  return /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL)!|NAME\?)$/.test(answer)
    ? t('The answer is a spreadsheet error.')
    : undefined;
}
