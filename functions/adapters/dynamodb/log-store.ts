// A log of any kind: a game's commits, or a challenge's facts. Reading costs the same at any length.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import QuickLRU from 'quick-lru';
import type { Head, Link } from '../../../domain/model/chain.ts';
import { expiring, expiryOf, hasExpired, type Item, keyRange, type Owner, storedJson } from './item.ts';
import { putIf, query, type Table } from './table.ts';

export const CHECKPOINT_EVERY = 16;
/** An item holds 400 KB. A challenge that has removed many thousands goes without new checkpoints, and loads more slowly. */
const LONGEST_CHECKPOINT = 300_000;
const LOGS_REMEMBERED = 500;
/** Only the newest remembered item is checked, and an older one may have been signed again. */
const LOG_REMEMBERED_MS = 5 * 60_000;

/** Digests by which a repeated request is recognised. They are outside the hash, and never served. */
export interface Fingerprint {
  /** Of the idempotency key. */
  readonly key: string;
  /** Of the caller and the request. */
  readonly request: string;
}

/** One item of a log. Each kind of log adds what it keeps beside a commit. */
export interface Logged<Commit extends Link = Link> {
  readonly commit: Commit;
  readonly fingerprint: Fingerprint | null;
}

/** How one kind of log is stored and folded. What it stored must open for ever, so attributes are only ever added. */
export interface LogFormat<State, Stored extends Logged> {
  /** The partition key comes first. */
  keyOf(id: string, version: number): Item;
  versionOf(item: Item): number;
  /** The version of the item that hides a log while it is being deleted. It sorts after every commit. */
  readonly tombstone: number;
  write(stored: Stored): Item;
  read(item: Item): Stored;
  apply(state: State | null, stored: Stored): State;
  /** A checkpoint is only a cache: one folded by another version of `apply` is passed over. */
  readonly reducer: number;
  /** Whether the request is to be known again however late it is resent, and not only for the next 15 commits. */
  keepsKey(stored: Stored): boolean;
}

interface Checkpoint<State> {
  readonly state: State;
  /** The version that each kept idempotency key appended. */
  readonly keys: Readonly<Record<string, number>>;
}

/** A log at one version: that version's item, the state that it leaves, and the newest 16 items, oldest first. */
export type Loaded<State, Stored> = Stored & Checkpoint<State> & Owner & { readonly recent: readonly Stored[] };

/** What a commit is appended to: a loaded log, or for a first commit its id and expiry alone. */
interface Tail<Stored> extends Owner {
  readonly keys?: Checkpoint<unknown>['keys'];
  readonly recent?: readonly Stored[];
}

export function itemOf<State, Stored extends Logged>(
  format: LogFormat<State, Stored>,
  { id, expires }: Owner,
  stored: Stored,
  { state, keys }: Checkpoint<State>,
): Item {
  const [checkpoint, joins] =
    stored.commit.version % CHECKPOINT_EVERY === 0 ? [state, keys].map((part) => JSON.stringify(part)) : [];
  return {
    ...format.keyOf(id, stored.commit.version),
    ...format.write(stored),
    // Random for each put, so that a put that was resent knows itself.
    attempt: { S: randomBytes(9).toString('base64url') },
    ...expiring(expires),
    ...(checkpoint &&
      joins &&
      checkpoint.length + joins.length < LONGEST_CHECKPOINT && {
        checkpoint: { S: checkpoint },
        // Every kept key, whatever its command.
        joins: { S: joins },
        reducer: { N: String(format.reducer) },
      }),
  };
}

/** Nothing here can change a commit. */
export class LogStore<State extends Head, Stored extends Logged> {
  readonly #table: Table;
  readonly #format: LogFormat<State, Stored>;
  readonly #seen = new QuickLRU<string, Loaded<State, Stored>>({ maxSize: LOGS_REMEMBERED });

  constructor(table: Table, format: LogFormat<State, Stored>) {
    this.#table = table;
    this.#format = format;
  }

  /** The log as it is now, or null if there is none or it has expired. It always asks the database, so a deleted log stays gone. */
  async load(id: string, signal: AbortSignal): Promise<Loaded<State, Stored> | null> {
    const seen = this.#seen.get(id);
    const maxAge = this.#seen.expiresIn(id) ?? LOG_REMEMBERED_MS;
    const loaded = await this.#foldNewest(id, null, signal, seen);
    if (loaded !== null && !hasExpired(loaded.expires)) {
      this.#seen.set(id, loaded, { maxAge });
      return loaded;
    }
    this.#seen.delete(id);
    // What this container remembered is gone. The table may have been restored to an earlier time.
    return seen === undefined ? null : this.load(id, signal);
  }

  /** The loaded log as it was at a version, or null if it has no such version. */
  async rewind(
    log: Loaded<State, Stored>,
    version: number,
    signal: AbortSignal,
  ): Promise<Loaded<State, Stored> | null> {
    if (version >= log.state.version) return version === log.state.version ? log : null;
    return this.#foldNewest(log.id, version, signal);
  }

  /** The loaded log's items from one version to another, both included. */
  async between(log: Loaded<State, Stored>, from: number, to: number, signal: AbortSignal): Promise<Stored[]> {
    const last = Math.min(to, log.state.version);
    if (from > last) return [];
    if (from > log.state.version - log.recent.length)
      return log.recent.filter(({ commit }) => commit.version >= from && commit.version <= last);
    return (await this.#items(log.id, from, last, signal)).map(this.#format.read);
  }

  /** The whole of the loaded log. */
  async commits(log: Loaded<State, Stored>, signal: AbortSignal): Promise<Stored['commit'][]> {
    return (await this.between(log, 1, log.state.version, signal)).map(({ commit }) => commit);
  }

  /**
   * Appends with one conditional put, and returns the log that it leaves. Null means that another command took this
   * version first. The commit is not remembered until it has been read back: a put that outlived its log's deletion
   * would bring the log back.
   */
  async append(
    to: Tail<Stored>,
    stored: Stored,
    state: State,
    signal: AbortSignal,
  ): Promise<Loaded<State, Stored> | null> {
    const { id, expires, recent = [] } = to;
    const { version } = state;
    const keys = this.#keysWith(to.keys ?? {}, stored);
    const Item = itemOf(this.#format, to, stored, { state, keys });
    const ConditionExpression = `attribute_not_exists(${Object.keys(Item)[0]})`;
    const isStored =
      (await putIf(this.#table, { Item, ConditionExpression }, signal)) ||
      // The SDK resends a put whose reply was lost, and the put then fails against itself.
      (await this.#items(id, version, version, signal))[0]?.attempt?.S === Item.attempt?.S;
    return isStored
      ? { ...stored, id, expires, state, keys, recent: [...recent, stored].slice(-CHECKPOINT_EVERY) }
      : null;
  }

  async #items(id: string, from: number, to: number, signal: AbortSignal): Promise<Item[]> {
    const range = keyRange(this.#format.keyOf(id, from), this.#format.keyOf(id, to));
    const items: Item[] = [];
    for await (const item of query(this.#table, range, signal)) items.push(item);
    return items;
  }

  /**
   * Walks back from the newest item, or from the one at `upTo`, until it has a state to fold from: the one that this
   * container saw, a checkpoint, or the start. A tombstone or a gap means a log that is deleted, or being deleted.
   */
  async #foldNewest(
    id: string,
    upTo: number | null,
    signal: AbortSignal,
    seen?: Loaded<State, Stored>,
  ): Promise<Loaded<State, Stored> | null> {
    const { keyOf, versionOf, tombstone, read, reducer } = this.#format;
    const range = keyRange(keyOf(id, seen?.state.version ?? 1), upTo === null ? undefined : keyOf(id, upTo));
    const found: Stored[] = [];
    let checkpoint: Checkpoint<State> | null = null;
    for await (const item of query(
      this.#table,
      { ...range, ScanIndexForward: false, Limit: CHECKPOINT_EVERY },
      signal,
    )) {
      const version = versionOf(item);
      if (version === tombstone || version !== (found[0]?.commit.version ?? version + 1) - 1) return null;
      const stored = read(item);
      const owner = { id, expires: expiryOf(item) };
      // It is compared whole, since it may have been signed again.
      if (version === seen?.state.version)
        return isDeepStrictEqual(stored, seen.recent.at(-1))
          ? this.#fold(owner, seen, [...seen.recent, ...found])
          : null;
      found.unshift(stored);
      if (item.checkpoint && Number(item.reducer?.N) === reducer)
        checkpoint ??= { state: storedJson(item, 'checkpoint'), keys: storedJson(item, 'joins') };
      if (version === 1 || (checkpoint !== null && found.length >= CHECKPOINT_EVERY))
        return this.#fold(owner, checkpoint, found);
    }
    return null;
  }

  #fold(owner: Owner, base: Checkpoint<State> | null, found: readonly Stored[]): Loaded<State, Stored> | null {
    const fresh = found.filter(({ commit }) => commit.version > (base?.state.version ?? 0));
    const state = fresh.reduce(this.#format.apply, base?.state ?? null);
    const keys = fresh.reduce((kept, stored) => this.#keysWith(kept, stored), base?.keys ?? {});
    const newest = found.at(-1);
    return state && newest ? { ...newest, ...owner, state, keys, recent: found.slice(-CHECKPOINT_EVERY) } : null;
  }

  #keysWith(keys: Checkpoint<State>['keys'], stored: Stored): Checkpoint<State>['keys'] {
    const { commit, fingerprint } = stored;
    return fingerprint && this.#format.keepsKey(stored) ? { ...keys, [fingerprint.key]: commit.version } : keys;
  }
}
