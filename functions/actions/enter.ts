import { Refusal, refuse } from '../../domain/refusal.ts';
import { challengeRoutes } from '../api/routes/challenges.ts';
import { enter } from '../challenges/enter.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { randomHex } from '../log/fingerprint.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'enter',
    visiting(async (visit, { signal }) => {
      const { challenge, visitor, caller, input, receivedAt: now } = visit;
      const isInvitation = visitor.role === 'host' || caller.isOperator;
      if (challenge.state.terms.invited && !isInvitation)
        return refuse(visitor.role === 'anyone' ? 'needs-invitation' : 'only-host-invites');
      if (input.ref !== undefined && !isInvitation) return refuse('ref-without-invitation', { field: 'ref' });
      const idempotencyKey = visit.idempotencyKey ?? randomHex(16);
      const address = isInvitation ? null : visit.address;
      const entered = await enter(challenge, { ...input, idempotencyKey, isInvitation, address, now }, signal);
      if (entered instanceof Refusal) return entered;
      const { reply, isNew } = entered;
      return isNew ? json(reply, 201, { location: `/games/${reply.game.id}` }) : json(reply);
    }),
  ),
);
