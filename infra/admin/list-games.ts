import pMap from 'p-map';
import { applyCommit } from '../../domain/model/evolve.ts';
import type { ModeName } from '../../domain/model/names.ts';
import type { GameState } from '../../domain/model/state.ts';
import type { Status } from '../../domain/model/view.ts';
import { namesIn } from '../../domain/results/names.ts';
import { nameKey } from '../../domain/text/plain.ts';
import { GAME_LOG, isTombstone } from '../../functions/adapters/dynamodb/game-log.ts';
import type { Item } from '../../functions/adapters/dynamodb/item.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { userHash } from '../../functions/games/users.ts';
import { type AdminTables, CONCURRENCY, itemCounts, storedItems, storesOf, UNHURRIED } from './tables.ts';

export interface GameSummary {
  readonly id: string;
  /** `deleting` is a delete that was interrupted. `damaged` is a log that cannot be folded. */
  readonly status: Status | 'deleting' | 'damaged';
  readonly mode: ModeName | null;
  readonly createdAt: string | null;
  readonly commits: number;
  /** Every name in its log: those who left, and those that were sent in joining a team, too. An entry has its entrant's, unless that was erased. */
  readonly players: readonly string[];
  /** The challenge that it is an entry of. */
  readonly challengeId: string | null;
}

export interface GameFilter {
  /** Epoch milliseconds, both included. */
  readonly since?: number;
  readonly until?: number;
  readonly mode?: string;
  readonly status?: string;
  /** Part of a name, in any case. */
  readonly player?: string | undefined;
  /** The operator's own id for somebody who has had a seat. */
  readonly user?: string;
}

/** Oldest first. */
export async function listGames(tables: AdminTables, filter: GameFilter): Promise<GameSummary[]> {
  const games = filter.user === undefined ? await everyGame(tables, filter) : await gamesOf(tables, filter.user);
  const others = games.filter((game) => matches(game, { ...filter, player: undefined }));
  return (await withEntrants(tables, others))
    .filter((game) => matches(game, filter))
    .sort((one, other) => (one.createdAt ?? '').localeCompare(other.createdAt ?? ''));
}

/** A game whose result is projected, and whose log is as long as that says, is not read, unless damage is what is looked for. */
async function everyGame(tables: AdminTables, { status }: GameFilter): Promise<GameSummary[]> {
  const counts = await itemCounts(tables);
  const projected = new Map<string, GameSummary>();
  for await (const {
    value: { result, names },
  } of storesOf(tables).rows('results').list(ALL, UNHURRIED)) {
    const { gameId: id, mode, createdAt, receipt, challengeId } = result;
    if (counts.get(id) === receipt.version && status !== 'damaged')
      projected.set(id, {
        id,
        status: 'ended',
        mode,
        createdAt,
        commits: receipt.version,
        players: names,
        challengeId,
      });
  }
  const summarize = async (id: string): Promise<GameSummary> =>
    projected.get(id) ?? summaryOf(id, await storedItems(tables, id));
  return pMap(counts.keys(), summarize, { concurrency: CONCURRENCY });
}

/** A user's trace is written before their seat is taken, so each is held to the game's notes and its log. */
async function gamesOf(tables: AdminTables, userId: string): Promise<GameSummary[]> {
  const { rows } = storesOf(tables);
  const traces = await rows('traces').take(userHash(userId), UNHURRIED);
  const ids = traces.flatMap(({ value }) => ('gameId' in value ? value.gameId : []));
  const summarize = async (id: string): Promise<GameSummary[]> => {
    const [items, notes] = await Promise.all([storedItems(tables, id), rows('notes').take(id, UNHURRIED)]);
    const hasSat = notes.some(
      ({ value: { users, join } }) =>
        users.some((user) => user.userId === userId) &&
        items.some(({ hash }) => join === undefined || hash?.S === join.hash),
    );
    return hasSat ? [summaryOf(id, items)] : [];
  };
  return (await pMap(ids, summarize, { concurrency: CONCURRENCY })).flat();
}

/** An entry's log names nobody, so that a name can be erased. Its challenge's roster has the name, a member's too. */
async function withEntrants(tables: AdminTables, games: readonly GameSummary[]): Promise<GameSummary[]> {
  const roster = storesOf(tables).rows('roster');
  const challenges = new Set(games.flatMap(({ challengeId }) => challengeId ?? []));
  const rosters = await pMap(challenges, (id) => roster.take(id, UNHURRIED), { concurrency: CONCURRENCY });
  const names = new Map(rosters.flat().map(({ value }) => [value.gameId, value.name]));
  return games.map((game) => {
    const name = names.get(game.id);
    return game.challengeId === null ? game : { ...game, players: name ? [name] : [] };
  });
}

export function summaryOf(id: string, items: readonly Item[]): GameSummary {
  const commits = items.filter((item) => !isTombstone(item));
  const players = new Set<string>();
  let state: GameState | null = null;
  let createdAt: string | null = null;
  let status: GameSummary['status'] = 'damaged';
  try {
    for (const item of commits) {
      const { commit } = GAME_LOG.read(item);
      state = applyCommit(state, commit);
      createdAt ??= state.at;
      for (const name of namesIn([commit])) players.add(name);
    }
    if (state?.version === commits.length) status = state.status;
  } catch {
    // One damaged game must not hide the rest. `admin verify` says what is wrong with it.
  }
  if (commits.length < items.length) status = 'deleting';
  return {
    id,
    status,
    mode: state?.mode ?? null,
    createdAt,
    commits: commits.length,
    players: [...players],
    challengeId: state?.entry?.challengeId ?? null,
  };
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
