// Puts back what the live tables lack of a backup. It never overwrites, and a log is written after all that it needs,
// so it is safe beside running games, and can be interrupted and run again.
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { GAME_LOG } from '../../functions/adapters/dynamodb/game-log.ts';
import { expiryOf, hasExpired, type Item, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import { getItem } from '../../functions/adapters/dynamodb/table.ts';
import {
  type Backup,
  type Obstacle,
  parentOf,
  type Restored,
  type SavedChallenge,
  type SavedGame,
  type SavedLog,
} from './backup.ts';
import { folded } from './folded.ts';
import { putMissing } from './put-missing.ts';
import { entriesOf } from './read-logs.ts';
import { type Compared, compareAccount, restoreAccount, restoreList } from './restore-accounts.ts';
import { type RestoredDeployment, restoreKeys, restoreWebhooks } from './restore-deployment.ts';
import { restoreHosts } from './restore-hosts.ts';
import { rowsDiffer, rowsToRestore } from './restore-rows.ts';
import { keepExpiring, listQuietly, resumeChallenge, resumeGame } from './resume.ts';
import { resumeSeries } from './resume-series.ts';
import { isBeingDeleted } from './series-log.ts';
import { itemsAt } from './source.ts';
import { type AdminTables, CONCURRENCY, itemsOf, storesOf, tableOf, UNHURRIED } from './tables.ts';

const LOGS = {
  game: { kind: 'commits', table: 'events', format: GAME_LOG },
  challenge: { kind: 'facts', table: 'records', format: CHALLENGE_LOG },
  series: { kind: 'seriesFacts', table: 'records', format: SERIES_LOG },
} as const;

/** `ids` are those that the backup was asked for. */
export async function restore(
  backup: Backup,
  live: AdminTables,
  ids: readonly string[],
  report: (restored: Restored) => void,
): Promise<RestoredDeployment> {
  const keys = await restoreKeys(backup.deployment, live);
  const games: SavedGame[] = [];
  /** The challenge whose entries are being read. It comes back after them, or closing would make them afresh. */
  let waiting: { readonly challenge: SavedChallenge; readonly obstacle: Obstacle | null } | null = null;
  /** The account whose lists are being read. It too comes back after them. */
  let owner: Compared | null = null;

  const restoreGames = (): Promise<unknown> =>
    pMap(games.splice(0), async (game) => {
      const { type, id, challengeId } = game;
      if (!waiting && challengeId && (await itemsOf(live, 'facts', challengeId)).length === 0)
        return report({ type, id, items: 0, obstacle: 'alone', challengeId });
      const restored = await restoreOne(live, game);
      if (!waiting && !restored.obstacle) await resumeGame(live, game.id);
      if (game.log.length > 0) report(restored);
    });
  async function restoreWaiting(): Promise<void> {
    await restoreGames();
    if (owner) report(await restoreAccount(live, owner));
    owner = null;
    if (waiting === null) return;
    const { challenge, obstacle } = waiting;
    const restored = obstacle
      ? { type: challenge.type, id: challenge.id, items: 0, obstacle }
      : await restoreOne(live, challenge);
    if (!restored.obstacle) {
      await pMap(entriesOf(challenge), (id) => resumeGame(live, id), { concurrency: CONCURRENCY });
      await resumeChallenge(live, challenge.id);
    }
    report(restored);
    waiting = null;
  }

  for await (const saved of backup.saved()) {
    const parent = waiting?.challenge ?? owner?.saved;
    if (parent ? parentOf(saved) !== parent.id : saved.type !== 'game') await restoreWaiting();
    if (saved.type === 'account') owner = await compareAccount(live, saved);
    else if (saved.type === 'list') {
      if (owner?.ours?.keyHash !== null) report(await restoreList(live, saved, owner));
    } else if ([...saved.log, ...saved.records].every((item) => hasExpired(expiryOf(item)))) continue;
    else if (saved.type === 'series') {
      const restored = await restoreOne(live, saved);
      if (!restored.obstacle) await resumeSeries(live, saved.id);
      report(restored);
    } else if (saved.type === 'challenge') {
      const lacking = (await seriesObstacle(live, saved, ids)) ?? (await lackOf(live, saved));
      waiting = { challenge: saved, obstacle: Array.isArray(lacking) ? null : lacking };
      if (!waiting.obstacle) await listInSeries(live, saved);
    } else if (!waiting?.obstacle && games.push(saved) === CONCURRENCY) await restoreGames();
  }
  await restoreWaiting();
  const webhooks = await restoreWebhooks(backup.deployment, live, ids);
  return { ...keys, ...webhooks, items: keys.items + webhooks.items };
}

/** A series' challenge comes back only with its series, or to one that is there. */
async function seriesObstacle(
  live: AdminTables,
  { seriesId }: SavedChallenge,
  ids: readonly string[],
): Promise<Obstacle | null> {
  if (seriesId === undefined) return null;
  const { keyOf, tombstone } = SERIES_LOG;
  const ends = await itemsAt(live, 'records', [keyOf(seriesId, 1), keyOf(seriesId, tombstone)]);
  if (isBeingDeleted(ends)) return 'deleting';
  return ends.length > 0 || ids.length === 0 || ids.includes(seriesId) ? null : 'seriesless';
}

/** So that deleting the series finds the challenge, even if the series itself turns out to differ. */
async function listInSeries(live: AdminTables, { id, seriesId, log }: SavedChallenge): Promise<void> {
  const challenge = folded(CHALLENGE_LOG, id, log.slice(0, 1));
  const number = challenge?.state.terms.number;
  if (seriesId && number)
    await storesOf(live)
      .rows('seriesChallenges')
      .swap({ id: seriesId, expires: challenge.expires }, id, null, number, UNHURRIED);
}

async function restoreOne(live: AdminTables, saved: SavedLog): Promise<Restored> {
  const { type, id } = saved;
  const lacking = await lackOf(live, saved);
  if (!Array.isArray(lacking)) return { type, id, items: 0, obstacle: lacking };
  await keepExpiring(live, saved);
  let items = 0;
  for (const rows of await rowsToRestore(live, saved, lacking.length === 0))
    items += await putMissing(live, 'records', rows);
  items += await putMissing(live, 'secrets', saved.secrets);
  if (saved.type === 'game' && lacking.length > 0) await listQuietly(live, saved);
  // Newest first, so that no move or timer can take a version that is still to come back.
  for (const item of lacking.toReversed()) items += await putMissing(live, LOGS[type].table, [item]);
  if (saved.type !== 'game') items += await restoreHosts(live, saved);
  return { type, id, items };
}

/** The items of a saved log that the live one lacks, if it is the same log. */
async function lackOf(live: AdminTables, saved: SavedLog): Promise<Item[] | Obstacle> {
  const { type, id, log, secrets } = saved;
  const { kind, format } = LOGS[type];
  const present = new Map((await itemsOf(live, kind, id)).map((item) => [format.versionOf(item), item]));
  if (present.has(format.tombstone)) return 'deleting';
  for (const item of secrets) {
    const own = await getItem(tableOf(live, 'secrets'), { gameId: { S: textOf(item, 'gameId') } }, UNHURRIED);
    if (own && own.secrets?.S !== item.secrets?.S) return 'differs';
  }
  // What is kept beside a commit may differ, as its signature does once it has been signed again.
  const isSame = (one: Item, other = one): boolean =>
    isDeepStrictEqual(one, other) || isDeepStrictEqual(format.read(one).commit, format.read(other).commit);
  try {
    if (!log.every((item) => isSame(item, present.get(format.versionOf(item))))) return 'differs';
  } catch {
    return 'differs';
  }
  if (await rowsDiffer(live, saved, [...present.values()])) return 'differs';
  return log.filter((item) => !present.has(format.versionOf(item)));
}
