// Sorts a draft's candidates into puzzles and rows that are left out.
import { decodeHTMLStrict } from 'entities/decode';
import { LIMITS } from '../../domain/limits.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ALPHABETS, LANGUAGES, type Language, type Writing } from '../../domain/text/alphabets.ts';
import { LANGUAGE_NAMES } from '../../domain/text/language-names.ts';
import { boardForm } from '../../domain/text/letters.ts';
import { writingOf } from '../../domain/text/own-alphabet.ts';
import { lengthOf, tidy } from '../../domain/text/plain.ts';
import { foreignLetters, type Puzzle, playablePuzzle, withoutNumerals } from '../../domain/text/puzzle.ts';
import { type Candidate, type Draft, excerpt, TOO_MANY } from './draft.ts';
import { LIST_LIMITS } from './options.ts';
import { type ListedPuzzle, type ListReading, type SkippedRow, unreadable, type WrittenIn } from './reading.ts';

/** Text copied from a web page brings soft hyphens, zero-width spaces and direction marks with it. */
const INVISIBLE = /[\u00AD\u200B\u2060\p{Bidi_Control}]/gu;
const BREAKS = /<\/?(?:br|div|p|li|ul|ol|hr)\b[^<>]{0,300}>/gi;
const MARKUP = /<\/?(?:[abiu]|em|strong|span|font|su[bp]|img|mark|code)\b[^<>]{0,300}>|\[sound:[^\]]{0,200}\]|\*\*/gi;
/** A lost character, or what accents become when a program takes a file for another code page. */
const GARBLED =
  /\uFFFD|[ÃÅÄÐ][\u00A1-\u00AA\u00AC-\u00BA\u00BC-\u00BF‚„‰œŸ‡™›]|â€|¡(?!.*!)|\p{L}[¹³¿±¯£¥¾¶]\p{L}|[À-ÿ]{4}|\p{Ll}[À-ÞŠŽŒŸ]|\p{L}[¸ˆ¨˜]\p{L}/u;

/** A cell without the markup that flash cards and web pages leave in it. */
export function plain(cell: string): string {
  const bare = /[<&*[]/.test(cell) ? decodeHTMLStrict(cell.replace(BREAKS, ' ').replace(MARKUP, '')) : cell;
  return bare
    .replace(INVISIBLE, '')
    .trim()
    .replace(/^"([^"]+)"$/, '$1');
}

/** Answers that make the same board are duplicates. */
export function finish(
  { candidates, asides, notes, isExact = false, writtenIn }: Draft,
  writing: Writing,
): ListReading {
  if (candidates.length > LIST_LIMITS.puzzles) return TOO_MANY;
  const puzzles: ListedPuzzle[] = [];
  const skipped: SkippedRow[] = asides.map(({ line, text, reason }) => ({
    line,
    text: excerpt(text, 200),
    kind: 'note',
    reason,
  }));
  const firstLines = new Map<string, number>();
  const cut: number[] = [];
  for (const candidate of candidates) {
    const { line } = candidate;
    const puzzle = puzzleOf(candidate, isExact ? tidy : plain, () => cut.push(line));
    const playable = faultOf(candidate, puzzle, isExact) ?? playablePuzzle(puzzle, writing);
    const skip = (kind: SkippedRow['kind'], reason: string): unknown =>
      skipped.push({ line, text: excerpt(candidate.text ?? candidate.answer, 200), kind, reason, puzzle });
    if (typeof playable === 'string' || playable instanceof Refusal)
      skip('unplayable', typeof playable === 'string' ? playable : playable.detail);
    else if (firstLines.has(playable.answer))
      skip('duplicate', `The same answer is on line ${firstLines.get(playable.answer)}.`);
    else {
      firstLines.set(playable.answer, line);
      puzzles.push({
        answer: tidy(puzzle.answer),
        category: playable.category,
        clue: playable.clue,
        ...(playable.also && { also: puzzle.also }),
        line,
      });
    }
  }
  skipped.sort((one, other) => one.line - other.line);
  const named = writtenIn && namedOtherThan(writing, writtenIn);
  const likelyLanguage = writtenIn ? named?.language : likelierThan(writing, candidates);
  const more = [
    ...(cut.length > 0
      ? [
          `A clue or a category was too long, and is cut, on line ${cut.slice(0, 5).join(', ')}${cut.length > 5 ? ' and more' : ''}.`,
        ]
      : []),
    ...(named ? [named.note] : []),
    ...(likelyLanguage && !named
      ? [
          `Its letters look ${LANGUAGE_NAMES[likelyLanguage]}, and it is being read as ${LANGUAGE_NAMES[writing.language]}. The language "${likelyLanguage}" has them as letters of their own.`,
        ]
      : []),
  ];
  const hints = { likelyLanguage, ...(writtenIn && { writtenIn }) };
  if (puzzles.length > 0) return { kind: 'read', puzzles, skipped, notes: [...notes, ...more], ...hints };
  const first = skipped.find(({ kind }) => kind !== 'note');
  return {
    ...unreadable(
      first
        ? `No row can be played. Line ${first.line}, "${excerpt(first.text)}": ${first.reason}${named ? ` ${named.note}` : ''}`
        : 'The file holds no puzzles.',
    ),
    ...hints,
  };
}

function puzzleOf(
  { answer, category = '', clue = '', also = [] }: Candidate,
  clean: (cell: string) => string,
  onCut: () => void,
): Puzzle {
  const fitted = (cell: string, most: number): string | null => {
    const text = clean(cell.slice(0, most * 20));
    if (text.length <= most || lengthOf(tidy(text.slice(0, most * 4))) <= most) return text.slice(0, most * 4) || null;
    onCut();
    return excerpt(text, most);
  };
  const others = also.map((other) => clean(other.slice(0, LIMITS.answer * 20))).filter(Boolean);
  return {
    answer: clean(answer.slice(0, LIMITS.answer * 20)),
    category: fitted(category, LIMITS.category),
    clue: fitted(clue, LIMITS.clue),
    ...(others.length > 0 && { also: others }),
  };
}

function faultOf({ fault }: Candidate, { answer }: Puzzle, isExact: boolean): string | undefined {
  if (fault !== undefined) return fault;
  if (answer === '') return 'The row has no answer.';
  if ((isExact ? /\uFFFD/ : GARBLED).test(answer))
    return 'The answer has characters that were garbled by saving it in the wrong encoding, or by reading it in the wrong language.';
  return /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL)!|NAME\?)$/.test(answer)
    ? 'The answer is a spreadsheet error.'
    : undefined;
}

/** For a file that names its letters, and is being read in others. */
function namedOtherThan(
  writing: Writing,
  { language, alphabet }: WrittenIn,
): { readonly language?: Language; readonly note: string } | null {
  const named = writingOf(alphabet ?? language);
  if (named instanceof Refusal || JSON.stringify(named) === JSON.stringify(writing)) return null;
  const readAs = `and it is being read as ${LANGUAGE_NAMES[writing.language]}`;
  return alphabet
    ? { note: `The file has its own letters, "${alphabet.letters}", with the vowels "${alphabet.vowels}", ${readAs}.` }
    : { language, note: `The file says that its language is "${language}", ${LANGUAGE_NAMES[language]}, ${readAs}.` };
}

/** English is the default, so it is the one that a list is read in by oversight. One loan word is no sign. */
function likelierThan({ language }: Writing, candidates: readonly Candidate[]): Language | undefined {
  const answers = language === 'en' ? candidates.slice(0, 200).map(({ answer }) => answer.slice(0, LIMITS.answer)) : [];
  let best: { language: Language | undefined; count: number } = { language: undefined, count: answers.length / 25 };
  for (const other of answers.some((answer) => /[^ -~]/.test(answer)) ? LANGUAGES : []) {
    const alphabet = ALPHABETS[other];
    const boards = answers.map((answer) => withoutNumerals(boardForm(answer, alphabet), alphabet));
    const marked = boards.flatMap((board) => board.match(/(?![A-Z])\p{Lu}/gu) ?? []);
    const own = marked.filter((letter) => alphabet.letters.includes(letter) && !'ÁÉÍÓÚÂÎÇİ'.includes(letter));
    if (own.length > best.count && boards.every((board) => foreignLetters(board, alphabet).length === 0))
      best = { language: other, count: own.length };
  }
  return best.language;
}
