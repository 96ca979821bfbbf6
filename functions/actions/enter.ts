import { Refusal } from '../../domain/refusal.ts';
import { problem } from '../api/problems.ts';
import { BODY_BYTES } from '../api/route.ts';
import { challengeRoutes } from '../api/routes/challenges.ts';
import { enter } from '../challenges/enter.ts';
import { visitOf } from '../challenges/visitors.ts';
import { httpHandler, json } from '../http/handler.ts';
import { isOperator, operatorRefused } from '../http/keys.ts';
import { bodyOf, idempotencyKeyOf, receivedAt } from '../http/request.ts';
import { randomHex } from '../pipeline/fingerprint.ts';

export const handler = httpHandler(challengeRoutes, {
  route: 'enter',
  async serve(event, call) {
    const request = bodyOf(event, challengeRoutes.enter.body, BODY_BYTES.other);
    if (request instanceof Refusal) return request;
    const idempotencyKey = idempotencyKeyOf(event) ?? randomHex(16);
    if (idempotencyKey instanceof Refusal) return idempotencyKey;
    const visit = operatorRefused(event, request.userId !== undefined) ?? (await visitOf(event, call));
    if (visit instanceof Refusal) return visit;
    const { challenge, visitor } = visit;
    const isInvitation = visitor.role === 'host' || isOperator(event);
    if (challenge.state.terms.invited && !isInvitation)
      return problem(
        visitor.role === 'anyone' ? 'unauthorized' : 'forbidden',
        'This challenge is by invitation. Ask its host for your link.',
      );
    const entered = await enter(
      challenge,
      { ...request, idempotencyKey, isInvitation, now: receivedAt(event) },
      call.signal,
    );
    if (entered instanceof Refusal) return entered;
    return entered.isNew
      ? json(entered.reply, 201, { location: `/games/${entered.reply.game.id}` })
      : json(entered.reply);
  },
});
