import { tidy } from '../../domain/text/plain.ts';

/** The start of a text, short enough to quote in a message. */
export function excerpt(text: string, length = 60): string {
  const start = tidy(text.slice(0, length * 4));
  if (start.length <= length) return start;
  const chars = Array.from(start);
  return chars.length > length ? `${chars.slice(0, length - 1).join('')}…` : start;
}
