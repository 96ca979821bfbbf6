// How this browser comes to host a series: by making it, through the account, or with its host key.
import type { NewSeries, SeriesHandle } from '../../../sdk/series.ts';
import { despiteStoppedKey, workingKey } from '../../account/session.ts';
import { backend, codeOf, withoutAccount } from '../../backend.ts';
import { createOnce, keepHostKey } from '../../challenge/hosting.ts';
import { keepChallenge, keptChallenge } from '../../kept/challenges.ts';

/** If `fill` fails, making the same series again finds this one, and carries on. */
export function makeSeries(request: NewSeries, fill?: (host: SeriesHandle) => Promise<void>): Promise<SeriesHandle> {
  const accountKey = workingKey();
  return createOnce(request, async (idempotencyKey) => {
    const host = await backend().createSeries({ ...request, idempotencyKey });
    // A reply that comes after a sign-out must leave no token behind.
    if (accountKey === null || accountKey === workingKey())
      keepChallenge(host.id, {
        kind: 'series',
        title: host.series.title,
        hostToken: host.token,
        inAccount: accountKey !== null,
      });
    await fill?.(host);
    return host;
  });
}

/** The handle's `role` says whether this browser turned out to be its host. */
export async function openSeries(idOrCode: string): Promise<SeriesHandle> {
  const open = await despiteStoppedKey(() => backend().series(idOrCode));
  return (await openWith(open.id, keptChallenge(open.id).hostToken)) ?? open;
}

/** Null if the key does not fit. */
export async function takeSeriesKey(id: string, hostToken: string): Promise<SeriesHandle | null> {
  const host = await openWith(id, hostToken);
  if (host?.role !== 'host') return null;
  await keepHostKey(id, hostToken, { kind: 'series', title: host.series.title });
  return host;
}

async function openWith(id: string, token: string | undefined): Promise<SeriesHandle | null> {
  if (!token) return null;
  return withoutAccount()
    .series(id, { token })
    .catch((error) => (codeOf(error) === 'unauthorized' ? null : Promise.reject(error)));
}
