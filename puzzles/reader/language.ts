// Whether a list seems to be read in the wrong language.

import { LIMITS } from '../../domain/limits.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ALPHABETS, LANGUAGES, type Language, type Writing } from '../../domain/text/alphabets.ts';
import { boardForm } from '../../domain/text/letters.ts';
import { writingOf } from '../../domain/text/own-alphabet.ts';
import { foreignLetters, withoutNumerals } from '../../domain/text/puzzle.ts';
import { languageName } from '../../languages/formats.ts';
import { t } from '../../languages/t.ts';
import { writingName } from '../unplayable.ts';
import type { Candidate } from './layouts.ts';
import type { ListReading, WrittenIn } from './reading.ts';

type Advice = Pick<ListReading, 'likelyLanguage' | 'writtenIn'> & { readonly note?: string | undefined };

export function languageAdvice(
  writing: Writing,
  writtenIn: WrittenIn | undefined,
  candidates: readonly Candidate[],
): Advice {
  const readAs = writingName(writing.language);
  if (writtenIn === undefined) {
    const likely = likelierThan(writing, candidates);
    const note =
      likely &&
      t(
        'Its letters look {language}, and it is being read as {readAs}. The language "{code}" has them as letters of their own.',
        { language: languageName(likely), readAs, code: likely },
      );
    return { likelyLanguage: likely, note };
  }
  const { language, alphabet } = writtenIn;
  const named = writingOf(alphabet ?? language);
  if (named instanceof Refusal || JSON.stringify(named) === JSON.stringify(writing))
    return { writtenIn, likelyLanguage: undefined };
  return alphabet
    ? {
        writtenIn,
        note: t(
          'The file has its own letters, "{letters}", with the vowels "{vowels}", and it is being read as {readAs}.',
          { letters: alphabet.letters, vowels: alphabet.vowels, readAs },
        ),
      }
    : {
        writtenIn,
        likelyLanguage: language,
        note: t('The file says that its language is "{code}", {language}, and it is being read as {readAs}.', {
          code: language ?? 'en',
          language: languageName(language ?? 'en'),
          readAs,
        }),
      };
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
