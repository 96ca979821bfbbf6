// What a host does to a challenge. A fact comes first, and then the rows that it changes. A request that is sent again
// finds its fact and writes the rows again, so each row carries the version of its fact, and only moves forward.
import { type ChallengeRuling, decideRuling } from '../../domain/challenge/rulings.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import type { Fingerprint } from '../adapters/dynamodb/log-store.ts';
import { challengeSecrets, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant } from '../adapters/dynamodb/rows.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf } from '../log/fingerprint.ts';
import { accessTo } from './entries.ts';
import { claimName, eraseName, releaseName } from './names.ts';
import { type ChallengeOrder, queueClosing, type Recorded, recordFact } from './record-fact.ts';
import { uncountEntry } from './strangers.ts';
import { challengeReply } from './view.ts';
import type { Visit } from './visit.ts';

const RENAMES_REMEMBERED = 32;

async function rule(
  { challenge, input, idempotencyKey, receivedAt }: Visit<object>,
  ruling: ChallengeRuling,
  call: Call,
  beforeAppend?: ChallengeOrder['beforeAppend'],
): Promise<Recorded | Refusal> {
  if ('entrantId' in ruling && (await rows('roster').get(challenge.id, ruling.entrantId, call.signal)) === null)
    return refuse('no-such-entrant', { field: 'entrantId' });
  // Stored fingerprints were made of these names.
  const request = { route: 'entrantId' in ruling ? `${ruling.type}Entrant` : `${ruling.type}Challenge`, body: input };
  const decide: ChallengeOrder['decide'] = (state, now) => decideRuling(ruling, state, now);
  return recordFact({ challengeId: challenge.id, receivedAt, idempotencyKey, request, decide, beforeAppend }, call);
}

async function reply({ challenge }: Recorded, { signal }: Call, more?: object): Served {
  return json({ ...(await challengeReply(challenge, 'host', signal)), ...more });
}

/** Closes it now, or with `closesAt` moves its close. */
export async function setClosing(visit: Visit<{ readonly closesAt?: string }>, call: Call): Served {
  const { closesAt } = visit.input;
  const ruled = await rule(visit, closesAt === undefined ? { type: 'close' } : { type: 'move', closesAt }, call);
  if (ruled instanceof Refusal) return ruled;
  if (ruled.own) await queueClosing(ruled.own, call.signal);
  return reply(ruled, call);
}

/** The name's claims stay, so that it cannot come straight back. */
export async function remove(
  visit: Visit<{ readonly entrantId: string; readonly reason: string }>,
  call: Call,
): Served {
  const { challenge, input } = visit;
  const ruled = await rule(visit, { type: 'remove', ...input }, call);
  // An earlier removal may have died before it erased the name.
  const { state } = ruled instanceof Refusal ? challenge : ruled.challenge;
  if (state.removed.includes(input.entrantId)) {
    await eraseName(rows, challenge, input.entrantId, state.version, call.signal);
    await uncountEntry(challenge, input.entrantId, call.signal);
  }
  return ruled instanceof Refusal ? ruled : reply(ruled, call);
}

export async function rename(visit: Visit<{ readonly entrantId: string; readonly name: string }>, call: Call): Served {
  const { challenge, input, idempotencyKey } = visit;
  const [{ entrantId }, name, { signal }] = [input, tidy(input.name), call];
  // The rules record no rename once closing has begun, so the row itself remembers those.
  const own = idempotencyKey ? fingerprintOf(idempotencyKey, input) : null;
  const earlierIn = (entrant: Entrant | null): Fingerprint | undefined =>
    entrant?.renames?.find(({ key }) => key === own?.key);
  const ruled = await rule(visit, { type: 'rename', entrantId }, call, async (_, fact) => {
    const earlier = fact ? undefined : earlierIn(await rows('roster').get(challenge.id, entrantId, signal));
    if (earlier) return earlier.request === own?.request ? null : refuse('key-reused');
    return claimName(rows, challenge, entrantId, name, fact?.version ?? 0, signal);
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

export async function link(visit: Visit<{ readonly entrantId: string }>, call: Call): Served {
  const { challenge, input } = visit;
  const ruled = await rule(visit, { type: 'link', ...input }, call);
  if (ruled instanceof Refusal) return ruled;
  const secrets = await challengeSecrets.of(challenge.id, challenge.state.terms, call.signal);
  if (secrets === null) return refuse('no-such-challenge');
  const { gameId, token } = accessTo(secrets, input.entrantId);
  return reply(ruled, call, { ...input, gameId, token });
}
