import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Commit, Frame } from '../../../domain/model/commit.ts';
import { applyCommit } from '../../../domain/model/evolve.ts';
import type { GameState } from '../../../domain/model/state.ts';
import {
  CHECKPOINT_EVERY,
  checkpointOf,
  entryOf,
  type Fingerprint,
  itemOf,
  type LogEntry,
  TOMBSTONE_VERSION,
  versionOf,
} from './log-item.ts';
import { type Item, putIf, query, type Table } from './table.ts';

const GAMES_REMEMBERED = 500;

/** A game at one version, with the entries that led up to it: the newest 16, oldest first. */
export interface LoadedGame extends Frame {
  readonly recent: readonly LogEntry[];
}

/** The events table. Reading costs the same at any length, and nothing here can change a commit. */
export class GameLog {
  readonly #table: Table;
  readonly #seen = new LRUCache<string, LoadedGame>({ max: GAMES_REMEMBERED });

  constructor(table: Table) {
    this.#table = table;
  }

  /** The game as it is now, or null if there is none. It always asks the database, so a deleted game stays gone. */
  async load(gameId: string, signal: AbortSignal): Promise<LoadedGame | null> {
    const seen = this.#seen.get(gameId);
    const loaded = await this.#foldNewest(gameId, TOMBSTONE_VERSION, signal, seen);
    if (loaded !== null) {
      this.#seen.set(gameId, loaded);
      return loaded;
    }
    this.#seen.delete(gameId);
    // What this container remembered is gone. The table may have been restored to an earlier time.
    return seen === undefined ? null : this.load(gameId, signal);
  }

  /** The loaded game as it was at a version, or null if it has no such version. */
  async rewind(game: LoadedGame, version: number, signal: AbortSignal): Promise<Frame | null> {
    if (version >= game.state.version) return version === game.state.version ? game : null;
    return this.#foldNewest(game.state.id, version, signal);
  }

  /** The loaded game's entries from one version to another, both included. */
  async entries(game: LoadedGame, from: number, to: number, signal: AbortSignal): Promise<LogEntry[]> {
    const last = Math.min(to, game.state.version);
    if (from > game.state.version - game.recent.length) {
      return game.recent.filter(({ commit }) => commit.version >= from && commit.version <= last);
    }
    return this.#read(game.state.id, from, last, signal);
  }

  /**
   * Appends with one conditional put. False means that another command took this version first. The commit is not
   * remembered until it has been read back: a put that outlived its game's deletion would bring the game back.
   */
  async append(frame: Frame, fingerprint: Fingerprint | null, signal: AbortSignal): Promise<boolean> {
    const { gameId, version } = frame.commit;
    const entry = { commit: frame.commit, attempt: randomBytes(9).toString('base64url'), fingerprint };
    const put = { Item: itemOf(entry, frame.state), ConditionExpression: 'attribute_not_exists(gameId)' };
    if (await putIf(this.#table, put, signal)) return true;
    // The SDK resends a put whose reply was lost, and the put then fails against itself.
    const [winner] = await this.#read(gameId, version, version, signal);
    return winner?.attempt === entry.attempt;
  }

  async #read(gameId: string, from: number, to: number, signal: AbortSignal): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for await (const item of query(this.#table, between(gameId, from, to), signal)) entries.push(entryOf(item));
    return entries;
  }

  /**
   * Walks back from the newest item at or before `upTo` until it has a state to fold from: the one that this
   * container saw, a checkpoint, or the start. A tombstone or a gap means a game that is deleted, or being deleted.
   */
  async #foldNewest(gameId: string, upTo: number, signal: AbortSignal, seen?: LoadedGame): Promise<LoadedGame | null> {
    const range = between(gameId, seen?.state.version ?? 1, upTo);
    const entries: LogEntry[] = [];
    let checkpoint: GameState | null = null;
    for await (const item of query(
      this.#table,
      { ...range, ScanIndexForward: false, Limit: CHECKPOINT_EVERY },
      signal,
    )) {
      const version = versionOf(item);
      const expected = entries[0] ? entries[0].commit.version - 1 : version;
      if (version === TOMBSTONE_VERSION || version !== expected) return null;
      if (version === seen?.state.version) {
        return item.hash?.S === seen.state.hash ? fold(seen.state, [...seen.recent, ...entries]) : null;
      }
      entries.unshift(entryOf(item));
      checkpoint ??= checkpointOf(item);
      if (version === 1 || (checkpoint !== null && entries.length >= CHECKPOINT_EVERY))
        return fold(checkpoint, entries);
    }
    return null;
  }
}

function between(
  gameId: string,
  from: number,
  to: number,
): { KeyConditionExpression: string; ExpressionAttributeValues: Item } {
  return {
    KeyConditionExpression: 'gameId = :id AND version BETWEEN :from AND :to',
    ExpressionAttributeValues: { ':id': { S: gameId }, ':from': { N: String(from) }, ':to': { N: String(to) } },
  };
}

function fold(base: GameState | null, entries: readonly LogEntry[]): LoadedGame | null {
  const commits: Commit[] = entries.map(({ commit }) => commit);
  const state = commits.filter(({ version }) => version > (base?.version ?? 0)).reduce(applyCommit, base);
  const commit = commits.at(-1);
  return state && commit ? { state, commit, recent: entries.slice(-CHECKPOINT_EVERY) } : null;
}
