// A command to a challenge, on its way through `execute`.
import { nextFact } from '../../domain/challenge/log.ts';
import type { ChallengeEvent, Fact } from '../../domain/challenge/schema.ts';
import { sealClaim } from '../../domain/challenge/seal.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import {
  CHALLENGE_LOG,
  type LoadedChallenge,
  type LoggedFact,
  type StoredChallenge,
} from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import { challengeLog, rows, signingKey } from '../adapters/dynamodb/own-stores.ts';
import type { Call } from '../invocation/call.ts';
import { type Owed, owedAheadOf, record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import { execute, type Prepared } from '../log/execute.ts';

export interface ChallengeOrder {
  readonly challengeId: string;
  /** Epoch milliseconds. */
  readonly receivedAt: number;
  readonly idempotencyKey?: string | null;
  readonly request?: unknown;
  /** Null for a command that is allowed, and leaves no fact. */
  decide(state: StoredChallenge, now: number): ChallengeEvent | null | Refusal;
  freedBy?(event: ChallengeEvent): number;
  /** It may still refuse. The fact, if there is one, may yet lose its race. */
  beforeAppend?(challenge: LoadedChallenge, fact: Fact | null): Promise<Refusal | null>;
}

export interface Recorded {
  /** The newest that was seen. */
  readonly challenge: LoadedChallenge;
  /** The log as the command's own fact left it, which for a repeat is its first try's. */
  readonly own: LoadedChallenge | null;
}

export function recordFact(order: ChallengeOrder, call: Call): Promise<Recorded | Refusal> {
  const { challengeId, receivedAt, idempotencyKey, request } = order;
  const { signal } = call;

  async function load(): Promise<Prepared<StoredChallenge, LoggedFact, Recorded> | Refusal> {
    const loaded = await challengeLog.load(challengeId, signal);
    if (loaded === null) return refuse('no-such-challenge');
    let leavesFact = true;
    return {
      loaded,
      request,
      async decide(fingerprint) {
        const now = Math.max(receivedAt, Date.parse(loaded.state.at));
        const event = order.decide(loaded.state, now);
        if (event instanceof Refusal) return event;
        const commit = event && nextFact(loaded.state, event, now);
        const refusal = await order.beforeAppend?.(loaded, commit);
        leavesFact = commit !== null;
        if (refusal || commit === null) return refusal ?? { answer: loaded };
        const stored = { commit, fingerprint, freed: order.freedBy?.(commit.event) || undefined };
        const state = CHALLENGE_LOG.apply(loaded.state, stored);
        if (state.closesAt !== loaded.state.closesAt) await record(rows, closingJob(loaded, commit, state), signal);
        return { stored: { ...stored, seal: state.sealed ? await sealOf(state, signal) : undefined }, state };
      },
      outcome: (after) => ({
        challenge: after.state.version > loaded.state.version ? after : loaded,
        own: leavesFact ? after : null,
      }),
    };
  }
  return execute({ store: challengeLog, idempotencyKey, load }, call);
}

/** Each closing time is a job of its own, which does nothing if the time has been moved. */
export function closingJob(challenge: Owner, fact: Fact, { closesAt }: { readonly closesAt: string }): Owed {
  return owedAheadOf(fact, challenge, { type: 'close', subject: challenge.id, closesAt }, Date.parse(closesAt));
}

/** Once the fact that set a closing time is in the log, its job need not wait for the sweeper. */
export function queueClosing(challenge: LoadedChallenge, signal: AbortSignal): Promise<void> {
  const { commit, state } = challenge;
  return queueJobs([closingJob(challenge, commit, state)], signal, Date.parse(state.closesAt));
}

/** As with a commit's signature, a seal whose fact loses its race never leaves the function. */
async function sealOf(state: StoredChallenge, signal: AbortSignal): Promise<string> {
  const signer = await signingKey.current(signal);
  if (signer === null) throw new Error('There is no signing key to seal a challenge with.');
  return signer.jws('fairwheel-standings', sealClaim(state));
}
