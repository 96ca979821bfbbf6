// The people in one cell.
import type { Person } from '../../../domain/challenge/person.ts';

/** It begins only at the start of a word, so that a long cell is searched once. */
const EMAIL = /(?<![^\s<>()[\],;:"])(?:mailto:)?([^\s<>()[\],;:"@]+@[^\s<>()[\],;:"@.]+(?:\.[^\s<>()[\],;:"@.]+)+)/i;
const MARKER = /^\s*(?:\d+[.)]?\t|\d+[.)]\s|[•*-]\s)/;
/** As in "1 Mara" or "2-Tom", which could also be how somebody wants to be called. */
const LOOSE_NUMBER = /^\d+(?:\s*[-–—.):]\s*|\s+)(?=\p{L})/u;
/** From the first figure or grade on. A bare letter is an initial, unless a sign parts it from a whole name. */
const MARKS = /(?<=\p{L}\.?)[\s,:=([–—-]{1,5}(?:\d.*|[A-F][+*-][)\]]?)$|(?<=\p{L} \p{L}{2,30})(?:[,:]| [–—-]) [A-F]$/u;

export function hasEmail(text: string): boolean {
  return EMAIL.test(text);
}

/** Without a list's number or bullet. A link follows from its name, so what this gives for a name must never change. */
export function cleaned(text: string): string {
  return text
    .replace(/[\ufeff\u200b\u200e\u200f]/g, '')
    .replace(MARKER, '')
    .trim()
    .replace(/^"(.*)"$/, (_, name: string) => name.replaceAll('""', '"'))
    .replace(/\s+/g, ' ')
    .trim();
}

export function withoutNumber(name: string): string {
  return name.replace(LOOSE_NUMBER, '');
}

export function withoutMarks(name: string): string {
  return name.replace(MARKS, '');
}

/** An email is the ref of the name before it, so a mail's line of recipients is several people. A name may be empty. */
export function peopleIn(cell: string): Person[] {
  const parts = cleaned(cell).split(EMAIL);
  if (parts.length === 1) return [{ name: parts.join('') }];
  const names = parts
    .filter((_, at) => at % 2 === 0)
    .map((part) => cleaned(part.replace(/^[\s>)\],;:|.–—-]+|(?<![\s<([,;:|–—-])[\s<([,;:|–—-]+$/g, '')));
  const refs = parts.filter((_, at) => at % 2 === 1);
  const named = names.filter(Boolean);
  if (named.length <= 1 || refs.length === 1) return [{ name: named.join(' '), ref: refs[0] }];
  return names.flatMap((name, at) => ((name || refs[at]) === undefined ? [] : { name, ref: refs[at] }));
}
