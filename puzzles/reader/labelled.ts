// Lines that name what they hold: "Category: Animals", then "Answer: otter"; or "Q:" and "A:".
import { t } from '../../languages/t.ts';
import { type Field, gridOfNamed, most, type Opened, openedAs, type Row } from './grid.ts';
import { columnName } from './vocabulary.ts';

function fieldOf({ text: whole, line }: Row): Field | undefined {
  const [, label = '', text = ''] = /^\s*(?:\d+[.)]\s*)?(\p{L}[\p{L} ]{0,30}?) ?\d* ?[:.=] *(.*)$/u.exec(whole) ?? [];
  const column = /^q$/i.test(label) ? 'clue' : /^a$/i.test(label) ? 'answer' : columnName(label)?.column;
  return column && { name: column === 'skip' ? label : column, text, line };
}

/** Several labels may share a line. */
function partsOf(row: Row): Row[] {
  const parts = row.text.split(/[,;|] *(?=\p{L}{1,20}: )/u).map((text) => ({ ...row, text }));
  return parts.every(fieldOf) ? parts : [row];
}

/** Null unless most lines have a label, an answer's among others. A label that comes again begins the next puzzle. */
export function openLabelled(lines: readonly Row[]): Opened | null {
  if (!most(lines, (line, at) => fieldOf(line) ?? fieldOf(lines[at + 1] ?? line)?.name === 'clue')) return null;
  const rows = lines.flatMap(partsOf);
  const labels = rows.map(fieldOf);
  const clues = labels.flatMap((label, at) => (label?.name === 'clue' ? at : []));
  // A term may stand without a label above each clue.
  const isBare =
    clues.length > 1 &&
    labels.at(-1) &&
    clues.every((at) => at > 0 && !labels[at - 1]) &&
    !labels.some((label) => label?.name === 'answer');
  const fields = rows.map(({ text, line }, at) =>
    isBare && labels[at + 1]?.name === 'clue' ? { name: 'answer', text, line } : labels[at],
  );
  const names = new Set(fields.map((field) => field?.name));
  if (!names.has('answer') || !(names.has('clue') || names.has('category'))) return null;
  // A category that is written before the answers holds until the next.
  const leads = fields.find(Boolean)?.name === 'category';
  const records: { line: number; fields: Field[]; heading?: string | undefined; aside?: string }[] = [];
  let open: (typeof records)[number] | undefined;
  for (const [at, { line, text }] of rows.entries()) {
    const field = fields[at];
    if (field === undefined) {
      records.push({
        line,
        fields: [{ name: '', text, line }],
        aside: t('Read as a remark, since the list has labels.'),
      });
      continue;
    }
    if (open === undefined || open.fields.some(({ name }) => name === field.name)) {
      open = { line, fields: [], heading: open?.heading };
      records.push(open);
    }
    open.fields.push(field);
    if (leads && field.name === 'category') open.heading = field.text;
  }
  return openedAs(gridOfNamed(records), t('Labels say what each line holds.'));
}
