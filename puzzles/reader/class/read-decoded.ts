// Reads a class list that is already text, or is a workbook. It only proposes: where it is not sure, it gives choices.
import { t } from '../../../languages/t.ts';
import { excerpt } from '../excerpt.ts';
import { filled, type Row, widthOf } from '../grid.ts';
import { openText, type Source, unpacked } from '../open.ts';
import { unreadable } from '../reading.ts';
import type { Sheet } from '../workbook.ts';
import { type Cut, cutLines, isOneName } from './cut.ts';
import { headerIn } from './header.ts';
import { type Plan, takePeople } from './people.ts';
import { propose } from './propose.ts';
import {
  type ClassChoice,
  type ClassColumn,
  type ClassList,
  type ClassOptions,
  type ClassReading,
  lineNumbers,
} from './reading.ts';

const MOST = { choices: 6, samples: 3 } as const;
const ROLE_WORDS: Readonly<Record<ClassColumn, string>> = {
  name: t('name [[what a column of a class list holds]]'),
  first: t('first name [[what a column of a class list holds]]'),
  last: t('last name [[what a column of a class list holds]]'),
  ref: t('ref [[what a column of a class list holds]]'),
  skip: t('not used [[what a column of a class list holds]]'),
};

/** It never throws. */
export async function readClass(source: Source, options: ClassOptions): Promise<ClassReading> {
  if ('text' in source) {
    const opened = openText(source, { language: options.language, isVerbatim: true });
    if ('kind' in opened) return opened;
    const list = readCut(cutLines(opened.gridBy({}).rows, options.separator), options);
    const garbled = list.people.find(({ name }) => name.includes('\ufffd'));
    return garbled
      ? unreadable(
          t('Letters are lost in "{name}". Save the list again as CSV UTF-8.', { name: excerpt(garbled.name) }),
        )
      : { ...list, notes: opened.notes };
  }
  const sheets = await unpacked(source);
  return 'kind' in sheets ? sheets : readSheets(sheets, options);
}

function readSheets(sheets: readonly Sheet[], options: ClassOptions): ClassReading {
  const names = sheets.map(({ name }) => name);
  const read = ({ name, rows }: Sheet): ClassList => {
    // One column may hold pasted lines of CSV.
    const isOneColumn = rows.every((row) => filled(row).length === 1);
    const cut = isOneColumn ? cutLines(rows, options.separator) : { rows, separator: null };
    const list = readCut(cut, sheets.length > 1 ? { ...options, sheet: name } : options);
    const left = name === 'all' ? [] : names.filter((each) => each !== name);
    const notes = left.length > 0 ? [t('Sheets left out: {sheets}.', { sheets: quoted(left) })] : [];
    return { ...list, notes, grid: { ...list.grid, sheets: names, sheet: name } };
  };
  const wanted = options.sheet?.toLowerCase();
  const named = sheets.find(({ name }) => name.toLowerCase() === wanted);
  if (named) return read(named);
  if (wanted === 'all') return read(joined(sheets));
  if (wanted !== undefined)
    return unreadable(
      t('There is no sheet "{sheet}". The sheets are {sheets}.', {
        sheet: options.sheet ?? wanted,
        sheets: quoted(names),
      }),
    );
  const headed = sheets.filter(({ rows }) => headerIn(rows));
  const [likeliest = joined([]), ...others] = new Set([...headed, ...sheets]);
  if (others.length === 0 || headed.length === 1) return read(likeliest);
  const choices = [likeliest, ...others, joined(sheets)].map((sheet) => {
    const { people, doubt } = read(sheet);
    const label = sheet.name === 'all' ? t('Every sheet') : t('The sheet "{sheet}"', { sheet: sheet.name });
    return {
      label,
      samples: samplesOf(people),
      // Which rows are pupils is asked once the sheet is chosen.
      options: { ...(doubt?.choices[0]?.options ?? { ...options, sheet: sheet.name }), skipLines: options.skipLines },
    };
  });
  return { ...read(likeliest), doubt: { message: t('The workbook has several sheets.'), choices } };
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(', ');
}

/** Each sheet's lines are counted on from the last of the sheet before. */
function joined(sheets: readonly Sheet[]): Sheet {
  const rows: Row[] = [];
  for (const sheet of sheets) {
    const before = rows.at(-1)?.line ?? 0;
    for (const row of sheet.rows) rows.push({ ...row, line: before + row.line });
  }
  return { name: 'all', rows };
}

function readCut(cut: Cut, options: ClassOptions): ClassList {
  const { plans, question } = propose(cut.rows, options);
  const list = listBy(cut, plans[0]);
  if (question === null)
    return list.people.length > 0
      ? list
      : { ...list, doubt: { message: t('No names were found in it.'), choices: [] } };

  const offers = plans.map((plan) => ({ cut, plan }));
  // Earlier versions took any line for one name, so that stays on offer.
  if (
    cut.separator &&
    (options.separator ?? options.columns) === undefined &&
    cut.rows.some(({ text }) => isOneName(text)) &&
    !plans[0].header
  )
    offers.push({
      cut: cutLines(cut.rows, 'none'),
      plan: { ...plans[0], columns: ['name'], fromLine: options.fromLine ?? 1, skipLines: options.skipLines },
    });
  const choices = new Map<string, ClassChoice>();
  for (const offer of offers) {
    if (choices.size === MOST.choices) break;
    const { people } = listBy(offer.cut, offer.plan);
    const mark = JSON.stringify(people);
    if (people.length > 0 && !choices.has(mark)) choices.set(mark, choiceOf(offer.cut, offer.plan, people, options));
  }
  const shown = options.columns ? listBy(cut, { ...plans[0], columns: options.columns }) : list;
  return {
    ...shown,
    doubt: { message: choices.size > 0 ? question : t('No names were found in it.'), choices: [...choices.values()] },
  };
}

function listBy({ rows, separator }: Cut, plan: Plan): ClassList {
  const taken = takePeople(rows, plan);
  const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), 1);
  const columns = Array.from({ length: width }, (_, at) => plan.columns[at] ?? 'skip');
  return {
    kind: 'class',
    people: taken.people.map(({ name, ref }) => (ref === undefined ? { name } : { name, ref })),
    nameless: taken.nameless,
    grid: {
      rows: taken.rows,
      names: [],
      separator,
      layout: 'rows',
      columns,
      fromLine: plan.fromLine,
      sheets: [],
      sheet: null,
    },
    notes: [],
    doubt: null,
  };
}

function choiceOf({ rows, separator }: Cut, plan: Plan, people: ClassList['people'], given: ClassOptions): ClassChoice {
  const { fromLine, asWritten, skipLines } = plan;
  const columns = plan.columns.slice(0, plan.columns.findLastIndex((column) => column !== 'skip') + 1);
  const areSeveral = columns.indexOf('name') !== columns.lastIndexOf('name');
  const roles =
    separator === 'none'
      ? t('One name a line')
      : areSeveral
        ? t('A name in each cell')
        : t('Columns: {roles}', { roles: columns.map((column) => ROLE_WORDS[column]).join(', ') });
  const parts = [
    roles,
    fromLine > (rows[0]?.line ?? 1) && t('from line {line} [[one of a list of settings]]', { line: fromLine }),
    skipLines?.length &&
      t('without {count, plural, one {line} other {lines}} {lines} [[one of a list of settings]]', {
        count: skipLines.length,
        lines: lineNumbers(skipLines),
      }),
    asWritten && t('every row as it is written [[one of a list of settings]]'),
  ];
  return {
    label: parts.filter(Boolean).join(', '),
    samples: samplesOf(people),
    options: {
      ...given,
      ...(separator && { separator }),
      columns,
      fromLine,
      skipLines,
      ...(asWritten && { asWritten }),
    },
  };
}

function samplesOf(people: ClassList['people']): string[] {
  return people
    .slice(0, MOST.samples)
    .map(({ name, ref }) => excerpt(name, 40) + (ref ? ` (${excerpt(ref, 40)})` : ''));
}
