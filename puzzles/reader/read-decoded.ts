// Reads a list that is already text, or is a workbook: opens it, and takes what is proposed or offers the choices.

import { Refusal } from '../../domain/refusal.ts';
import { writingOf } from '../../domain/text/own-alphabet.ts';
import { t } from '../../languages/t.ts';
import { excerpt } from './excerpt.ts';
import { canBePlayed, finish, plain } from './finish.ts';
import type { Opened } from './grid.ts';
import { type Draft, draftOf } from './layouts.ts';
import { openText, type Source, type Text, unpacked } from './open.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { type Proposal, propose } from './propose.ts';
import { type Choice, type ListReading, type Unreadable, unreadable } from './reading.ts';
import { openSheets } from './workbook.ts';

export type { ListOptions, Source };

type Opener = (sheet: string | undefined) => Opened | Unreadable;

const MOST = { choices: 5, tried: 12 } as const;

export async function readDecoded(source: Source, options: ListOptions): Promise<ListReading> {
  if ('text' in source) return readTextList(source, options);
  const sheets = await unpacked(source);
  return 'kind' in sheets ? sheets : readingOf((sheet) => openSheets(sheets, sheet), options);
}

export function readTextList(text: Text, options: ListOptions): ListReading {
  const opened = openText(text, options);
  return readingOf(() => opened, options);
}

function readingOf(open: Opener, given: ListOptions): ListReading {
  const writing = writingOf(given.alphabet ?? given.language);
  if (writing instanceof Refusal) return unreadable(writing.detail);
  if (given.columns && given.columns.filter((column) => column === 'answer').length !== 1)
    return unreadable(t('Exactly one column must be the answer.'));
  const whole = open(given.sheet);
  if ('kind' in whole) return whole;
  const { ways, question } = whole.isSheetInDoubt ? bySheet(open, whole, given) : propose(whole, given);
  const distinct = new Map(ways.map((way) => [JSON.stringify(way.options), way]));
  const offers = new Map<string, { choice: Choice; draft: Draft; opened: Opened }>();
  let likeliest: { draft: Draft; opened: Opened } | undefined;
  for (const { label, options: chosen } of [...distinct.values()].slice(0, MOST.tried)) {
    const options = { ...given, ...chosen };
    const opened = chosen.sheet === undefined ? whole : open(chosen.sheet);
    if ('kind' in opened) return opened;
    const draft = draftOf(opened, options);
    const { candidates } = draft;
    likeliest ??= { draft, opened };
    if (!question || offers.size === MOST.choices || likeliest.draft.candidates.length > LIST_LIMITS.puzzles) break;
    if (candidates.length > LIST_LIMITS.puzzles || !candidates.some((each) => canBePlayed(each, draft, writing)))
      continue;
    const mark = candidates.map(({ answer, category = '', clue = '' }) => `${answer}\t${category}\t${clue}`).join('\n');
    const samples = candidates.slice(0, 3).map(({ answer }) => excerpt(plain(answer), 40));
    if (!offers.has(mark)) offers.set(mark, { choice: { label, options, samples }, draft, opened });
  }
  const [{ draft, opened } = likeliest ?? { draft: draftOf(whole, given), opened: whole }] = offers.values();
  const reading = finish(draft, opened, writing);
  if (question === undefined || offers.size < 2) return reading;
  const { grid, likelyLanguage } = reading;
  return {
    kind: 'doubt',
    message: question,
    choices: [...offers.values()].map(({ choice }) => choice),
    grid,
    likelyLanguage,
  };
}

/** Each sheet is offered in its likeliest reading. */
function bySheet(open: Opener, { sheets = [] }: Opened, given: ListOptions): Proposal {
  const ways = ['all', ...sheets.slice(0, MOST.tried)].flatMap((sheet) => {
    const opened = open(sheet);
    const { ways: own = [], question } = 'kind' in opened ? {} : propose(opened, given);
    const label = sheet === 'all' ? t('Every sheet') : t('The sheet "{sheet}"', { sheet });
    return own.slice(0, 1).map((way) => ({
      label: question ? `${label}. ${way.label}` : label,
      options: { sheet, ...way.options },
    }));
  });
  return { ways, question: t('The workbook has several sheets.') };
}
