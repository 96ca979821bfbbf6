import { allOf } from '../../languages/formats.ts';
import { t } from '../../languages/t.ts';

/** "A, B, and 3 more". */
export function firstOf(items: readonly string[], most: number): string {
  const count = items.length - most;
  if (count <= 0) return allOf(items);
  return allOf([...items.slice(0, most), t('{count, number} more [[ends a list: A, B, and 3 more]]', { count })]);
}
