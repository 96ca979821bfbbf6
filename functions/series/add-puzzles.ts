import { SERIES_LIMITS } from '../../domain/limits.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { puzzlesLeft } from '../../domain/series/log.ts';
import { factRefused } from '../../domain/series/rulings.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { BankRequest } from '../api/routes/series.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { banked, type Deposit, depositFor, putBatch } from './bank.ts';
import { type Recorded, recordSeriesFact, type SeriesOrder } from './record-fact.ts';
import { addDueChallenge } from './turn-over.ts';
import { seriesReply } from './view.ts';
import type { SeriesVisit } from './visit.ts';

async function depositIn(series: LoadedSeries, request: BankRequest, signal: AbortSignal): Promise<Deposit | Refusal> {
  const { state } = series;
  const had = await banked(series, 0, state.banked, signal);
  return depositFor(request, state.terms, had, SERIES_LIMITS.puzzles - puzzlesLeft(state));
}

/** A repeat decides nothing, so it works out what its first try skipped from the bank as it then was. */
async function skippedAtFirst(
  { series, fact }: Recorded,
  request: BankRequest,
  signal: AbortSignal,
): Promise<readonly number[]> {
  const before = fact && (await seriesLog.rewind(series, fact.version - 1, signal));
  const deposit = before && (await depositIn(before, request, signal));
  return deposit === null || deposit instanceof Refusal ? [] : deposit.skipped;
}

export async function addPuzzles(visit: SeriesVisit<BankRequest>, call: Call): Served {
  const { input, idempotencyKey, receivedAt } = visit;
  const { signal } = call;
  if (!input.puzzles && !input.pack) return refuse('one-of-two', { field: 'puzzles', other: 'pack' });
  let skipped: readonly number[] | undefined;
  const decide: SeriesOrder['decide'] = async (series) => {
    const { state } = series;
    const refusal = factRefused({ type: 'PuzzlesAdded', puzzles: 0 }, state);
    if (refusal) return refusal;
    const deposit = await depositIn(series, input, signal);
    if (deposit instanceof Refusal) return deposit;
    ({ skipped } = deposit);
    const event = { type: 'PuzzlesAdded', puzzles: deposit.puzzles.length } as const;
    return factRefused(event, state) ?? { ...event, batch: await putBatch(series, deposit, signal) };
  };
  const request = { route: 'addPuzzles', body: input };
  const recorded = await recordSeriesFact(
    { seriesId: visit.series.id, receivedAt, idempotencyKey, request, decide },
    call,
  );
  if (recorded instanceof Refusal) return recorded;
  skipped ??= await skippedAtFirst(recorded, input, signal);
  const reply = await seriesReply(await addDueChallenge(recorded.series, call), visit.visitor, signal);
  return json({ ...reply, skipped } satisfies ReplyOf<'addPuzzles'>);
}
