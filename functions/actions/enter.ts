import { Refusal } from '../../domain/refusal.ts';
import { challengeRoutes } from '../api/routes/challenges.ts';
import { seriesRoutes } from '../api/routes/series.ts';
import { enter, strangerOrInvited } from '../challenges/enter.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { identified } from '../http/identify.ts';
import { randomHex } from '../log/fingerprint.ts';
import { memberEntering } from '../series/enter.ts';
import { addMember, signIn } from '../series/members.ts';
import { practise } from '../series/practice.ts';
import { visitingSeries } from '../series/visit.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'enter',
    visiting(async (visit, { signal }) => {
      const { challenge, receivedAt: now } = visit;
      const who = challenge.state.terms.seriesId ? await memberEntering(visit, signal) : strangerOrInvited(visit);
      if (who instanceof Refusal) return who;
      const entered = await enter(
        challenge,
        { ...who, idempotencyKey: visit.idempotencyKey ?? randomHex(16), now },
        signal,
      );
      if (entered instanceof Refusal) return entered;
      const { reply, isNew } = entered;
      return isNew ? json(reply, 201, { location: `/games/${reply.game.id}` }) : json(reply);
    }),
  ),
  endpoint(challengeRoutes, 'practice', visiting(practise)),
  endpoint(seriesRoutes, 'addMember', visitingSeries(addMember)),
  endpoint(seriesRoutes, 'signIn', identified(signIn)),
);
