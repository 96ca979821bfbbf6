import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import { challengeRoutes } from '../api/routes/challenges.ts';
import { seriesRoutes } from '../api/routes/series.ts';
import { createChallenge } from '../challenges/create.ts';
import { rulesFirst } from '../games/rules-first.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint } from '../http/handler.ts';
import { identified } from '../http/identify.ts';
import { setChallenge } from '../series/add-challenge.ts';
import { addPuzzles } from '../series/add-puzzles.ts';
import { createSeries } from '../series/create.ts';
import { asSeriesHost, visitingSeries } from '../series/visit.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'createChallenge',
    (request, call) => {
      const { seriesId } = request.input;
      return (seriesId ? asSeriesHost(seriesId, setChallenge) : identified(createChallenge))(request, call);
    },
    // A series' challenge may leave its mode to the series.
    (body) => rulesFirst('seriesId' in body ? undefined : CHALLENGE_DEFAULTS.mode)(body),
  ),
  endpoint(seriesRoutes, 'createSeries', identified(createSeries), rulesFirst(CHALLENGE_DEFAULTS.mode)),
  endpoint(seriesRoutes, 'addPuzzles', visitingSeries(addPuzzles)),
);
