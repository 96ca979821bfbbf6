// Erases one of the operator's users. A game's log is never changed, so a name typed into one goes only with the game.

import { loadChallenge } from '../../functions/challenges/load.ts';
import { amendEntrant, releaseName } from '../../functions/challenges/names.ts';
import { userHash } from '../../functions/pipeline/users.ts';
import { project } from '../../functions/results/project.ts';
import { type AdminTables, emptyShelf, readSideOf, UNHURRIED } from './tables.ts';

export interface Found {
  readonly challenges: readonly string[];
  /** Those whose logs hold a name for the user. An entry's holds none. */
  readonly games: readonly string[];
}

export async function findUser(tables: AdminTables, userId: string): Promise<Found> {
  const { gameLog, shelves } = readSideOf(tables);
  const found: { challenges: string[]; games: string[] } = { challenges: [], games: [] };
  for (const { value } of await shelves.traces.take(userHash(userId), UNHURRIED)) {
    if ('challengeId' in value) found.challenges.push(value.challengeId);
    else if ((await gameLog.load(value.gameId, UNHURRIED))?.state.entry === null) found.games.push(value.gameId);
  }
  return found;
}

/** The user's traces go last, so it can be run again if it is interrupted. */
export async function forgetUser(tables: AdminTables, userId: string): Promise<void> {
  const side = readSideOf(tables);
  const { gameLog, shelves } = side;
  const traces = (await shelves.traces.take(userHash(userId), UNHURRIED)).map(({ value }) => value);
  // The roster goes first, since closing would write an entry's note again from it.
  for (const { challengeId, entrantId } of traces.filter((trace) => 'challengeId' in trace)) {
    const challenge = await loadChallenge(shelves, challengeId, UNHURRIED);
    const was =
      challenge && (await amendEntrant(shelves, challenge, entrantId, { name: null, userId: undefined }, UNHURRIED));
    if (was?.name) await releaseName(shelves, challengeId, entrantId, was.name, UNHURRIED);
  }
  for (const { gameId } of traces.filter((trace) => 'gameId' in trace)) {
    for (const note of await shelves.notes.take(gameId, UNHURRIED)) {
      const users = note.value.users.filter((user) => user.userId !== userId);
      await shelves.notes.put(gameId, { ...note, value: { ...note.value, users } }, UNHURRIED);
    }
    const game = await gameLog.load(gameId, UNHURRIED);
    if (game) await project(side, game, UNHURRIED);
  }
  await emptyShelf(shelves.results, userHash(userId));
  await emptyShelf(shelves.traces, userHash(userId));
}
