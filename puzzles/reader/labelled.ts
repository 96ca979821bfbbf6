import { type Draft, draft, type Entry } from './draft.ts';
import type { Column } from './options.ts';
import { remembered } from './remembered.ts';
import { clean, type Row, share } from './rows.ts';
import { type ColumnName, columnName, WEAK_RANK } from './vocabulary.ts';

interface Labelled {
  readonly row: Row;
  readonly name: ColumnName | undefined;
  readonly value: string;
}

const nameOf = remembered((label) =>
  columnName(label.replace(/^\s*Q\d*\s*$/i, 'question').replace(/^\s*A\d*\s*$/i, 'answer')),
);

function labelOf(text: string): ColumnName | undefined {
  return nameOf(/^([^:=]{1,30})[:=]/.exec(text)?.[1] ?? '');
}

/** A line's labelled parts: "Topic: Trees, Word: oak" has two. */
function partsOf(row: Row): Labelled[] {
  const parts: string[] = [];
  for (const piece of row.text.length > 1000 ? [row.text] : row.text.split(/(?<=[,;|\t])/)) {
    parts.push(labelOf(piece) ? piece : `${parts.pop() ?? ''}${piece}`);
  }
  return parts.map((part) => ({ row, name: labelOf(part), value: clean(part.replace(/^[^:=]*[:=]|[,;|]$/g, '')) }));
}

/** Reads "Category: …", "Answer: …" and "Clue: …". A label that comes again begins the next puzzle. */
export function guessLabelled(rows: readonly Row[]): Draft | undefined {
  const top = rows.slice(0, 50).flatMap(partsOf);
  const has = (...columns: Column[]): boolean =>
    top.some(({ name }) => name && columns.includes(name.column) && name.rank < WEAK_RANK);
  if (share(top, ({ name }) => name !== undefined) < 0.7 || !has('answer') || !has('category', 'clue'))
    return undefined;

  const groups: ({ line: number } & Partial<Record<Column, string>>)[] = [];
  const strays: Entry[] = [];
  for (const { row, name, value } of rows.flatMap(partsOf)) {
    const { line, text, gap } = row;
    if (name === undefined) strays.push({ line, answer: text, fault: 'The line has no label such as "Answer:".' });
    if (name === undefined || name.column === 'skip') continue;
    const last = groups.at(-1);
    const carriesOn = last && last[name.column] === undefined && !(gap && last.answer && last.line !== line);
    const group: (typeof groups)[number] = carriesOn ? last : { line };
    if (!carriesOn) groups.push(group);
    group[name.column] = value;
    if (name.column === 'answer') group.line = line;
  }
  const entries = [
    ...groups.map(({ line, answer = '', category, clue }): Entry => ({ line, answer, category, clue })),
    ...strays,
  ];
  return draft(
    entries.sort((a, b) => a.line - b.line),
    'Labels such as "Answer:" say what each line holds.',
  );
}

/** Reads "What floats on its back? Otter", where nearly every line is like it. */
export function guessQuestions(rows: readonly Row[]): Draft | undefined {
  const partsIn = ({ text }: Row): string[] | undefined =>
    /^([^?\t|;]+\?) +([\p{L}\d][^?\t|;]{0,40})$/u.exec(text)?.slice(1);
  if (rows.length < 3 || share(rows.slice(0, 500), (row) => partsIn(row) !== undefined) < 0.75) return undefined;
  const entries = rows.map((row): Entry => {
    const [clue, answer = ''] = partsIn(row) ?? [];
    return { line: row.line, text: row.text, answer, clue };
  });
  return draft(entries, 'Each line is a question, which is the clue, and then its answer.');
}
