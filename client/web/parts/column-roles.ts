// What a grid's columns hold. No two have the same role, and one of them has the `needed` role, where there is one.

export type Columns<Role extends string> = readonly (Role | 'skip')[];

/**
 * Taking the role of another column swaps the two. A needed role that is given up moves to a column that is not used,
 * or else to a neighbour.
 */
export function withRole<Role extends string>(
  columns: Columns<Role>,
  at: number,
  role: Role | 'skip',
  needed?: Role,
): Columns<Role> {
  const before = columns[at] ?? 'skip';
  const holder = role === 'skip' ? -1 : columns.indexOf(role);
  if (holder >= 0) return columns.with(holder, before).with(at, role);
  if (before !== needed) return columns.with(at, role);
  if (columns.length === 1) return columns;
  const unused = columns.indexOf('skip');
  const neighbour = at + 1 < columns.length ? at + 1 : at - 1;
  return columns.with(unused >= 0 ? unused : neighbour, before).with(at, role);
}

/** A new column is not used until it is given a role. */
export function withCount<Role extends string>(columns: Columns<Role>, count: number, needed?: Role): Columns<Role> {
  const resized: Columns<Role> = Array.from({ length: count }, (_, at) => columns[at] ?? 'skip');
  return needed === undefined || resized.includes(needed) ? resized : resized.with(-1, needed);
}
