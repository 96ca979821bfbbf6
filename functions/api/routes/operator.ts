import * as v from 'valibot';
import { hex, type Infer, optional, whole } from '../../../domain/fields.ts';
import { isDay } from '../../../domain/model/time.ts';
import { userId } from '../operator-fields.ts';
import { after, moment, numeral, type Route } from '../route.ts';

export const RESULTS_PER_PAGE = { usually: 50, atMost: 100 } as const;

const A_DATE = 'must be a date such as 2027-01-09, or a time such as 2027-01-09T18:00:00Z';
const date = v.pipe(
  v.string(),
  v.check((text) => isDay(text) || v.is(moment, text), A_DATE),
);

export const operatorRoutes = {
  results: {
    method: 'GET',
    path: '/operator/results',
    lambda: 'results',
    who: ['operator'],
    summary: 'List the results of ended games, newest first',
    input: v.object({
      userId,
      challengeId: optional("Only this challenge's entries.", hex(32)),
      since: optional('Games that ended at or after this time, or on or after this UTC date.', date),
      until: optional('Games that ended at or before this time, or on or before this UTC date.', date),
      limit: numeral(
        `The most results to give. The default is ${RESULTS_PER_PAGE.usually}.`,
        whole(1, RESULTS_PER_PAGE.atMost),
      ),
      after: after(/^\d{15}-[\da-f]{32}$/),
    }),
    problems: ['invalid-request', 'unavailable'],
  },
} satisfies Record<string, Route>;

export type ResultsQuery = Partial<Infer<typeof operatorRoutes.results.input>>;
