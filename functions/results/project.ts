// Works an ended game's rows in `views` out from the other tables. The same game always gives the same rows.
import { isDeepStrictEqual } from 'node:util';
import { namesIn } from '../../domain/results/names.ts';
import { withOpenedAnswers } from '../../domain/results/result.ts';
import type { OperatorResult, Result } from '../../domain/results/schema.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { timeKey } from '../adapters/dynamodb/item.ts';
import { ALL, type RowValues } from '../adapters/dynamodb/rows.ts';
import type { Rows, Stores } from '../adapters/dynamodb/stores.ts';
import { listStanding } from '../challenges/open-standings.ts';
import { noteProgress } from '../games/progress.ts';
import { type Noted, notedOf, userHash } from '../games/users.ts';
import { type Owed, oweToWebhooks } from '../jobs/jobs.ts';
import { endingOf } from './ending.ts';

type Listed = RowValues['results'];

export function resultKey({ endedAt, gameId }: Pick<Result, 'endedAt' | 'gameId'>): string {
  return `${timeKey(Date.parse(endedAt))}-${gameId}`;
}

/** The users' lists that a result is on, beside the list of all. */
export function usersOf({ players }: OperatorResult): string[] {
  return [...new Set(players.flatMap(({ userId }) => (userId === null ? [] : userHash(userId))))];
}

/** A result with what the operator said of its game. */
export function withNoted(result: Result, { metadata, users }: Noted): OperatorResult {
  const players = result.players.map((player) => ({
    ...player,
    userId: users.find(({ seat }) => seat === player.seat)?.userId ?? null,
  }));
  return { ...result, players, metadata };
}

/**
 * Returns the deliveries that it has owed. They are owed first and the list of all is written last, so a game that is
 * on that list lacks nothing, and one that is not may never have been sent.
 *
 * A user may be forgotten, an entry opened or the game deleted, between its reading and its writing. So it reads again after writing,
 * and takes back what no longer holds. An erasure that comes later than that finds the rows and mends them itself.
 */
export async function project(
  stores: Stores,
  game: LoadedGame,
  news: 'new' | 'old',
  signal: AbortSignal,
): Promise<Owed[]> {
  const { rows, gameLog, challengeLog } = stores;
  const { expires, state } = game;
  const [ending, challenge, first] = await Promise.all([
    endingOf(stores, game, signal),
    state.entry && challengeLog.load(state.entry.challengeId, signal),
    notedOf(stores, game, signal),
  ]);
  if (ending === null) return [];
  const { commits, result } = ending;
  const key = resultKey(result);
  const { isUnlisted } = first;
  const isNews = !isUnlisted && (await rows('results').get(ALL, key, signal)) === null;
  const deliveries = isNews
    ? await oweToWebhooks(rows, 'game.ended', game, { at: result.endedAt, isOld: news === 'old' }, signal)
    : [];

  const standing = challenge && (await listStanding(rows, challenge, state, signal));
  if (challenge)
    await Promise.all([
      noteProgress(rows, game, signal),
      isUnlisted || rows('entryResults').put(challenge, key, game.id, signal),
    ]);
  for (let noted: Noted | null = first; noted !== null; ) {
    const value = { result: withNoted(result, noted), names: namesIn(commits) };
    const lists = isUnlisted ? [] : [...usersOf(value.result), ALL];
    for (const id of lists)
      await rows('results').replace({ id, expires }, key, (was) => keepingAnswers(value, was), signal);
    const [still, again]: [LoadedGame | null, Noted] = await Promise.all([
      gameLog.load(game.id, signal),
      notedOf(stores, game, signal),
    ]);
    if (still && isDeepStrictEqual(again, noted)) {
      if (still.state.opened && !state.opened) await listAnswers(rows, still, signal);
      return deliveries;
    }
    noted = still && again;
    const kept = noted ? [...usersOf(withNoted(result, noted)), ALL] : [];
    for (const id of lists.filter((each) => !kept.includes(each))) await rows('results').remove(id, key, signal);
  }
  if (state.entry) {
    const { challengeId: id, entrantId } = state.entry;
    if (standing) await rows('standings').remove(id, standing, signal);
    await Promise.all([rows('progress').remove(id, entrantId, signal), rows('entryResults').remove(id, key, signal)]);
  }
  return deliveries;
}

/** A try that read an entry before it was opened must not hide the answers that have been listed since. */
function keepingAnswers(listed: Listed, was: Listed | null): Listed {
  const rounds = listed.result.rounds.map((round, at) => ({
    ...round,
    answer: round.answer ?? was?.result.rounds[at]?.answer ?? null,
  }));
  return { ...listed, result: { ...listed.result, rounds } };
}

/** Fills in the answers that an entry has opened since it was listed. Whoever lists it later looks for them itself. */
export async function listAnswers(
  rows: Rows,
  { id: gameId, expires, recent, state }: LoadedGame,
  signal: AbortSignal,
): Promise<void> {
  const commits = recent.map(({ commit }) => commit);
  const key = resultKey({ gameId, endedAt: commits.at(-2)?.at ?? state.at });
  const listed = state.round && (await rows('results').get(ALL, key, signal));
  if (!listed?.result.rounds.some(({ answer }) => answer === null)) return;
  for (const id of [...usersOf(listed.result), ALL])
    await rows('results').update(
      { id, expires },
      key,
      (was) => ({ ...was, result: withOpenedAnswers(was.result, commits) }),
      signal,
    );
}
