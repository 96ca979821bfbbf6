import { refuse } from '../../domain/refusal.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { challengeLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { seriesRoutes } from '../api/routes/series.ts';
import { ownStanding, standingsPage } from '../challenges/standings.ts';
import { challengeReply } from '../challenges/view.ts';
import { seesNames, visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { onlyHost } from '../http/caller.ts';
import { endpoint, json } from '../http/handler.ts';
import { me } from '../series/me.ts';
import { standings } from '../series/standings.ts';
import { challengesPage, factsPage, seriesReply } from '../series/view.ts';
import { visitingSeries } from '../series/visit.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'challenge',
    visiting(async ({ challenge, visitor }, { signal }) => json(await challengeReply(challenge, visitor, signal))),
  ),
  endpoint(
    challengeRoutes,
    'standings',
    visiting(async (visit, { signal }) => {
      const { challenge, visitor, input } = visit;
      const { role } = visitor;
      const { terms } = challenge.state;
      const seesAll = terms.leaderboard || role === 'host';
      const [page, you] = await Promise.all([
        seesAll &&
          standingsPage(
            challenge,
            { ...input, limit: input.limit ?? ROWS_PER_PAGE.standings, seesNames: seesNames(visit) },
            signal,
          ),
        'entrant' in visitor && visitor.entrant
          ? ownStanding(challenge, visitor.entrantId, visitor.entrant, signal)
          : null,
      ]);
      const shown = page || { standings: you?.rank ? [{ ...you, rank: you.rank }] : [], next: null };
      return json({ ...shown, you, seal: challenge.seal ?? null, role } satisfies ReplyOf<'standings'>);
    }),
  ),
  endpoint(
    challengeRoutes,
    'sealed',
    visiting(async ({ challenge, visitor, account, input }, { signal }) => {
      const { id, state, seal } = challenge;
      const refusal = state.terms.leaderboard ? null : onlyHost(visitor, account?.id);
      if (refusal || seal === undefined) return refusal ?? refuse('challenge-not-closed');
      const number = Number(input.after ?? 0) + 1;
      const page = await rows('sealedPages').get(id, numberKey(number), signal);
      return json({
        facts: number === 1 ? await challengeLog.commits(challenge, signal) : [],
        seal,
        entries:
          page?.entries.map(({ entrantId, gameId, receipt, nameHash }) => ({ entrantId, gameId, receipt, nameHash })) ??
          [],
        next: page === null || page.isLast ? null : String(number),
      } satisfies ReplyOf<'sealed'>);
    }),
  ),
  endpoint(
    seriesRoutes,
    'series',
    visitingSeries(async ({ series, visitor }, { signal }) => json(await seriesReply(series, visitor, signal))),
  ),
  endpoint(
    seriesRoutes,
    'seriesChallenges',
    visitingSeries(async ({ series, visitor, input }, { signal }) =>
      json(await challengesPage(series, visitor, input, signal)),
    ),
  ),
  endpoint(
    seriesRoutes,
    'seriesFacts',
    visitingSeries(async ({ series, input }, { signal }) => json(await factsPage(series, input, signal))),
  ),
  endpoint(seriesRoutes, 'seriesStandings', visitingSeries(standings)),
  endpoint(seriesRoutes, 'me', visitingSeries(me)),
);
