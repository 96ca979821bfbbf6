// A challenge's host's routes: its rulings, and the report, which shows the answers.
import type * as v from 'valibot';
import type { ChallengeRuling } from '../../domain/challenge/rulings.ts';
import { Refusal } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import { challengeSecrets, shelves } from '../adapters/dynamodb/stores.ts';
import { startWorker } from '../adapters/workers.ts';
import { type Problem, problem } from '../api/problems.ts';
import { BODY_BYTES } from '../api/route.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { accessTo } from '../challenges/entries.ts';
import { type LoadedChallenge, NO_SUCH_CHALLENGE } from '../challenges/load.ts';
import { amendEntrant, claimName, releaseName } from '../challenges/names.ts';
import { reportPage } from '../challenges/report.ts';
import { rule } from '../challenges/rule.ts';
import { challengeView } from '../challenges/view.ts';
import { hostsChallenge } from '../challenges/visitors.ts';
import { type Endpoint, httpHandler, json } from '../http/handler.ts';
import { bodyOf, idempotencyKeyOf, parse, receivedAt } from '../http/request.ts';
import { fingerprintOf } from '../pipeline/fingerprint.ts';

type Name = keyof typeof challengeRoutes;

interface Sitting {
  readonly challenge: LoadedChallenge;
  readonly signal: AbortSignal;
  /** Records the ruling. What follows it is done again if the request is resent, so it must be safe to repeat. */
  record(ruling: ChallengeRuling): Promise<Problem | null>;
}

/** `act` returns a refusal, or what its reply has besides the challenge. */
function ruling<Body extends { readonly entrantId?: string; readonly [field: string]: unknown }>(
  route: Name,
  schema: v.GenericSchema<unknown, Body>,
  act: (body: Body, sitting: Sitting) => Promise<Problem | object | null>,
): Endpoint<Name> {
  return {
    route,
    async serve(event, call) {
      const { signal } = call;
      const body = bodyOf(event, schema, BODY_BYTES.other);
      if (body instanceof Refusal) return body;
      const key = idempotencyKeyOf(event);
      if (key instanceof Refusal) return key;
      const challenge = await hostsChallenge(event, call);
      if (challenge instanceof Refusal) return challenge;
      if (body.entrantId && (await shelves.roster.get(challenge.state.id, body.entrantId, signal)) === null)
        return problem('not-found', 'The challenge has no such entrant.', 'entrantId');
      let newest = challenge;
      const record: Sitting['record'] = async (ruled) => {
        const after = await rule(
          challenge,
          ruled,
          key === null ? undefined : fingerprintOf(key, { route, body }),
          receivedAt(event),
          signal,
        );
        if (after instanceof Refusal) return after;
        newest = after;
        return null;
      };
      const outcome = await act(body, { challenge, signal, record });
      if (outcome instanceof Refusal) return outcome;
      const now = new Date();
      return json({
        challenge: await challengeView(newest, now.getTime(), signal),
        now: now.toISOString(),
        ...outcome,
      });
    },
  };
}

const { closeChallenge, moveChallenge, removeEntrant, renameEntrant, linkEntrant, report } = challengeRoutes;

export const handler = httpHandler(
  challengeRoutes,
  ruling('closeChallenge', closeChallenge.body, async (_, { challenge, signal, record }) => {
    const refusal = await record({ type: 'close' });
    if (refusal === null) await startWorker('CLOSER_FUNCTION', { challengeId: challenge.state.id }, signal);
    return refusal;
  }),
  ruling('moveChallenge', moveChallenge.body, (body, { record }) => record({ type: 'move', ...body })),
  // The name's hashes stay claimed, so it cannot come straight back.
  ruling('removeEntrant', removeEntrant.body, async (body, { challenge, signal, record }) => {
    const refusal = await record({ type: 'remove', ...body });
    if (challenge.state.removed.includes(body.entrantId) || refusal === null)
      await amendEntrant(shelves, challenge, body.entrantId, { name: null }, signal);
    return refusal;
  }),
  ruling('renameEntrant', renameEntrant.body, async ({ entrantId, name }, { challenge, signal, record }) => {
    const refusal =
      (await claimName(shelves, challenge, entrantId, name, signal)) ?? (await record({ type: 'rename', entrantId }));
    const unused = refusal
      ? name
      : (await amendEntrant(shelves, challenge, entrantId, { name: tidy(name) }, signal))?.name;
    if (unused) await releaseName(shelves, challenge.state.id, entrantId, unused, signal);
    return refusal;
  }),
  ruling('linkEntrant', linkEntrant.body, async ({ entrantId }, { challenge: { state }, signal, record }) => {
    const secrets =
      (await record({ type: 'link', entrantId })) ??
      (await challengeSecrets.of(state.id, state.terms, signal)) ??
      NO_SUCH_CHALLENGE;
    if (secrets instanceof Refusal) return secrets;
    const { gameId, token } = accessTo(secrets, entrantId);
    return { entrantId, gameId, token };
  }),
  {
    route: 'report',
    async serve(event, call) {
      const query = parse(report.query, event.queryStringParameters ?? {});
      if (query instanceof Refusal) return query;
      const challenge = await hostsChallenge(event, call);
      const page =
        challenge instanceof Refusal
          ? challenge
          : await reportPage(challenge, query.limit ?? ROWS_PER_PAGE.report, query.after, call.signal);
      return page instanceof Refusal ? page : json(page);
    },
  },
);
