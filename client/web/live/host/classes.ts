import type { Series } from '../../../../domain/series/schema.ts';
import { fetchHosted, hostedCopy } from '../../account/hosted.ts';
import { noteRefusal } from '../../account/session.ts';
import { codeOf, withoutAccount } from '../../backend.ts';
import { keptChallenges } from '../../kept/challenges.ts';

/** Each costs a request, so only the newest are offered. Any other has the way in on its own screen. */
const MOST_OFFERED = 12;

/** The classes that this browser hosts and that have not ended, with `wanted` among them however old it is. */
export async function hostedClasses(wanted: string | undefined): Promise<Series[]> {
  await fetchHosted().catch(noteRefusal);
  const hosted = [...keptChallenges().filter(({ hostToken }) => hostToken), ...hostedCopy().hosted];
  const ids = hosted.filter(({ kind }) => kind === 'series').map(({ id }) => id);
  const asked = [...new Set(wanted ? [wanted, ...ids] : ids)].slice(0, MOST_OFFERED).map((id) =>
    withoutAccount()
      .series(id)
      .then(
        ({ series }) => (series.schedule || series.status === 'ended' ? [] : [series]),
        (error) => (codeOf(error) === 'not-found' ? [] : Promise.reject(error)),
      ),
  );
  return (await Promise.all(asked)).flat();
}
