// Finds the series that a command names, with the token that goes with it, or else as the account that hosts it.
import { Fairwheel } from '../../sdk/client.ts';
import type { SeriesHandle } from '../../sdk/series.ts';
import { withBackend } from '../backend.ts';
import { asHost, type ChallengeFlags, ifNotHost, keptTokens, named } from '../challenge/open.ts';
import { CliError } from '../errors.ts';

export interface SeriesFlags extends ChallengeFlags {
  readonly period?: string;
  readonly json?: boolean;
}

export function withSeries<Result>(
  which: string,
  flags: ChallengeFlags,
  as: 'host' | 'anyone',
  use: (handle: SeriesHandle, client: Fairwheel) => Promise<Result>,
): Promise<Result> {
  const target = named(which, flags, 'series');
  return withBackend(target.backend, async (url) => {
    if (target.idOrCode === null) throw new CliError("That link is not a series'.", 2);
    const client = new Fairwheel({ url });
    const anyone = await client.series(target.idOrCode);
    const token = target.token ?? keptTokens(anyone.id).host;
    if (token !== undefined) return use(await client.series(anyone.id, { token }), client);
    const hosted = (): Promise<SeriesHandle> => asHost(url, target, 'series', (account) => account.series(anyone.id));
    if (as === 'host') return use(await hosted(), client);
    return use((await hosted().catch(ifNotHost)) ?? anyone, client);
  });
}
