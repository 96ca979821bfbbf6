// Opening and ending a live challenge's puzzles. The request that appends a fact also pushes it, so a room never waits
// behind a queue. A job ends a puzzle that nobody ends.
import { decideNext, decideReveal, shownOf } from '../../domain/challenge/live.ts';
import type { Fact } from '../../domain/challenge/schema.ts';
import { type SaltedPuzzle, secretsOf } from '../../domain/model/secrets.ts';
import { timeoutDueAt } from '../../domain/model/time.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import { challengeLog, challengeSecrets, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Job } from '../adapters/dynamodb/rows.ts';
import type { Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { type Owed, owedAheadOf, record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import type { Outcome } from '../jobs/try-job.ts';
import { announce } from './announce.ts';
import { type ChallengeOrder, type Recorded, recordFact } from './record-fact.ts';
import { roomOf } from './room.ts';
import { reply } from './rulings.ts';
import type { Visit } from './visit.ts';

interface Pacing {
  readonly type: 'next' | 'reveal';
  readonly number: number;
}

export function pacing(type: Pacing['type']): (visit: Visit<Pick<Pacing, 'number'>>, call: Call) => Served {
  return async ({ challenge, input, receivedAt, idempotencyKey }, call) => {
    const sent = { receivedAt, idempotencyKey, request: { route: type, body: input } };
    return reply(await pace(challenge, { type, ...input }, sent, call), call);
  };
}

/** The job, which is for the puzzle that the fact of its `version` opened. */
export async function endPuzzle({ subject, version = 0 }: Job, signal: AbortSignal): Promise<Outcome> {
  const challenge = await challengeLog.load(subject, signal);
  const [opening] = challenge ? await challengeLog.between(challenge, version, version, signal) : [];
  const event = opening?.commit.event;
  if (!challenge || event?.type !== 'PuzzleOpened') return;
  const [now, dueAt] = [Date.now(), endingDueAt(event)];
  if (now < dueAt) return { goOnAt: dueAt };
  await pace(
    challenge,
    { type: 'reveal', number: event.number },
    { receivedAt: now },
    { signal, log: { action: 'end-puzzle' } },
  );
  return undefined;
}

async function pace(
  challenge: LoadedChallenge,
  { type, number }: Pacing,
  sent: Pick<ChallengeOrder, 'receivedAt' | 'idempotencyKey' | 'request'>,
  call: Call,
): Promise<Recorded | Refusal> {
  const { signal } = call;
  const secrets = await challengeSecrets.of(challenge.id, challenge.state.terms, signal);
  if (secrets === null) return refuse('no-such-challenge');
  const puzzle = (): SaltedPuzzle => secretsOf(secrets.seed, secrets.puzzles).puzzle(number - 1);
  const paced = await recordFact(
    {
      ...sent,
      challengeId: challenge.id,
      decide: (state, now) =>
        type === 'next'
          ? decideNext(number, state, now, () => shownOf(puzzle(), state))
          : decideReveal(number, state, now, puzzle),
      async beforeAppend(loaded, fact) {
        const ending = fact && endingOf(loaded, fact);
        if (ending) await record(rows, ending.job, signal);
        return null;
      },
    },
    call,
  );
  if (paced instanceof Refusal || paced.own === null) return paced;
  const ending = endingOf(challenge, paced.own.commit);
  // The room is ranked before the push that makes every phone ask for its place.
  if (!ending) await roomOf(paced.challenge, Date.now(), signal);
  await Promise.all([announce(paced.challenge, call), ending && queueJobs([ending.job], signal, ending.dueAt)]);
  return paced;
}

function endingOf(challenge: Owner, fact: Fact): { readonly job: Owed; readonly dueAt: number } | null {
  if (fact.event.type !== 'PuzzleOpened') return null;
  const dueAt = endingDueAt(fact.event);
  const job = { type: 'end-puzzle', subject: challenge.id, version: fact.version } as const;
  return { job: owedAheadOf(fact, challenge, job, dueAt), dueAt };
}

/** As with any deadline, a move that is already under way gets a moment to win. */
function endingDueAt({ endsAt }: { readonly endsAt: string }): number {
  return timeoutDueAt({ deadline: endsAt, turn: 0 }) ?? 0;
}
