// What a host does to a challenge. A fact comes first, and then the rows that it changes.

import { removedBy } from '../../domain/challenge/log.ts';
import { type ChallengeRuling, decideRuling } from '../../domain/challenge/rulings.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { challengeSecrets, rows } from '../adapters/dynamodb/own-stores.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import { announce } from './announce.ts';
import { carryingOutJob, carryOut, takeOut } from './carry-out.ts';
import { lateForSeries } from './create.ts';
import { accessTo } from './entries.ts';
import { type ChallengeOrder, queueClosing, type Recorded, recordFact } from './record-fact.ts';
import { challengeReply } from './view.ts';
import type { Visit } from './visit.ts';

/** How many removed entrants a request sees to itself. Its job sees to the rest, a moment later. */
const TAKEN_OUT_AT_ONCE = 10;

export async function rule(
  {
    challenge,
    input,
    idempotencyKey,
    receivedAt,
  }: Pick<Visit<object>, 'challenge' | 'input' | 'idempotencyKey' | 'receivedAt'>,
  ruling: ChallengeRuling,
  call: Call,
  { beforeAppend }: Pick<ChallengeOrder, 'beforeAppend'> = {},
): Promise<Recorded | Refusal> {
  const { signal } = call;
  const [field, named] =
    'entrantIds' in ruling
      ? ['entrantIds', ruling.entrantIds]
      : ['entrantId', 'entrantId' in ruling ? [ruling.entrantId] : []];
  const entrants = await rows('roster').getMany(challenge.id, named, signal);
  if (named.some((id) => !entrants.has(id))) return refuse('no-such-entrant', { field });
  const ruled = await recordFact(
    {
      challengeId: challenge.id,
      receivedAt,
      idempotencyKey,
      // Stored fingerprints were made of these names.
      request: { route: `${ruling.type}${named.length > 0 ? 'Entrant' : 'Challenge'}`, body: input },
      decide: (state, now) => decideRuling(ruling, state, now),
      freedBy: (event) => removedBy(event).filter((id) => !entrants.get(id)?.isInvited).length,
      async beforeAppend(loaded, fact) {
        const refusal = (await beforeAppend?.(loaded, fact)) ?? null;
        const job = !refusal && fact && carryingOutJob(loaded, fact);
        if (job) await record(rows, job, signal);
        return refusal;
      },
    },
    call,
  );
  const fact = !(ruled instanceof Refusal) && ruled.own?.commit;
  const job = fact && carryingOutJob(challenge, fact);
  if (job) {
    await carryOut(ruled.challenge, fact, TAKEN_OUT_AT_ONCE, signal);
    await queueJobs([job], signal, Date.now());
  }
  return ruled;
}

export async function reply(ruled: Recorded | Refusal, { signal }: Call, more?: object): Served {
  return ruled instanceof Refusal
    ? ruled
    : json({ ...(await challengeReply(ruled.challenge, { role: 'host' }, signal)), ...more });
}

/** Closes it now, or with `closesAt` moves its close. */
export async function setClosing(visit: Visit<{ readonly closesAt?: string }>, call: Call): Served {
  const { closesAt } = visit.input;
  const refusal = closesAt && lateForSeries(closesAt, visit.challenge.state.about.series);
  if (refusal) return refusal;
  const ruled = await rule(visit, closesAt === undefined ? { type: 'close' } : { type: 'move', closesAt }, call);
  if (!(ruled instanceof Refusal) && ruled.own)
    await Promise.all([queueClosing(ruled.own, call.signal), closesAt ?? announce(ruled.challenge, call)]);
  return reply(ruled, call);
}

export async function limit(visit: Visit<{ readonly maxEntrants: number }>, call: Call): Served {
  return reply(await rule(visit, { type: 'limit', ...visit.input }, call), call);
}

interface Removal {
  readonly entrantId?: string | undefined;
  readonly entrantIds?: readonly string[] | undefined;
  readonly reason: string;
}

export async function remove(visit: Visit<Removal>, call: Call): Served {
  const {
    challenge,
    input: { entrantId, entrantIds, reason },
  } = visit;
  if (entrantIds && entrantId) return refuse('fields-clash', { field: 'entrantId', other: 'entrantIds' });
  if (entrantIds) return reply(await rule(visit, { type: 'remove-many', entrantIds, reason }, call), call);
  if (!entrantId) return refuse('one-of-two', { field: 'entrantId', other: 'entrantIds' });
  // A removal by version 0.1 had no job, and may have died before it erased the name.
  if (challenge.state.removed.includes(entrantId)) await takeOut(challenge, entrantId, call.signal);
  return reply(await rule(visit, { type: 'remove', entrantId, reason }, call), call);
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
