// Lays JSON or YAML out as a grid: a row for each record or item, and a column for each key.

import type { Language } from '../../domain/text/alphabets.ts';
import { t } from '../../languages/t.ts';
import { type Field as Cell, type Grid, gridOfNamed, HEADING, type NamedRow, wordCount } from './grid.ts';
import { columnsNamed } from './header.ts';
import { columnName, isStockCategory, languageNamed, WEAK_RANK } from './vocabulary.ts';

export type Field = readonly [key: string, value: Tree];

/** A value, a list or an object. An object may have a key twice. */
export interface Tree {
  readonly line: number;
  readonly text?: string;
  readonly items?: readonly Tree[];
  readonly fields?: readonly Field[];
}

/** What the keys above a value say of it. */
interface Place {
  readonly language: Language;
  readonly category?: string | undefined;
  /** A key such as "words" calls it an answer. */
  readonly isNamed?: boolean;
  readonly aside?: string | undefined;
}

type Found = NamedRow & Pick<Place, 'isNamed'>;

/** Keys that hold a list and say nothing of what is in it. */
const MERE_CONTAINER =
  /^(?:\d+|all|data|items|list|entries|results|packs?|categories|groups|cards|questions|rounds|levels)$/i;
const LEVEL = /^(?:easy|medium|normal|hard)$/i;
const NOT_THE_LIST = t('Read as something beside the list, since no key calls it an answer.');

/** If a key calls anything an answer, the rest is set aside. */
export function gridOfTree(tree: Tree, language: Language): Grid {
  const rows = [...rowsIn(tree, { language })];
  const hasNamed = rows.some(({ isNamed, aside }) => isNamed && !aside);
  return gridOfNamed(
    rows.map(({ isNamed, ...row }) => (hasNamed && !isNamed ? { ...row, aside: row.aside ?? NOT_THE_LIST } : row)),
  );
}

function isValue({ text }: Tree): boolean {
  return text !== undefined;
}

function callsAnswer(key: string): boolean {
  const name = columnName(key);
  return name?.column === 'answer' && name.rank < WEAK_RANK;
}

function rowOf(line: number, fields: readonly Cell[], { category, aside, isNamed }: Place): Found {
  const own = fields.find(({ name }) => name === 'category');
  const isFilled = fields.some(({ text }) => text.trim() !== '');
  const inherited = category && isFilled && !own?.text && !aside ? [{ name: 'category', text: category, line }] : [];
  return { line, aside, isNamed, fields: [...fields.filter((field) => field !== own || field.text), ...inherited] };
}

function* rowsIn({ line, text, items, fields = [] }: Tree, place: Place, isItem = false): Generator<Found> {
  const unnamed = { ...place, isNamed: false };
  if (text !== undefined) yield rowOf(line, [{ name: place.isNamed ? 'answer' : '', text, line }], place);
  else if (items && isItem && items.every(isValue))
    yield rowOf(
      line,
      items.flatMap((item) => cellsOf('', item)),
      unnamed,
    );
  else if (items) for (const item of items) yield* rowsIn(item, place, true);
  else if (isRecord(fields, isItem)) yield recordOf(line, fields, place);
  else if (fields.every(([, value]) => isValue(value)))
    for (const [key, value] of fields)
      yield rowOf(value.line, [{ name: '', text: key, line: value.line }, ...cellsOf('', value)], unnamed);
  else yield* groupsIn(fields, place);
}

/** Whether an object is one puzzle, and not a glossary or a group of puzzles. */
function isRecord(fields: readonly Field[], isItem: boolean): boolean {
  const [key, answer] = fields[columnsNamed(fields.map(([name]) => name)).indexOf('answer')] ?? [];
  const lists = fields.filter(([, value]) => !isValue(value)).map(([name]) => name);
  if (key === undefined || answer === undefined)
    return isItem && lists.every((name) => columnName(name)?.column === 'clue');
  // An answer may be in pieces, one for each row of the board.
  if (!isValue(answer)) return isItem && !/s$/i.test(key) && (answer.items?.every(isValue) ?? false);
  const meanings = fields.filter(([name, { text = '' }]) => !columnName(name) && wordCount(text) > 2);
  if (!isItem && lists.length === 0 && meanings.length > 1) return false;
  return callsAnswer(key) || lists.every(columnName);
}

function recordOf(line: number, fields: readonly Field[], place: Place, lead: readonly Cell[] = []): Found {
  const roles = columnsNamed(fields.map(([key]) => key));
  const choices = fields.flatMap(([key, value]) => (/^(?:options|choices)$/i.test(key) ? cellsOf(key, value) : []));
  const cells = fields.flatMap(([key, value], at) => {
    const role = roles[at] ?? 'skip';
    const own = cellsOf(role === 'skip' ? key : role, value);
    if (role !== 'answer' && role !== 'also') return own;
    // A quiz gives its right choice by letter, unless the letter is itself a choice.
    const mark = role === 'answer' && !choices.some(({ text }) => text === value.text) ? (value.text ?? '') : '';
    const right = /^[a-f]$/i.test(mark) ? choices['abcdef'.indexOf(mark.toLowerCase())] : undefined;
    if (right) return [{ ...right, name: role }, ...cellsOf('letter', value)];
    return { name: role, text: own.map(({ text }) => text).join(role === 'also' ? ';' : ' '), line: value.line };
  });
  return rowOf(line, [...lead, ...cells], { ...place, isNamed: fields.some(([key]) => callsAnswer(key)) });
}

function cellsOf(name: string, { line, text, items, fields = [] }: Tree): Cell[] {
  if (text !== undefined) return [{ name, text, line }];
  return items?.flatMap((item) => cellsOf(name, item)) ?? fields.flatMap(([, value]) => cellsOf(name, value));
}

function* groupsIn(fields: readonly Field[], outer: Place): Generator<Found> {
  const inner = fields.filter(([, value]) => !isValue(value));
  const isList = ([key]: Field): boolean => callsAnswer(key) && !(isStockCategory(key) && /^\p{Lu}/u.test(key));
  const languages = inner.map(([key]) => languageNamed(key));
  const isByLanguage = languages.every(Boolean) && languages.includes(outer.language);
  const roles = columnsNamed(fields.map(([key]) => key));
  const title = fields.find(
    ([key, { text }], at) => text && (roles[at] === 'category' || /^(?:name|title)$/i.test(key)),
  );
  const place = { ...outer, category: title?.[1].text ?? outer.category };
  const isKeyed = areKeyedRecords(inner);
  const answers = isKeyed ? undefined : inner.find(isList)?.[1];
  const clues = answers?.items?.every(isValue) ? fields[roles.indexOf('clue')]?.[1] : undefined;
  const isSideBySide = clues?.items?.length === answers?.items?.length && clues?.items !== undefined;
  for (const field of fields) {
    const [key, value] = field;
    const [{ line }, lead] = [value, [{ name: '', text: key, line: value.line }]];
    if (isValue(value))
      yield rowOf(line, [...lead, ...cellsOf('', value)], {
        ...place,
        aside: field === title ? HEADING : NOT_THE_LIST,
      });
    else if (isKeyed) yield recordOf(line, value.fields ?? [['', value]], place, lead);
    else if (isSideBySide && value === answers)
      for (const [at, item] of (value.items ?? []).entries())
        yield recordOf(
          item.line,
          [
            ['answer', item],
            ['clue', clues?.items?.[at] ?? item],
          ],
          place,
        );
    else if (isByLanguage)
      yield* rowsIn(
        value,
        languageNamed(key) === outer.language ? place : { ...place, aside: t('Read as another language.') },
      );
    else if (isList(field)) yield* rowsIn(value, { ...place, isNamed: true });
    else if (!(isSideBySide && value === clues)) {
      const isMere = MERE_CONTAINER.test(key) || (LEVEL.test(key) && place.category !== undefined);
      yield* rowsIn(value, { ...place, isNamed: place.isNamed && !answers, category: isMere ? place.category : key });
    }
  }
}

/** In `{"otter": {"hint": "…"}}` the key is a cell of its record. Records have a known key, or all begin with the same. */
function areKeyedRecords(inner: readonly Field[]): boolean {
  const firstKey = inner[0]?.[1].fields?.[0]?.[0];
  return inner.every(([key, { fields = [] }]) => {
    const values = fields.filter(([, value]) => isValue(value));
    const hasList = fields.some(([name, value]) => !isValue(value) && callsAnswer(name));
    const isKnown =
      values.some(([name]) => columnName(name)) &&
      !(inner.length === 1 && (callsAnswer(key) || MERE_CONTAINER.test(key)));
    return values.length > 0 && !hasList && (isKnown || (inner.length > 1 && fields[0]?.[0] === firstKey));
  });
}
