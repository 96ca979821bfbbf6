import pMap from 'p-map';
import { orderFor } from '../../domain/challenge/entry.ts';
import { puzzleTimes } from '../../domain/challenge/log.ts';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { playedIn, progressOf, puzzleReports, settled } from '../../domain/challenge/report.ts';
import type { EntrantReport } from '../../domain/challenge/schema.ts';
import { type Refusal, refuse } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { challengeSecrets, gameLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';

const AT_ONCE = 10;

/** It reads two small rows for each entrant, and the log only of one who has no row of progress or outlasted a puzzle. */
export async function reportPage(
  { id, state }: LoadedChallenge,
  limit: number,
  after: string | undefined,
  signal: AbortSignal,
): Promise<ReplyOf<'report'> | Refusal> {
  const [secrets, roster] = await Promise.all([
    challengeSecrets.of(id, state.terms, signal),
    rows('roster').take(id, signal, { after }, limit + 1),
  ]);
  if (secrets === null) return refuse('no-such-challenge');
  const page = roster.slice(0, limit);
  const last = page.at(-1)?.key;
  const noted = last === undefined ? [] : await rows('progress').take(id, signal, { after, to: last });
  const [progress, removed] = [new Map(noted.map(({ key, value }) => [key, value])), new Set(state.removed)];
  const times = puzzleTimes(state, Date.now());
  const reports = await pMap(
    page.filter(({ key }) => !removed.has(key)),
    async ({ key: entrantId, value: { name, ref, gameId } }): Promise<EntrantReport[]> => {
      const row = progress.get(entrantId);
      const game = row && settled(row, times) === row ? null : await gameLog.load(gameId, signal);
      const played = game ? settled(playedIn(game.state), times, game.state.round?.misses) : row;
      if (played === undefined) return [];
      const order = played.attempts.length > 0 ? orderFor(state.terms, secrets.seed, entrantId) : [];
      const { inPlay } = played;
      return [{ entrantId, name: name ?? NAMELESS, ref, gameId, inPlay, ...progressOf(played, order, state) }];
    },
    { concurrency: AT_ONCE },
  );
  const entrants = reports.flat();
  return {
    entrants,
    puzzles: puzzleReports(secrets.puzzles, entrants),
    next: roster.length > limit ? (last ?? null) : null,
  };
}
