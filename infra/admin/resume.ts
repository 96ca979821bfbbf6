// A backup holds no job and no view. These work them out again from the logs, so that what was restored carries on.
import { timersFor } from '../../domain/game/timers.ts';
import { namesIn } from '../../domain/results/names.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { GAME_LOG } from '../../functions/adapters/dynamodb/game-log.ts';
import { expiring, expiryOf } from '../../functions/adapters/dynamodb/item.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { notedOf } from '../../functions/games/users.ts';
import { owed, record } from '../../functions/jobs/jobs.ts';
import { endingOf } from '../../functions/results/ending.ts';
import { project, resultKey } from '../../functions/results/project.ts';
import { TABLE_NAMES } from '../local/database.ts';
import { EXPIRY_MARK } from '../local/expiry.ts';
import { runningRow } from '../local/running-games.ts';
import type { SavedGame, SavedLog } from './backup.ts';
import { folded } from './folded.ts';
import { putMissing } from './put-missing.ts';
import { wake } from './rebuild.ts';
import { restoreInRoom } from './restore-room.ts';
import { type AdminTables, itemsOf, storesOf, UNHURRIED } from './tables.ts';

function isLocal({ names }: AdminTables): boolean {
  return names.views === TABLE_NAMES.views;
}

/** The local runtime looks for expired items only once it has been told that there may be some. */
export async function keepExpiring(live: AdminTables, { log: [first] }: SavedLog): Promise<void> {
  if (isLocal(live) && first && expiryOf(first) !== undefined) await putMissing(live, 'records', [EXPIRY_MARK]);
}

/** A game that is among the results is owed to no webhook, so an ended one is put there before anything can load it. */
export async function listQuietly(live: AdminTables, { id, log }: SavedGame): Promise<void> {
  const stores = storesOf(live);
  const game = folded(GAME_LOG, id, log);
  const ending = game && (await endingOf(stores, game, UNHURRIED));
  if (!game || !ending || (await notedOf(stores, game, UNHURRIED)).isUnlisted) return;
  const players = ending.result.players.map((player) => ({ ...player, userId: null }));
  const value = { result: { ...ending.result, players, metadata: null }, names: namesIn(ending.commits) };
  await stores
    .rows('results')
    .swap({ id: ALL, expires: game.expires }, resultKey(ending.result), null, value, UNHURRIED);
}

/** Its result and its standing, or its timers. A damaged game is left for `admin verify` to name. */
export async function resumeGame(live: AdminTables, id: string): Promise<void> {
  const stores = storesOf(live);
  const game = folded(GAME_LOG, id, await itemsOf(live, 'commits', id));
  if (game) await restoreInRoom(live, game);
  if (game?.state.status === 'ended') await project(stores, game, 'old', UNHURRIED);
  if (game === null || timersFor(game.state).length === 0) return;
  if (isLocal(live)) await putMissing(live, 'views', [{ ...runningRow(id), ...expiring(game.expires) }]);
  await wake(stores, game);
}

export async function resumeChallenge(live: AdminTables, id: string): Promise<void> {
  const challenge = folded(CHALLENGE_LOG, id, await itemsOf(live, 'facts', id));
  if (challenge === null || challenge.state.stage === 'closed') return;
  const { closesAt } = challenge.state;
  const list = { id: ALL, expires: challenge.expires };
  const jobs = [owed(list, { type: 'close', subject: id, closesAt }, Date.parse(closesAt))];
  const opening = challenge.recent.findLast(({ commit }) => commit.event.type === 'PuzzleOpened')?.commit;
  const puzzle = challenge.state.puzzles?.at(-1);
  if (opening && puzzle?.isOver === false)
    jobs.push(owed(list, { type: 'end-puzzle', subject: id, version: opening.version }, Date.parse(puzzle.endsAt)));
  for (const job of jobs) await record(storesOf(live).rows, job, UNHURRIED);
}
