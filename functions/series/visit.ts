import { Refusal, refuse } from '../../domain/refusal.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import { type InSeries, inSeries } from '../http/caller.ts';
import { idNamedBy } from '../http/codes.ts';
import type { Serve, Served } from '../http/handler.ts';
import { type Identified, identified } from '../http/identify.ts';
import type { Call } from '../invocation/call.ts';

/** A request, with the series that its path names by id or by code, and who its sender is there. */
export interface SeriesVisit<Input> extends Identified<Input> {
  readonly series: LoadedSeries;
  readonly visitor: InSeries;
}

export function visitingSeries<Input>(serve: (visit: SeriesVisit<Input>, call: Call) => Served): Serve<Input> {
  return identified(async (request, call) => {
    const id = await idNamedBy(request, call.signal);
    if (id instanceof Refusal) return id;
    const series = id && (await seriesLog.load(id, call.signal));
    if (!series) return refuse('no-such-series');
    call.log.series = series.id;
    const visitor = await inSeries(request.caller, request.account?.id, series, call.signal);
    return visitor instanceof Refusal ? visitor : serve({ ...request, series, visitor }, call);
  });
}

/** For a request whose body names the series. Its host needs no right to create, and nobody else is let in. */
export function asSeriesHost<Input>(
  id: string,
  serve: (visit: SeriesVisit<Input>, call: Call) => Served,
): Serve<Input> {
  return (request, call) =>
    visitingSeries(serve)({ ...request, id, caller: { ...request.caller, who: ['host', 'account'] } }, call);
}
