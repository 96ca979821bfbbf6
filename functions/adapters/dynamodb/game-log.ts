import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Commit, Frame, Receipt } from '../../../domain/model/commit.ts';
import { applyCommit } from '../../../domain/model/evolve.ts';
import { receiptClaim } from '../../../domain/model/signed.ts';
import {
  CHECKPOINT_EVERY,
  type Checkpoint,
  checkpointOf,
  entryOf,
  type Fingerprint,
  itemOf,
  joinKeysWith,
  type LogEntry,
  receiptFor,
  TOMBSTONE_VERSION,
  versionOf,
} from './log-item.ts';
import type { Signer } from './signing-key.ts';
import { hasExpired, type Item, putIf, query, type Table } from './table.ts';

const GAMES_REMEMBERED = 500;

/** A game at one version, with the entries that led up to it: the newest 16, oldest first. */
export interface LoadedGame extends Checkpoint, LogEntry {
  readonly recent: readonly LogEntry[];
}

/** What is stored beside a commit. */
export interface Beside {
  readonly fingerprint?: Fingerprint | null;
  readonly signer?: Signer | null;
  /** The game that the commit follows, or for a first commit its expiry alone. */
  readonly follows?: Partial<Pick<LoadedGame, 'expires' | 'joinKeys'>>;
}

export function receiptOfGame(game: LoadedGame): Receipt {
  return receiptFor(game, game.state.root);
}

/** The events table. Reading costs the same at any length, and nothing here can change a commit. */
export class GameLog {
  readonly #table: Table;
  readonly #seen = new LRUCache<string, LoadedGame>({ max: GAMES_REMEMBERED });

  constructor(table: Table) {
    this.#table = table;
  }

  /** The game as it is now, or null if there is none or it has expired. It always asks the database, so a deleted game stays gone. */
  async load(gameId: string, signal: AbortSignal): Promise<LoadedGame | null> {
    const seen = this.#seen.get(gameId);
    const loaded = await this.#foldNewest(gameId, null, signal, seen);
    if (loaded !== null && !hasExpired(loaded.expires)) {
      this.#seen.set(gameId, loaded);
      return loaded;
    }
    this.#seen.delete(gameId);
    // What this container remembered is gone. The table may have been restored to an earlier time.
    return seen === undefined ? null : this.load(gameId, signal);
  }

  /** The loaded game as it was at a version, or null if it has no such version. */
  async rewind(game: LoadedGame, version: number, signal: AbortSignal): Promise<LoadedGame | null> {
    if (version >= game.state.version) return version === game.state.version ? game : null;
    return this.#foldNewest(game.state.id, version, signal);
  }

  /** The loaded game's entries from one version to another, both included. */
  async entries(game: LoadedGame, from: number, to: number, signal: AbortSignal): Promise<LogEntry[]> {
    const last = Math.min(to, game.state.version);
    if (from > last) return [];
    if (from > game.state.version - game.recent.length) {
      return game.recent.filter(({ commit }) => commit.version >= from && commit.version <= last);
    }
    return this.#read(game.state.id, from, last, signal);
  }

  /** The loaded game's whole log. */
  async commits(game: LoadedGame, signal: AbortSignal): Promise<Commit[]> {
    return (await this.entries(game, 1, game.state.version, signal)).map(({ commit }) => commit);
  }

  /**
   * Appends with one conditional put, and returns the commit's receipt. Null means that another command took this
   * version first, and the signature is then dropped. The commit is not remembered until it has been read back: a put
   * that outlived its game's deletion would bring the game back.
   */
  async append(
    { commit, state }: Frame,
    { fingerprint = null, signer, follows }: Beside,
    signal: AbortSignal,
  ): Promise<Receipt | null> {
    const { gameId, version } = commit;
    const signed = signer ? `${signer.kid}.${signer.sign('fairwheel-receipt', receiptClaim(state))}` : undefined;
    const entry = {
      commit,
      attempt: randomBytes(9).toString('base64url'),
      fingerprint,
      signed,
      expires: follows?.expires,
    };
    const Item = itemOf(entry, { state, joinKeys: joinKeysWith(follows?.joinKeys ?? {}, entry) });
    const isStored =
      (await putIf(this.#table, { Item, ConditionExpression: 'attribute_not_exists(gameId)' }, signal)) ||
      // The SDK resends a put whose reply was lost, and the put then fails against itself.
      (await this.#read(gameId, version, version, signal))[0]?.attempt === entry.attempt;
    return isStored ? receiptFor(entry, state.root) : null;
  }

  async #read(gameId: string, from: number, to: number, signal: AbortSignal): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for await (const item of query(this.#table, between(gameId, from, to), signal)) entries.push(entryOf(item));
    return entries;
  }

  /**
   * Walks back from the newest item, or from the one at `upTo`, until it has a state to fold from: the one that this
   * container saw, a checkpoint, or the start. A tombstone or a gap means a game that is deleted, or being deleted.
   */
  async #foldNewest(
    gameId: string,
    upTo: number | null,
    signal: AbortSignal,
    seen?: LoadedGame,
  ): Promise<LoadedGame | null> {
    const range = between(gameId, seen?.state.version ?? 1, upTo);
    const entries: LogEntry[] = [];
    let checkpoint: Checkpoint | null = null;
    for await (const item of query(
      this.#table,
      { ...range, ScanIndexForward: false, Limit: CHECKPOINT_EVERY },
      signal,
    )) {
      const version = versionOf(item);
      const expected = entries[0] ? entries[0].commit.version - 1 : version;
      if (version === TOMBSTONE_VERSION || version !== expected) return null;
      if (version === seen?.state.version) {
        return item.hash?.S === seen.state.hash ? fold(seen, [...seen.recent, ...entries]) : null;
      }
      entries.unshift(entryOf(item));
      checkpoint ??= checkpointOf(item);
      if (version === 1 || (checkpoint !== null && entries.length >= CHECKPOINT_EVERY))
        return fold(checkpoint, entries);
    }
    return null;
  }
}

/** With no `to`, up to the newest item, which may be a tombstone. */
function between(
  gameId: string,
  from: number,
  to: number | null,
): { KeyConditionExpression: string; ExpressionAttributeValues: Item } {
  return {
    KeyConditionExpression: `gameId = :id AND version ${to === null ? '>= :from' : 'BETWEEN :from AND :to'}`,
    ExpressionAttributeValues: {
      ':id': { S: gameId },
      ':from': { N: String(from) },
      ...(to !== null && { ':to': { N: String(to) } }),
    },
  };
}

function fold(base: Checkpoint | null, entries: readonly LogEntry[]): LoadedGame | null {
  const fresh = entries.filter(({ commit }) => commit.version > (base?.state.version ?? 0));
  const state = fresh.map(({ commit }) => commit).reduce(applyCommit, base?.state ?? null);
  const joinKeys = fresh.reduce(joinKeysWith, base?.joinKeys ?? {});
  const newest = entries.at(-1);
  return state && newest ? { ...newest, state, joinKeys, recent: entries.slice(-CHECKPOINT_EVERY) } : null;
}
