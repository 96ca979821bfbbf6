import { paginateScan } from '@aws-sdk/client-dynamodb';
import pMap from 'p-map';
import { timersFor } from '../../domain/game/timers.ts';
import { type Item, type Owner, storedJson, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { kindOf, ownerIdOf } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL, type Entrant, type RowValues } from '../../functions/adapters/dynamodb/rows.ts';
import type { Stores } from '../../functions/adapters/dynamodb/stores.ts';
import { notedOf } from '../../functions/games/users.ts';
import { owed, record } from '../../functions/jobs/jobs.ts';
import { project, usersOf, withNoted } from '../../functions/results/project.ts';
import { rebuildSeries } from './rebuild-series.ts';
import { restoreInRoom } from './restore-room.ts';
import {
  type AdminTables,
  CONCURRENCY,
  damageIn,
  forEveryGame,
  type Progress,
  seriesIds,
  storesOf,
  UNHURRIED,
} from './tables.ts';

export interface Rebuilt {
  readonly results: number;
  readonly series: number;
  /** The games whose logs could not be folded, and the series that could not be added up. */
  readonly damaged: readonly string[];
}

/** Does what every game's log calls for, as its job would, and adds each series up. It is safe beside a running backend. */
export async function rebuild(tables: AdminTables, progress: Progress): Promise<Rebuilt> {
  const stores = storesOf(tables);
  const damaged: string[] = [];
  const results = await forEveryGame(tables, progress, async (id) => {
    try {
      const game = await stores.gameLog.load(id, UNHURRIED);
      if (game === null) return false;
      const { entry, status } = game.state;
      // Version 0.1 kept a user's id in the roster too, which the public routes may read.
      const withoutUser = (was: Entrant): Entrant => (was.userId === undefined ? was : { ...was, userId: undefined });
      const challenge = entry && { id: entry.challengeId, expires: game.expires };
      if (entry && challenge) await stores.rows('roster').update(challenge, entry.entrantId, withoutUser, UNHURRIED);
      if (timersFor(game.state).length > 0) await wake(stores, game);
      await restoreInRoom(tables, game);
      if (status === 'ended') await project(stores, game, 'old', UNHURRIED);
      return status === 'ended';
    } catch (error) {
      damageIn(error);
      damaged.push(id);
      return false;
    }
  });
  await removeStrays(tables, stores);
  let series = 0;
  for (const id of await seriesIds(tables)) {
    const outcome = await rebuildSeries(tables, id).catch(damageIn);
    if (outcome === 'damaged') damaged.push(id);
    else if (outcome) series++;
  }
  return { results: results.filter(Boolean).length, series, damaged };
}

/** Removes each result whose game is gone, or that is on the list of a user who is not in it, as an interruption may leave. */
async function removeStrays({ client, names }: AdminTables, stores: Stores): Promise<void> {
  const check = async (item: Item): Promise<void> => {
    const { result }: RowValues['results'] = storedJson(item, 'json');
    const list = ownerIdOf('results', item);
    const game = await stores.gameLog.load(result.gameId, UNHURRIED).catch(damageIn);
    if (game === 'damaged') return;
    const isOwn =
      game && (list === ALL || usersOf(withNoted(result, await notedOf(stores, game, UNHURRIED))).includes(list));
    if (!isOwn) await stores.rows('results').remove(list, textOf(item, 'sk'), UNHURRIED);
  };
  for await (const { Items = [] } of paginateScan({ client }, { TableName: names.views }))
    await pMap(
      Items.filter((item) => kindOf('views', item) === 'results'),
      check,
      { concurrency: CONCURRENCY },
    );
}

/** Owes a game's job, which the sweeper queues within a minute. */
export function wake({ rows }: Stores, { id: subject, expires }: Owner): Promise<void> {
  return record(rows, owed({ id: ALL, expires }, { type: 'wake', subject }, Date.now()), UNHURRIED);
}
