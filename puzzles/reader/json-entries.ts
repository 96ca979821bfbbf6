import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../domain/text/alphabets.ts';
import type { Entry } from './draft.ts';
import { namedColumns } from './header.ts';
import { type Field, fieldsOf, isList, itemsOf, type Json, textOf, valuesOf } from './json-nodes.ts';
import type { Column, ListOptions } from './options.ts';
import { columnName, isStockCategory, WEAK_RANK } from './vocabulary.ts';

/** What marks a value as a puzzle, best first. Of an object's lists, only those with the best mark are read. */
const MARK = { answerKey: 0, bareText: 1, weakKey: 2, none: 3 } as const;

export interface Found extends Entry {
  readonly mark: number;
  /** Whether it is one of several strings under a key such as "answer", which may be the rows of one board. */
  readonly isPiece?: boolean;
}

interface Place {
  readonly category: string | undefined;
  readonly depth: number;
  readonly options: ListOptions;
  /** Collects the keys whose values are not puzzles. */
  readonly leftOut: Set<string>;
  /** The latest object's fields and what they hold, since the next one nearly always has the same keys. */
  readonly last: { fields: readonly Field[]; columns: readonly (Column | undefined)[] };
}

const DEEPEST = 32;

/** The puzzles in a JSON value, at any depth. Throws a RangeError past `DEEPEST` levels. */
export function entriesIn(node: Json, outer: Place): Found[] {
  if (outer.depth > DEEPEST) throw new RangeError('Nested too deeply');
  const place = { ...outer, depth: outer.depth + 1 };
  if (node.type === 'Object') return objectEntries(node.fields, place);
  const entries: Found[] = [];
  for (const item of itemsOf(node)) {
    for (const entry of itemEntries(item, place)) entries.push(entry);
  }
  return entries;
}

function itemEntries(item: Json, place: Place): Found[] {
  const { line } = item;
  if (!isList(item)) {
    const mark = item.type === 'String' ? MARK.bareText : MARK.none;
    return [{ line, answer: textOf(item), category: place.category, mark }];
  }
  const isRow = item.type === 'Array' && item.items.length > 0 && !item.items.some(isList);
  const found = isRow ? [] : entriesIn(item, place);
  if (found.length > 0) return found;
  const values = valuesOf(item);
  if (values.every(isList)) return [];
  const fault = 'It has no key such as "answer" or "word".';
  return [{ line, answer: values.map(textOf).join(', '), fault, mark: MARK.none }];
}

type Roles = Readonly<Record<'answer' | 'category' | 'clue', Field | undefined>>;

function roles(fields: readonly Field[], { last }: Place): Roles {
  // An object with very many keys is keyed by its answers or its categories, whatever some of them are called.
  const named = fields.length > 20 ? [] : fields;
  const isAsBefore = ({ key, value }: Field, at: number): boolean =>
    key === last.fields[at]?.key && isList(value) === isList(last.fields[at]?.value);
  if (named.length !== last.fields.length || !named.every(isAsBefore)) {
    last.fields = named;
    last.columns = namedColumns(
      named.map(({ key }) => key),
      (at) => !isList(named[at]?.value) || columnName(named[at]?.key ?? '')?.column === 'clue',
      columnName,
    );
  }
  const field = (column: Column): Field | undefined => named.find((_, at) => last.columns[at] === column);
  return { answer: field('answer'), category: field('category'), clue: field('clue') };
}

/** A field's text, or the first of several. */
function firstText(field: Field | undefined): string | undefined {
  return textOf(itemsOf(field?.value)[0] ?? field?.value) || undefined;
}

function objectEntries(fields: readonly Field[], place: Place): Found[] {
  const { answer, category, clue } = roles(fields, place);
  const lists = fields.filter(({ value }) => isList(value));
  const translation = answer ? undefined : inLanguage(lists, place.options.language);
  if (translation) {
    for (const field of lists) if (field !== translation) place.leftOut.add(field.key);
    return entriesIn(translation.value, { ...place, category: firstText(category) ?? place.category });
  }
  const wanted = lists.filter((field) => !isAside(field) || (lists.length === 1 && !answer && field !== clue));
  const isWeak = answer !== undefined && columnName(answer.key)?.rank === WEAK_RANK;
  if (answer && !(isWeak && wanted.length > 0)) {
    return [
      {
        line: answer.value.line,
        answer: textOf(answer.value),
        category: firstText(category) ?? place.category,
        clue: firstText(clue),
        mark: isWeak ? MARK.weakKey : MARK.answerKey,
      },
    ];
  }
  const own = firstText(category) ?? firstText(answer) ?? place.category;
  const groups = new Map(
    wanted.map((field) => [field, fieldEntries(field, { ...place, category: own }, lists.length > 1)]),
  );
  const markOf = (entries: readonly Found[]): number =>
    entries.reduce<number>((best, { mark }) => Math.min(best, mark), MARK.none);
  const best = markOf([...groups.values()].flat());
  const clues = itemsOf(clue?.value);
  return lists.flatMap((field) => {
    const entries = groups.get(field);
    if (entries === undefined || markOf(entries) > best) {
      if (field !== clue) place.leftOut.add(field.key);
      return [];
    }
    return entries.length === clues.length
      ? entries.map((entry, at) => ({ ...entry, clue: textOf(clues[at]) }))
      : entries;
  });
}

/** Of lists that are each named for a language, the one in this language. */
function inLanguage(lists: readonly Field[], language: Language): Field | undefined {
  const languageOf = ({ key }: Field): Language | undefined =>
    LANGUAGES.find((each) => [each, LANGUAGE_NAMES[each].toLowerCase()].includes(key.toLowerCase()));
  const own = lists.every(languageOf) ? lists.filter((field) => languageOf(field) === language) : [];
  return own.length === 1 ? own[0] : undefined;
}

const LEVEL = /^(?:easy|medium|normal|hard|expert|f[aá]cil|m[eé]dio|dif[ií]cil)$/i;

/** A key is the category of what it holds, unless it is a word such as "puzzles", or a level within a category. */
function fieldEntries({ key, value }: Field, place: Place, hasSiblings: boolean): Found[] {
  const isName = columnName(key) !== undefined && !(hasSiblings && isStockCategory(key));
  const isGeneric = isName || /^(?:all|data|items|list|packs?|entries|results|[a-z]{0,2}[-_]?\d+)$/i.test(key);
  const isLevel = place.category !== undefined && LEVEL.test(key);
  const entries = entriesIn(value, { ...place, category: isGeneric || isLevel ? place.category : key });
  if (
    /^(?:answer|puzzle|solution)$/i.test(key) &&
    entries.length > 1 &&
    entries.every(({ mark }) => mark === MARK.bareText)
  ) {
    const answer = entries.map((entry) => entry.answer).join(' ');
    return place.options.layout === 'wrapped'
      ? entries.slice(0, 1).map((entry) => ({ ...entry, answer }))
      : entries.map((entry) => ({ ...entry, isPiece: true }));
  }
  const fields = fieldsOf(value);
  if (entries.length > 0 || !fields.every((field) => columnName(field.key))) return entries;
  // In `"otter": { "hint": "…" }` the key is the answer.
  const { category, clue } = roles(fields, place);
  if (!category && !clue) return [];
  return [
    {
      line: value.line,
      answer: key,
      category: firstText(category) ?? place.category,
      clue: firstText(clue),
      mark: MARK.weakKey,
    },
  ];
}

/** Whether a field is about the puzzles: tags, hints, the names of the categories, settings. */
function isAside({ key, value }: Field): boolean {
  if (/^(?:_|\$|(?:meta|metadata|info|settings|config|skipped)$)/i.test(key)) return true;
  if (valuesOf(value).some(isList) || (value.type === 'Object' && /^\w+(?:ies|s)$/.test(key))) return false;
  const column = columnName(key)?.column;
  return column === 'clue' || column === 'category' || /^(?:tags|authors|alphabet|letters|keyboard|notes)$/i.test(key);
}
