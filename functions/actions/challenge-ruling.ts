import { challengeRoutes } from '../api/routes/challenges.ts';
import { rename } from '../challenges/rename.ts';
import { limit, link, remove, setClosing } from '../challenges/rulings.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(challengeRoutes, 'closeChallenge', visiting(setClosing)),
  endpoint(challengeRoutes, 'moveChallenge', visiting(setClosing)),
  endpoint(challengeRoutes, 'limitChallenge', visiting(limit)),
  endpoint(challengeRoutes, 'removeEntrant', visiting(remove)),
  endpoint(challengeRoutes, 'renameEntrant', visiting(rename)),
  endpoint(challengeRoutes, 'linkEntrant', visiting(link)),
);
