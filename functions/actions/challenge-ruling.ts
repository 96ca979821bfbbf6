// A challenge's host's routes: its rulings, and the report, which shows the answers.
import { Refusal } from '../../domain/refusal.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { rename } from '../challenges/rename.ts';
import { reportPage } from '../challenges/report.ts';
import { limit, link, remove, setClosing } from '../challenges/rulings.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(challengeRoutes, 'closeChallenge', visiting(setClosing)),
  endpoint(challengeRoutes, 'moveChallenge', visiting(setClosing)),
  endpoint(challengeRoutes, 'limitChallenge', visiting(limit)),
  endpoint(challengeRoutes, 'removeEntrant', visiting(remove)),
  endpoint(challengeRoutes, 'renameEntrant', visiting(rename)),
  endpoint(challengeRoutes, 'linkEntrant', visiting(link)),
  endpoint(
    challengeRoutes,
    'report',
    visiting(async ({ challenge, input }, { signal }) => {
      const page = await reportPage(challenge, input.limit ?? ROWS_PER_PAGE.report, input.after, signal);
      return page instanceof Refusal ? page : json(page);
    }),
  ),
);
