// What a backup holds, in a file or in tables. A file stores these very shapes, and every later release must open it.
import * as v from 'valibot';
import { type Item, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { kindOf, ownerIdOf } from '../../functions/adapters/dynamodb/kinds.ts';

const itemSchema = v.record(
  v.string(),
  v.union([v.strictObject({ S: v.string() }), v.strictObject({ N: v.string() })]),
);
const item = v.custom<Item>((each) => v.is(itemSchema, each));
const items = v.array(item);

/** A log, oldest first, with its items in the tables `secrets` and `records`. */
const saved = { id: v.string(), log: items, secrets: items, records: items };

/** An entry names its challenge, and follows it. One that was only half made has no log. */
export const gameSchema = v.object({ type: v.literal('game'), ...saved, challengeId: v.optional(v.string()) });
export const challengeSchema = v.object({ type: v.literal('challenge'), ...saved, seriesId: v.optional(v.string()) });
/** It follows its challenges, which name it. */
export const seriesSchema = v.object({ type: v.literal('series'), ...saved });
/** Its own row, and one for each challenge that it hosts. Its lists follow it. */
export const accountSchema = v.object({ type: v.literal('account'), id: v.string(), row: item, hosted: items });
/** Its head names its share, which is all that the share's own row says. */
export const listSchema = v.object({
  type: v.literal('list'),
  id: v.string(),
  accountId: v.string(),
  head: item,
  content: item,
});
/** The last so many lines do not count: they changed, or were deleted, while they were being read. */
export const withdrawalSchema = v.object({ type: v.literal('withdrawal'), count: v.number() });
/** The signing key; and the public keys, and the webhooks with what they are owed. */
export const deploymentSchema = v.object({ type: v.literal('deployment'), secrets: items, records: items });

export type SavedGame = v.InferOutput<typeof gameSchema>;
export type SavedChallenge = v.InferOutput<typeof challengeSchema>;
export type SavedSeries = v.InferOutput<typeof seriesSchema>;
export type SavedAccount = v.InferOutput<typeof accountSchema>;
export type SavedList = v.InferOutput<typeof listSchema>;
export type SavedLog = SavedGame | SavedChallenge | SavedSeries;
export type Saved = SavedLog | SavedAccount | SavedList;
export type Withdrawal = v.InferOutput<typeof withdrawalSchema>;
export type SavedDeployment = v.InferOutput<typeof deploymentSchema>;

export const PLURALS = {
  game: 'games',
  challenge: 'challenges',
  series: 'series',
  account: 'accounts',
  list: 'lists',
} as const;

/** A backup that has been checked, and has every id that was asked of it. */
export interface Backup {
  readonly deployment: SavedDeployment;
  /** Those that were asked for, or all. A challenge is followed by its entries, and an account by its lists. A series follows its challenges. */
  saved(): AsyncIterable<Saved>;
}

/** Why something was left as it is. `admin restore` has the words for each. */
export type Obstacle = 'differs' | 'deleting' | 'alone' | 'seriesless' | 'ownerless' | 'full' | 'lets-in';

export interface Restored extends Pick<Saved, 'type' | 'id'> {
  /** How many items were put back. */
  readonly items: number;
  readonly obstacle?: Obstacle;
  readonly challengeId?: string;
  /** An account's name, or a list's title. */
  readonly name?: string;
  /** Of an account that was missing: whether it came back disabled. */
  readonly key?: 'works' | 'stopped';
}

/** The id of the challenge or the account that it follows, and comes back with. */
export function parentOf(saved: Saved): string | undefined {
  return saved.type === 'game' ? saved.challengeId : saved.type === 'list' ? saved.accountId : undefined;
}

/** An account picks its lists' ids, so a backup knows a list by both. */
export function listIdOf(accountId: string, listId: string): string {
  return `${accountId}/${listId}`;
}

export function partsOfListId(id: string): [accountId: string, listId: string] | null {
  const [, accountId, listId] = /^(\w+)\/([\w-]+)$/.exec(id) ?? [];
  return accountId && listId ? [accountId, listId] : null;
}

export function notInBackup(id: string): Error {
  return new Error(`The backup has no game ${id}, and no challenge, series, account, list or webhook with that id.`);
}

/** The id of the webhook that one of a deployment's records belongs to. Null for a public key. */
export function webhookOf(item: Item): string | null {
  const kind = kindOf('records', item);
  if (kind === undefined || kind === 'publicKeys') return null;
  return kind === 'webhooks' ? textOf(item, 'sk') : ownerIdOf(kind, item);
}
