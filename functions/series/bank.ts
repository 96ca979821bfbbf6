// A schedule's puzzles. A batch is written before the fact that counts it, and never changes.
import { randomInt } from 'node:crypto';
import pMap from 'p-map';
import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import { entrySetup } from '../../domain/challenge/terms.ts';
import { checkedPuzzles, fittingAtRandom } from '../../domain/game/deal.ts';
import { SERIES_LIMITS } from '../../domain/limits.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { puzzlesEach } from '../../domain/series/log.ts';
import type { SeriesTerms } from '../../domain/series/schema.ts';
import type { PlayablePuzzle } from '../../domain/text/puzzle.ts';
import { numberKey, type Owner } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Batch, LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import type { BankRequest } from '../api/routes/series.ts';
import { sourceOf } from '../games/new-game.ts';
import { randomHex } from '../log/fingerprint.ts';

/** So that the longest puzzles fit DynamoDB's 400 KB. */
const PUZZLES_A_ROW = 50;
const AT_ONCE = 10;

export interface Deposit {
  readonly puzzles: readonly PlayablePuzzle[];
  /** The indexes of the request's puzzles that the series has had already. */
  readonly skipped: readonly number[];
}

/** Every puzzle is checked now, so that none fails on its day. A pack gives as many as there is `room` for. */
export function depositFor(
  request: BankRequest,
  { defaults }: Pick<SeriesTerms, 'defaults'>,
  had: readonly PlayablePuzzle[] = [],
  room: number = SERIES_LIMITS.puzzles,
): Deposit | Refusal {
  const { mode = CHALLENGE_DEFAULTS.mode, language, alphabet } = defaults;
  const source = sourceOf({ ...request, mode, language, alphabet });
  if (source instanceof Refusal) return source;
  const setup = entrySetup(mode, defaults.rules, source.writing, puzzlesEach({ defaults }));
  if (setup instanceof Refusal) return setup;
  const offered = source.pack
    ? fittingAtRandom(setup, source.pack.puzzles, (size) => randomInt(size))
    : checkedPuzzles(setup, request.puzzles ?? []);
  if (offered instanceof Refusal) return offered;
  const answers = new Set(had.map(({ answer }) => answer));
  const puzzles: PlayablePuzzle[] = [];
  const skipped: number[] = [];
  for (const puzzle of offered) {
    if (source.pack && puzzles.length >= Math.max(room, 1)) break;
    if (answers.has(puzzle.answer)) skipped.push(puzzles.length + skipped.length);
    else puzzles.push(puzzle);
    answers.add(puzzle.answer);
  }
  if (puzzles.length === 0) return refuse('nothing-new', { field: source.pack ? 'pack' : 'puzzles' });
  return { puzzles, skipped: source.pack ? [] : skipped };
}

export async function putBatch(series: Owner, { puzzles }: Deposit, signal: AbortSignal): Promise<Batch> {
  const id = randomHex(8);
  await pMap(
    Array.from({ length: Math.ceil(puzzles.length / PUZZLES_A_ROW) }, (_, row) => row),
    (row) =>
      rows('bank').put(
        series,
        `${id}/${numberKey(row)}`,
        puzzles.slice(row * PUZZLES_A_ROW, (row + 1) * PUZZLES_A_ROW),
        signal,
      ),
    { concurrency: AT_ONCE },
  );
  return { id, size: puzzles.length };
}

/** The puzzles from one place in the bank up to another, counting those that have been taken. */
export async function banked(
  { id, state }: LoadedSeries,
  from: number,
  to: number,
  signal: AbortSignal,
): Promise<PlayablePuzzle[]> {
  let start = 0;
  const parts = state.batches.flatMap((batch) => {
    const [first, end] = [Math.max(from - start, 0), Math.min(to - start, batch.size)];
    start += batch.size;
    return first < end ? { batch, first, end } : [];
  });
  const found = await pMap(
    parts,
    async ({ batch, first, end }) => {
      const keyOf = (at: number): string => `${batch.id}/${numberKey(Math.floor(at / PUZZLES_A_ROW))}`;
      const stored = await rows('bank').take(id, signal, { from: keyOf(first), to: keyOf(end - 1) });
      return stored
        .flatMap(({ value }) => value)
        .slice(first % PUZZLES_A_ROW)
        .slice(0, end - first);
    },
    { concurrency: AT_ONCE },
  );
  if (found.flat().length !== to - from) throw new Error("The series' bank lacks puzzles that its log counts.");
  return found.flat();
}
