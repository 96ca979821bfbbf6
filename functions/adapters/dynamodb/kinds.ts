// Every kind of stored item, once. Keys, each function's grants, `admin delete`, `forget` and `restore` follow from it.
// What a release stored must open for ever, so a kind may be added and never changed.
import { keysOf } from '../../../domain/tables.ts';
import type { Item } from './item.ts';

export type TableName = 'events' | 'secrets' | 'records' | 'views';

/** Whose items they are. They expire with their owner, and go when it is deleted. */
export type OwnerKind =
  | 'deployment'
  | 'game'
  | 'challenge'
  | 'series'
  | 'account'
  | 'share'
  | 'user'
  | 'webhook'
  | 'code'
  | 'socket'
  | 'caller';

export interface Kind {
  readonly table: TableName;
  /** The partition key, in which `*` stands for the owner's id. */
  readonly partition: string;
  readonly owner: OwnerKind;
  /** It has rows of this kind too, under its own id. */
  readonly also?: 'series' | 'challenge';
}

/** An owner's rows are removed in this order, so those by which the others are found come last. */
export const KINDS = {
  commits: { table: 'events', partition: '*', owner: 'game' },
  signingKey: { table: 'secrets', partition: 'signing-key', owner: 'deployment' },
  challengeSecrets: { table: 'secrets', partition: 'challenge#*', owner: 'challenge' },
  seriesSecrets: { table: 'secrets', partition: 'series#*', owner: 'series' },
  gameSecrets: { table: 'secrets', partition: '*', owner: 'game' },
  publicKeys: { table: 'records', partition: 'keys#all', owner: 'deployment' },
  notes: { table: 'records', partition: 'notes#*', owner: 'game' },
  results: { table: 'views', partition: 'results#*', owner: 'user' },
  traces: { table: 'records', partition: 'user#*', owner: 'user' },
  facts: { table: 'records', partition: 'challenge#*', owner: 'challenge' },
  seriesFacts: { table: 'records', partition: 'series#*', owner: 'series' },
  memberCodes: { table: 'records', partition: 'member-code#*', owner: 'code' },
  challengeCodes: { table: 'records', partition: 'code#*', owner: 'code' },
  places: { table: 'records', partition: 'places#*', owner: 'challenge', also: 'series' },
  names: { table: 'records', partition: 'names#*', owner: 'challenge', also: 'series' },
  sealedPages: { table: 'records', partition: 'sealed#*', owner: 'challenge' },
  finalStandings: { table: 'records', partition: 'ranked#*', owner: 'challenge' },
  rankMarks: { table: 'records', partition: 'rank-marks#*', owner: 'challenge' },
  unranked: { table: 'records', partition: 'unranked#*', owner: 'challenge' },
  hosts: { table: 'records', partition: 'hosts#*', owner: 'challenge', also: 'series' },
  roster: { table: 'records', partition: 'roster#*', owner: 'challenge' },
  bank: { table: 'records', partition: 'bank#*', owner: 'series' },
  memberUsers: { table: 'records', partition: 'member-users#*', owner: 'series' },
  members: { table: 'records', partition: 'members#*', owner: 'series' },
  seriesChallenges: { table: 'records', partition: 'set#*', owner: 'series' },
  accounts: { table: 'records', partition: 'accounts#all', owner: 'deployment' },
  stoppedKeys: { table: 'records', partition: 'stopped-keys#all', owner: 'deployment' },
  shares: { table: 'records', partition: 'share#*', owner: 'share' },
  lists: { table: 'records', partition: 'lists#*', owner: 'account' },
  listContents: { table: 'records', partition: 'list-contents#*', owner: 'account' },
  deletedLists: { table: 'records', partition: 'deleted-lists#*', owner: 'account' },
  hosted: { table: 'records', partition: 'hosted#*', owner: 'account' },
  addressKey: { table: 'records', partition: 'address-key#all', owner: 'deployment' },
  webhooks: { table: 'records', partition: 'webhooks#all', owner: 'deployment' },
  deliveries: { table: 'records', partition: 'owed#*', owner: 'webhook' },
  deadDeliveries: { table: 'records', partition: 'given-up#*', owner: 'webhook' },
  jobs: { table: 'records', partition: 'jobs#all', owner: 'deployment' },
  deadJobs: { table: 'records', partition: 'dead-jobs#all', owner: 'deployment' },
  closings: { table: 'records', partition: 'closings#all', owner: 'deployment' },
  joinCodes: { table: 'views', partition: 'code#*', owner: 'code' },
  watchers: { table: 'views', partition: 'game#*', owner: 'game', also: 'challenge' },
  watched: { table: 'views', partition: 'socket#*', owner: 'socket' },
  standings: { table: 'views', partition: 'standings#*', owner: 'challenge' },
  progress: { table: 'views', partition: 'progress#*', owner: 'challenge' },
  finishers: { table: 'views', partition: 'finishers#*', owner: 'challenge' },
  rooms: { table: 'views', partition: 'room#*', owner: 'challenge' },
  entryResults: { table: 'views', partition: 'entry-results#*', owner: 'challenge' },
  countedEntries: { table: 'views', partition: 'counted#*', owner: 'challenge', also: 'series' },
  addedUp: { table: 'views', partition: 'added-up#*', owner: 'series' },
  periods: { table: 'views', partition: 'periods#*', owner: 'series' },
  totals: { table: 'views', partition: 'totals#*', owner: 'series' },
  slots: { table: 'views', partition: 'slots#*', owner: 'series' },
  memberResults: { table: 'views', partition: 'marks#*', owner: 'series' },
  solvedIn: { table: 'views', partition: 'solved-in#*', owner: 'series' },
  counts: { table: 'views', partition: 'counts#*', owner: 'caller' },
} as const satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export function kindsOwnedBy(owner: OwnerKind): KindName[] {
  const kinds: Readonly<Record<KindName, Kind>> = KINDS;
  return keysOf(kinds).filter((kind) => kinds[kind].owner === owner || kinds[kind].also === owner);
}

export function partitionOf(kind: KindName, ownerId: string): Item {
  const { table, partition } = KINDS[kind];
  return {
    [table === 'events' || table === 'secrets' ? 'gameId' : 'pk']: { S: partition.replace('*', () => ownerId) },
  };
}

/** The key of an item in `records` or `views`. */
export function rowKey(kind: KindName, ownerId: string, key: string): Item {
  return { ...partitionOf(kind, ownerId), sk: { S: key } };
}

/** The first kind whose partition key an item of this table fits. */
export function kindOf(table: TableName, { gameId, pk }: Item): KindName | undefined {
  return keysOf(KINDS).find(
    (kind) => KINDS[kind].table === table && (pk ?? gameId)?.S?.startsWith(KINDS[kind].partition.replace('*', '')),
  );
}

/** The id of an item's owner. */
export function ownerIdOf(kind: KindName, item: Item): string {
  const { partition } = KINDS[kind];
  return (item.pk ?? item.gameId)?.S?.slice(partition.indexOf('*')).split('#')[0] ?? '';
}
