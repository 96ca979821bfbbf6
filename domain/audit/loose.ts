// Ways into data whose shape is not known yet.

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** No commit reaches these: the largest opens 50 puzzles with all their answers, and the deepest nests 5 levels. */
const MOST_PARTS = 100_000;
const DEEPEST = 12;

/** Whether a value is small enough to be a commit. It gives up early, so a cycle costs nothing. */
export function isCommitSized(value: unknown): boolean {
  let left = MOST_PARTS;
  const fits = (part: unknown, depth: number): boolean => {
    left -= 1 + (typeof part === 'string' || Array.isArray(part) ? part.length : 0);
    if (left < 0 || depth > DEEPEST) return false;
    if (typeof part !== 'object' || part === null) return true;
    if (Array.isArray(part)) return part.every((item) => fits(item, depth + 1));
    return Object.entries(part).every(([key, item]) => fits(key, depth) && fits(item, depth + 1));
  };
  return fits(value, 0);
}
