import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { challengeLog } from '../adapters/dynamodb/own-stores.ts';
import { type InChallenge, inChallenge } from '../http/caller.ts';
import { idNamedBy } from '../http/codes.ts';
import type { HttpReply, Serve } from '../http/handler.ts';
import { type Identified, identified } from '../http/identify.ts';
import type { Call } from '../invocation/call.ts';

/** A request, with the challenge that its path names by id or by code, and who its sender is there. */
export interface Visit<Input> extends Identified<Input> {
  readonly challenge: LoadedChallenge;
  readonly visitor: InChallenge;
}

export function visiting<Input>(
  serve: (visit: Visit<Input>, call: Call) => Promise<HttpReply | Refusal>,
): Serve<Input> {
  return identified(async (request, call) => {
    const { signal, log } = call;
    const id = await idNamedBy(request, signal);
    if (id instanceof Refusal) return id;
    const challenge = id && (await challengeLog.load(id, signal));
    if (!challenge) return refuse('no-such-challenge');
    log.challenge = challenge.id;
    const visitor = await inChallenge(request.caller, request.account?.id, challenge, signal);
    return visitor instanceof Refusal ? visitor : serve({ ...request, challenge, visitor }, call);
  });
}

export function seesNames({ challenge, visitor, caller }: Visit<unknown>): boolean {
  const { terms, removed } = challenge.state;
  const isOwn = visitor.role === 'entrant' ? !removed.includes(visitor.entrantId) : visitor.role !== 'anyone';
  return isOwn || caller.isOperator || !(terms.invited && challengeEditionOf(terms).hidesNames);
}
