// Renaming an entrant. A name is in no fact, so the roster has to follow the log, whatever dies or is sent again.

import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import type { Fingerprint } from '../adapters/dynamodb/log-store.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant } from '../adapters/dynamodb/rows.ts';
import type { Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf } from '../log/fingerprint.ts';
import { claimName, releaseName } from './names.ts';
import { RENAMES_REMEMBERED, renaming } from './proposals.ts';
import { rollOf } from './roll.ts';
import { reply, rule } from './rulings.ts';
import type { Visit } from './visit.ts';

type Renaming = Visit<{ readonly entrantId: string; readonly name: string }>;

export function rename(visit: Renaming, call: Call): Served {
  const { terms } = visit.challenge.state;
  if (terms.seriesId) return Promise.resolve(refuse('rename-the-member'));
  return (challengeEditionOf(terms).sealsNames ? renameSealed : renameUnsealed)(visit, call);
}

async function renameSealed(visit: Renaming, call: Call): Served {
  const { entrantId, name } = visit.input;
  const ruled = await renaming(
    rollOf(visit.challenge),
    entrantId,
    name,
    (nameHash, propose) =>
      rule(visit, { type: 'rename', entrantId, nameHash }, call, {
        beforeAppend: (loaded, fact) => propose(rollOf(loaded), fact?.version ?? 0),
      }),
    call.signal,
  );
  return reply(ruled, call);
}

/** A request that is sent again finds its fact and writes the row again, so the row carries the fact's version. */
async function renameUnsealed(visit: Renaming, call: Call): Served {
  const { challenge, input, idempotencyKey } = visit;
  const [{ entrantId }, name, { signal }] = [input, tidy(input.name), call];
  // These rules record no rename once closing has begun, so the row itself remembers those.
  const own = idempotencyKey ? fingerprintOf(idempotencyKey, input) : null;
  const earlierIn = (entrant: Entrant | null): Fingerprint | undefined =>
    entrant?.renames?.find(({ key }) => key === own?.key);
  const ruled = await rule(visit, { type: 'rename', entrantId }, call, {
    async beforeAppend(loaded, fact) {
      const earlier = fact ? undefined : earlierIn(await rows('roster').get(challenge.id, entrantId, signal));
      if (earlier) return earlier.request === own?.request ? null : refuse('key-reused');
      return claimName(rows, rollOf(loaded), { entrantId, version: fact?.version ?? 0 }, name, signal);
    },
  });
  const { state } = ruled instanceof Refusal ? challenge : ruled.challenge;
  if (state.removed.includes(entrantId)) return ruled instanceof Refusal ? ruled : reply(ruled, call);
  if (ruled instanceof Refusal) {
    await releaseName(rows, rollOf(challenge), entrantId, name, signal);
    return ruled;
  }
  const { version } = ruled.own?.state ?? state;
  const renamed = (was: Entrant): Entrant => {
    if (ruled.own) return ruled.own.isOldFormat || (was.version ?? 0) >= version ? was : { ...was, name, version };
    const renames = own ? [...(was.renames ?? []), own].slice(-RENAMES_REMEMBERED) : was.renames;
    return earlierIn(was) ? was : { ...was, name, version: Math.max(version, was.version ?? 0), renames };
  };
  const was = await rows('roster').update(challenge, entrantId, renamed, signal);
  for (const unused of new Set([name, was?.name ?? name]))
    await releaseName(rows, rollOf(challenge), entrantId, unused, signal, version);
  return reply(ruled, call);
}
