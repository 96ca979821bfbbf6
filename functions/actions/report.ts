// What only a host reads. It shows answers and members' codes, so unlike the other reads it may read secrets.

import { Refusal } from '../../domain/refusal.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { seriesRoutes } from '../api/routes/series.ts';
import { reportPage } from '../challenges/report.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { gradebook, members } from '../series/gradebook.ts';
import { visitingSeries } from '../series/visit.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'report',
    visiting(async ({ challenge, input }, { signal }) => {
      const page = await reportPage(challenge, input.limit ?? ROWS_PER_PAGE.report, input.after, signal);
      return page instanceof Refusal ? page : json(page);
    }),
  ),
  endpoint(seriesRoutes, 'members', visitingSeries(members)),
  endpoint(seriesRoutes, 'gradebook', visitingSeries(gradebook)),
);
