import { challengeRoutes } from '../api/routes/challenges.ts';
import { seriesRoutes } from '../api/routes/series.ts';
import { pacing } from '../challenges/pace.ts';
import { rename } from '../challenges/rename.ts';
import { limit, link, remove, setClosing } from '../challenges/rulings.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint } from '../http/handler.ts';
import { endSeries, eraseSeries, linkMember, removeMember, renameMember } from '../series/rulings.ts';
import { visitingSeries } from '../series/visit.ts';

export const handler = apiHandler(
  endpoint(challengeRoutes, 'closeChallenge', visiting(setClosing)),
  endpoint(challengeRoutes, 'moveChallenge', visiting(setClosing)),
  endpoint(challengeRoutes, 'nextPuzzle', visiting(pacing('next'))),
  endpoint(challengeRoutes, 'revealPuzzle', visiting(pacing('reveal'))),
  endpoint(challengeRoutes, 'limitChallenge', visiting(limit)),
  endpoint(challengeRoutes, 'removeEntrant', visiting(remove)),
  endpoint(challengeRoutes, 'renameEntrant', visiting(rename)),
  endpoint(challengeRoutes, 'linkEntrant', visiting(link)),
  endpoint(seriesRoutes, 'renameMember', visitingSeries(renameMember)),
  endpoint(seriesRoutes, 'removeMember', visitingSeries(removeMember)),
  endpoint(seriesRoutes, 'linkMember', visitingSeries(linkMember)),
  endpoint(seriesRoutes, 'endSeries', visitingSeries(endSeries)),
  endpoint(seriesRoutes, 'eraseSeries', visitingSeries(eraseSeries)),
);
