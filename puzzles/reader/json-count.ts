// Counts that refuse a JSON file before its tree is built.
import { TOO_MANY, tooManyOr } from './draft.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import type { Unreadable } from './reading.ts';
import { columnName } from './vocabulary.ts';

const MOST_VALUES = LIST_LIMITS.puzzles * 12;

export function refusalByCount(text: string, { columns }: ListOptions): Unreadable | undefined {
  if (holdsTooManyValues(text)) return tooManyOr(MOST_VALUES, 'JSON values');
  return columns === undefined && isTooLongAnArray(text) ? TOO_MANY : undefined;
}

/** A value follows each comma and opening bracket that stands outside double quotes. */
function holdsTooManyValues(text: string): boolean {
  let values = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length && values <= MOST_VALUES; at++) {
    const char = text.charAt(at);
    if (char === '\\') at++;
    else if (char === '"') isQuoted = !isQuoted;
    else if (!isQuoted && (char === ',' || char === '[' || char === '{')) values++;
  }
  return values > MOST_VALUES;
}

/** Only the outermost array is sure to be read: an inner one may be left out. */
function isTooLongAnArray(text: string): boolean {
  if (!/^\s*\[/.test(text)) return false;
  try {
    const root: unknown = JSON.parse(text);
    return Array.isArray(root) && root.length > LIST_LIMITS.puzzles && root.every(isPuzzle);
  } catch {
    return false;
  }
}

function isPuzzle(item: unknown): boolean {
  const isAnswer = ([key, value]: [string, unknown]): boolean =>
    typeof value === 'string' && columnName(key)?.column === 'answer';
  return typeof item === 'string' || Object.entries(item ?? {}).some(isAnswer);
}
