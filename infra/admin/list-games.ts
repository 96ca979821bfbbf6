import pMap from 'p-map';
import { applyCommit } from '../../domain/model/evolve.ts';
import type { ModeName } from '../../domain/model/names.ts';
import type { GameState } from '../../domain/model/state.ts';
import type { Status } from '../../domain/model/view.ts';
import { nameKey } from '../../domain/text/plain.ts';
import { entryOf, isTombstone } from '../../functions/adapters/dynamodb/log-item.ts';
import type { Item } from '../../functions/adapters/dynamodb/table.ts';
import { type AdminTables, CONCURRENCY, gameIds, storedItems } from './tables.ts';

export interface GameSummary {
  readonly id: string;
  /** `deleting` is a delete that was interrupted. `damaged` is a log that cannot be folded. */
  readonly status: Status | 'deleting' | 'damaged';
  readonly mode: ModeName | null;
  readonly createdAt: string | null;
  readonly commits: number;
  /** Everybody who ever had a seat, those who left included. */
  readonly players: readonly string[];
}

export interface GameFilter {
  /** Epoch milliseconds, both included. */
  readonly since?: number;
  readonly until?: number;
  readonly mode?: string;
  readonly status?: string;
  /** Part of a name, in any case. */
  readonly player?: string;
}

/** Oldest first. */
export async function listGames(tables: AdminTables, filter: GameFilter): Promise<GameSummary[]> {
  const summarize = async (id: string): Promise<GameSummary> => summaryOf(id, await storedItems(tables, id));
  const games = await pMap(await gameIds(tables), summarize, { concurrency: CONCURRENCY });
  return games
    .filter((game) => matches(game, filter))
    .sort((one, other) => (one.createdAt ?? '').localeCompare(other.createdAt ?? ''));
}

export function summaryOf(id: string, items: readonly Item[]): GameSummary {
  const commits = items.filter((item) => !isTombstone(item));
  const players = new Set<string>();
  let state: GameState | null = null;
  let createdAt: string | null = null;
  let status: GameSummary['status'] = 'damaged';
  try {
    for (const item of commits) {
      state = applyCommit(state, entryOf(item).commit);
      createdAt ??= state.at;
      for (const { name } of state.players) players.add(name);
    }
    if (state?.version === commits.length) status = state.status;
  } catch {
    // One damaged game must not hide the rest. `admin verify` says what is wrong with it.
  }
  if (commits.length < items.length) status = 'deleting';
  return { id, status, mode: state?.mode ?? null, createdAt, commits: commits.length, players: [...players] };
}

function matches(game: GameSummary, { since, until, mode, status, player }: GameFilter): boolean {
  const created = Date.parse(game.createdAt ?? '');
  return (
    (since === undefined || created >= since) &&
    (until === undefined || created <= until) &&
    (mode === undefined || game.mode === mode) &&
    (status === undefined || game.status === status) &&
    (player === undefined || game.players.some((name) => nameKey(name).includes(nameKey(player))))
  );
}
