// Reads a class list that is already text, or is a workbook. It only proposes: where it is not sure, it gives choices.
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
  linesNamed,
} from './reading.ts';

const MOST = { choices: 6, samples: 3 } as const;
const ROLE_WORDS: Readonly<Record<ClassColumn, string>> = {
  name: 'name',
  first: 'first name',
  last: 'last name',
  ref: 'ref',
  skip: 'not used',
};

/** It never throws. */
export async function readClass(source: Source, options: ClassOptions): Promise<ClassReading> {
  if ('text' in source) {
    const opened = openText(source, { language: options.language, isVerbatim: true });
    if ('kind' in opened) return opened;
    const list = readCut(cutLines(opened.gridBy({}).rows, options.separator), options);
    const garbled = list.people.find(({ name }) => name.includes('\ufffd'));
    return garbled
      ? unreadable(`Letters are lost in "${excerpt(garbled.name)}". Save the list again as CSV UTF-8.`)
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
    const notes = left.length > 0 ? [`Sheets left out: ${quoted(left)}.`] : [];
    return { ...list, notes, grid: { ...list.grid, sheets: names, sheet: name } };
  };
  const wanted = options.sheet?.toLowerCase();
  const named = sheets.find(({ name }) => name.toLowerCase() === wanted);
  if (named) return read(named);
  if (wanted === 'all') return read(joined(sheets));
  if (wanted !== undefined) return unreadable(`There is no sheet "${options.sheet}". The sheets are ${quoted(names)}.`);
  const headed = sheets.filter(({ rows }) => headerIn(rows));
  const [likeliest = joined([]), ...others] = new Set([...headed, ...sheets]);
  if (others.length === 0 || headed.length === 1) return read(likeliest);
  const choices = [likeliest, ...others, joined(sheets)].map((sheet) => {
    const { people, doubt } = read(sheet);
    const label = sheet.name === 'all' ? 'Every sheet' : `The sheet "${sheet.name}"`;
    return {
      label,
      samples: samplesOf(people),
      // Which rows are pupils is asked once the sheet is chosen.
      options: { ...(doubt?.choices[0]?.options ?? { ...options, sheet: sheet.name }), skipLines: options.skipLines },
    };
  });
  return { ...read(likeliest), doubt: { message: 'The workbook has several sheets.', choices } };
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
    return list.people.length > 0 ? list : { ...list, doubt: { message: 'No names were found in it.', choices: [] } };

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
    doubt: { message: choices.size > 0 ? question : 'No names were found in it.', choices: [...choices.values()] },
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
      ? 'One name a line'
      : areSeveral
        ? 'A name in each cell'
        : `Columns: ${columns.map((column) => ROLE_WORDS[column]).join(', ')}`;
  const start = fromLine > (rows[0]?.line ?? 1) ? `, from line ${fromLine}` : '';
  const skipped = skipLines?.length ? `, without ${linesNamed(skipLines)}` : '';
  return {
    label: `${roles}${start}${skipped}${asWritten ? ', every row as it is written' : ''}`,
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
