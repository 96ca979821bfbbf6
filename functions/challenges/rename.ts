// Renaming an entrant. A name is in no fact, so the roster has to follow the log, whatever dies or is sent again.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { nameHashOf } from '../../domain/challenge/seal.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import type { Fingerprint } from '../adapters/dynamodb/log-store.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant } from '../adapters/dynamodb/rows.ts';
import type { Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf, randomHex } from '../log/fingerprint.ts';
import { claimName, releaseName } from './names.ts';
import { reply, rule } from './rulings.ts';
import type { Visit } from './visit.ts';

const RENAMES_REMEMBERED = 32;

type Renaming = Visit<{ readonly entrantId: string; readonly name: string }>;

export function rename(visit: Renaming, call: Call): Served {
  return (challengeEditionOf(visit.challenge.state.terms).sealsNames ? renameSealed : renameUnsealed)(visit, call);
}

/** The name is proposed on the row first, so that whoever finds its hash in the log can give it. */
async function renameSealed(visit: Renaming, call: Call): Served {
  const { challenge, input } = visit;
  const [{ entrantId }, { signal }] = [input, call];
  const proposal = { name: tidy(input.name), salt: randomHex(16) };
  const others = ({ proposed = [] }: Entrant): NonNullable<Entrant['proposed']> =>
    proposed.filter(({ salt }) => salt !== proposal.salt);
  const change = (proposing: (was: Entrant) => Entrant['proposed']): Promise<Entrant | null> =>
    rows('roster').update(challenge, entrantId, (was) => ({ ...was, proposed: proposing(was) }), signal);
  let isProposed = false;
  const ruled = await rule(visit, { type: 'rename', entrantId, nameHash: nameHashOf(proposal) }, call, {
    async beforeAppend(loaded, fact) {
      isProposed = true;
      const was = await change((row) => [...others(row), proposal].slice(-RENAMES_REMEMBERED));
      return claimName(
        rows,
        loaded,
        { entrantId, version: fact?.version ?? 0, hasId: was?.hasId },
        proposal.name,
        signal,
      );
    },
  });
  // It was refused, or another try of this request won.
  if (isProposed) await change(others);
  if (!(ruled instanceof Refusal)) return reply(ruled, call);
  if (isProposed) await releaseName(rows, challenge.id, entrantId, proposal.name, signal);
  return ruled;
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
      return claimName(rows, loaded, { entrantId, version: fact?.version ?? 0 }, name, signal);
    },
  });
  const { state } = ruled instanceof Refusal ? challenge : ruled.challenge;
  if (state.removed.includes(entrantId)) return ruled instanceof Refusal ? ruled : reply(ruled, call);
  if (ruled instanceof Refusal) {
    await releaseName(rows, challenge.id, entrantId, name, signal);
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
    await releaseName(rows, challenge.id, entrantId, unused, signal, version);
  return reply(ruled, call);
}
