import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { ReplyOf } from '../api/replies.ts';
import { challengeRoutes } from '../api/routes/challenges.ts';
import { createChallenge } from '../challenges/create.ts';
import { challengeReply } from '../challenges/view.ts';
import { rulesFirst } from '../games/rules-first.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { identified } from '../http/identify.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'createChallenge',
    identified(async (request, { signal, log }) => {
      const made = await createChallenge(request, signal);
      if (made instanceof Refusal) return made;
      const { challenge, hostToken } = made;
      log.challenge = challenge.id;
      const reply: ReplyOf<'createChallenge'> = {
        ...(await challengeReply(challenge, { role: 'host' }, signal)),
        code: challenge.state.about.code,
        hostToken,
      };
      return json(reply, 201, { location: `/challenges/${challenge.id}` });
    }),
    rulesFirst(CHALLENGE_DEFAULTS.mode),
  ),
);
