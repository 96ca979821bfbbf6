// A live room is ranked and counted from rows that each entry writes as it plays. These are made again from the logs.
import type { LoadedGame } from '../../functions/adapters/dynamodb/game-log.ts';
import { finishedPuzzle, noteProgress } from '../../functions/games/progress.ts';
import { type AdminTables, itemsOf, removeItem, storesOf, UNHURRIED } from './tables.ts';

export async function restoreInRoom(tables: AdminTables, game: LoadedGame): Promise<void> {
  const { state, expires } = game;
  if (!state.entry?.pace) return;
  const { rows, finishers, gameLog } = storesOf(tables);
  const { challengeId: id, entrantId } = state.entry;
  const number = finishedPuzzle(state);
  await noteProgress(rows, game, UNHURRIED);
  if (number !== null) await finishers.add({ id, expires }, number, entrantId, UNHURRIED);
  // The ranking may have been made without these rows. And an entry is deleted only with its whole challenge.
  const isDeleted = (await gameLog.load(game.id, UNHURRIED)) === null;
  for (const kind of isDeleted ? (['rooms', 'progress', 'finishers'] as const) : (['rooms'] as const))
    for (const { pk, sk } of await itemsOf(tables, kind, id))
      if (pk && sk) await removeItem(tables, 'views', { pk, sk });
}
