import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { ReplyOf } from '../api/replies.ts';
import { challengeRoutes } from '../api/routes/challenges.ts';
import { createChallenge } from '../challenges/create.ts';
import { challengeView } from '../challenges/view.ts';
import { httpHandler, json } from '../http/handler.ts';
import { createRefused } from '../http/keys.ts';
import { idempotencyKeyOf, receivedAt } from '../http/request.ts';
import { setupBodyOf } from '../http/setup-body.ts';
import { randomHex } from '../pipeline/fingerprint.ts';

export const handler = httpHandler(challengeRoutes, {
  route: 'createChallenge',
  async serve(event, { signal, log }) {
    const request = setupBodyOf(event, challengeRoutes.createChallenge.body, CHALLENGE_DEFAULTS.mode);
    if (request instanceof Refusal) return request;
    const key = idempotencyKeyOf(event) ?? randomHex(16);
    if (key instanceof Refusal) return key;
    const made =
      createRefused(event, request.metadata !== undefined) ??
      (await createChallenge(request, key, receivedAt(event), signal));
    if (made instanceof Refusal) return made;
    const now = new Date();
    const challenge = await challengeView(made.challenge, now.getTime(), signal);
    log.challenge = challenge.id;
    const reply: ReplyOf<'createChallenge'> = {
      challenge,
      code: challenge.code,
      hostToken: made.hostToken,
      now: now.toISOString(),
    };
    return json(reply, 201, { location: `/challenges/${challenge.id}` });
  },
});
