// Reads a table that is written in the source. `Object.keys` forgets its keys, since other objects may have more.

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

export function tableOf<Key extends string, Value>(keys: readonly Key[], row: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, row(key)])) as Record<Key, Value>;
}
