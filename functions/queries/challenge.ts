import { refuse } from '../../domain/refusal.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { challengeLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { seriesRoutes } from '../api/routes/series.ts';
import { roomStandings } from '../challenges/room-standings.ts';
import { standingsOf } from '../challenges/standings.ts';
import { challengeReply } from '../challenges/view.ts';
import { seesNames, visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { onlyHost } from '../http/caller.ts';
import { endpoint, json } from '../http/handler.ts';
import { socketUrl } from '../http/socket-url.ts';
import { me } from '../series/me.ts';
import { standings } from '../series/standings.ts';
import { challengesPage, factsPage, seriesReply } from '../series/view.ts';
import { visitingSeries } from '../series/visit.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'challenge',
    visiting(async ({ challenge, visitor, event }, { signal }) => {
      const reply = await challengeReply(challenge, visitor, signal);
      return json({ ...reply, socketUrl: socketUrl(event) } satisfies ReplyOf<'challenge'>);
    }),
  ),
  endpoint(
    challengeRoutes,
    'standings',
    visiting(async (visit, { signal }) => {
      const { challenge, visitor, input } = visit;
      const { role } = visitor;
      const { terms, stage } = challenge.state;
      const limit = input.limit ?? ROWS_PER_PAGE.standings;
      const paging = terms.leaderboard || role === 'host' ? { ...input, limit, seesNames: seesNames(visit) } : null;
      const own = 'entrant' in visitor && visitor.entrant ? { id: visitor.entrantId, row: visitor.entrant } : null;
      const read = terms.pace === 'host' && stage !== 'closed' ? roomStandings : standingsOf;
      const { standings, next, you } = await read(challenge, paging, own, signal);
      const shown = paging || !you?.rank ? standings : [{ ...you, rank: you.rank }];
      return json({ standings: shown, next, you, seal: challenge.seal ?? null, role } satisfies ReplyOf<'standings'>);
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
