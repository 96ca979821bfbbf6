// Who is asking about a challenge. Tokens are checked against stored hashes, so a reader needs no secret.
import { sha256Hex } from '../../domain/model/hash.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Entrant } from '../adapters/dynamodb/shelves.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { type Problem, problem } from '../api/problems.ts';
import { type HttpEvent, tokenOf } from '../http/request.ts';
import { sameSecret } from '../http/tokens.ts';
import type { Call } from '../invocation/call.ts';
import { findChallenge, type LoadedChallenge, NO_SUCH_CHALLENGE } from './load.ts';

export type Visitor =
  | { readonly role: 'anyone' | 'host' }
  | { readonly role: 'entrant'; readonly entrantId: string; readonly entrant: Entrant };

export interface Visit {
  readonly challenge: LoadedChallenge;
  readonly visitor: Visitor;
}

const UNAUTHORIZED = problem('unauthorized', 'Send a token of this challenge, as "Authorization: Bearer TOKEN".');

/** A token that is sent must be good, even where none is needed. */
export async function visitOf(event: HttpEvent, { signal, log }: Call): Promise<Visit | Problem> {
  const challenge = await findChallenge(shelves, event.pathParameters?.id ?? '', signal);
  Object.assign(log, { game: undefined, challenge: challenge?.state.id });
  if (challenge === null) return NO_SUCH_CHALLENGE;
  const token = tokenOf(event);
  if (token === null) return { challenge, visitor: { role: 'anyone' } };
  if (sameSecret(sha256Hex(token), challenge.about.hostTokenHash)) return { challenge, visitor: { role: 'host' } };
  const [, entrantId] = /^seat0[\da-f]{32}([\da-f]{16})\./.exec(token) ?? [];
  const entrant = entrantId && (await shelves.roster.get(challenge.state.id, entrantId, signal));
  return entrantId && entrant && sameSecret(sha256Hex(token), entrant.tokenHash)
    ? { challenge, visitor: { role: 'entrant', entrantId, entrant } }
    : UNAUTHORIZED;
}

export function hostRefused({ role }: Visitor): Problem | null {
  if (role === 'host') return null;
  return role === 'anyone'
    ? problem('unauthorized', "This needs the host's token.")
    : problem('forbidden', "Only the challenge's host may do this.");
}

export async function hostsChallenge(event: HttpEvent, call: Call): Promise<LoadedChallenge | Problem> {
  const visit = await visitOf(event, call);
  return visit instanceof Refusal ? visit : (hostRefused(visit.visitor) ?? visit.challenge);
}
