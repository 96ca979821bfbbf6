const MOST = 1000;

/** A function that keeps its latest results, for the keys and labels that a list repeats with each puzzle. */
export function remembered<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, { readonly result: T }>();
  return (text) => {
    const known = results.get(text);
    if (known) return known.result;
    if (results.size >= MOST) results.clear();
    const result = compute(text);
    results.set(text, { result });
    return result;
  };
}
