import { draft, excerpt, type Outcome, question, withNotes } from './draft.ts';
import { refusalByCount } from './json-count.ts';
import { entriesIn, type Found } from './json-entries.ts';
import { type Field, fieldsOf, type Json, tableIn } from './json-nodes.ts';
import { parseText } from './json-text.ts';
import type { ListOptions } from './options.ts';
import { unreadable } from './reading.ts';
import { share } from './rows.ts';
import { readTable } from './table.ts';
import { columnName } from './vocabulary.ts';

/** Reads JSON, JSON Lines, and JSON as people type it, with comments, single quotes and trailing commas. */
export function readJson(text: string, options: ListOptions): Outcome {
  const refusal = refusalByCount(text, options);
  if (refusal) return refusal;
  const leftOut = new Set<string>();
  let entries: readonly Found[];
  let root: Json;
  let isMap: boolean;
  try {
    root = parseText(text);
    entries = entriesIn(root, { category: undefined, depth: 0, options, leftOut, last: { fields: [], columns: [] } });
    isMap = isKeyedByAnswers(root);
  } catch (error) {
    const cause = error instanceof RangeError || !(error instanceof Error) ? 'It is nested too deeply.' : error.message;
    return unreadable(
      `The file is not valid JSON. ${excerpt(cause.replace(/\.? \((\d+):(\d+)\)$/, ' at line $1, column $2.'), 120)}`,
    );
  }
  const piece = entries.find((entry) => entry.isPiece);
  if (piece && options.layout === undefined) {
    return question(`The answer on line ${piece.line} is a list of several strings.`, [
      { label: 'They are the rows of one board', options: { layout: 'wrapped' } },
      { label: 'Each is a puzzle', options: { layout: 'cells' } },
    ]);
  }
  const rows = options.columns || entries.every((entry) => entry.fault) || isMap ? tableIn(root) : [];
  if (rows.length > 0) return withNotes(['The file is JSON, read as a table.'], readTable(rows, options));
  const ignored = [...leftOut].slice(0, 5).map((key) => `"${excerpt(key, 30)}"`);
  return draft(entries, 'The file is JSON.', ...(ignored.length > 0 ? [`Left out: ${ignored.join(', ')}.`] : []));
}

/** The names of fields come again and are known words. Keys that do neither are answers, even if one is "word". */
function isKeyedByAnswers(root: Json): boolean {
  const leavesOf = (node: Json): Field[] =>
    fieldsOf(node).flatMap((field) => (field.value.type === 'Object' ? leavesOf(field.value) : field));
  const leaves = leavesOf(root);
  return (
    leaves.length >= 3 &&
    leaves.every(({ value }) => value.type === 'String') &&
    new Set(leaves.map(({ key }) => key)).size > leaves.length * 0.8 &&
    share(leaves.slice(0, 500), ({ key }) => columnName(key) !== undefined) < 0.5
  );
}
