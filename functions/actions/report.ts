// A challenge's report. It shows the answers, so unlike the other reads it may read the challenge's secrets.
import { Refusal } from '../../domain/refusal.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { reportPage } from '../challenges/report.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'report',
    visiting(async ({ challenge, input }, { signal }) => {
      const page = await reportPage(challenge, input.limit ?? ROWS_PER_PAGE.report, input.after, signal);
      return page instanceof Refusal ? page : json(page);
    }),
  ),
);
