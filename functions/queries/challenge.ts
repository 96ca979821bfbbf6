// What anybody may read of a challenge. Until it closes, no reply here holds an answer or a game's id.
import { Refusal } from '../../domain/refusal.ts';
import { numberKey } from '../adapters/dynamodb/shelves.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { problem } from '../api/problems.ts';
import type { ReplyOf } from '../api/replies.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { ownStanding, standingsPage } from '../challenges/standings.ts';
import { challengeView } from '../challenges/view.ts';
import { hostRefused, visitOf } from '../challenges/visitors.ts';
import { httpHandler, json } from '../http/handler.ts';
import { parse } from '../http/request.ts';

export const handler = httpHandler(
  challengeRoutes,
  {
    route: 'challenge',
    async serve(event, call) {
      const visit = await visitOf(event, call);
      if (visit instanceof Refusal) return visit;
      const now = new Date();
      const challenge = await challengeView(visit.challenge, now.getTime(), call.signal);
      return json({ challenge, now: now.toISOString() } satisfies ReplyOf<'challenge'>);
    },
  },
  {
    route: 'standings',
    async serve(event, call) {
      const query = parse(challengeRoutes.standings.query, event.queryStringParameters ?? {});
      if (query instanceof Refusal) return query;
      const visit = await visitOf(event, call);
      if (visit instanceof Refusal) return visit;
      const { challenge, visitor } = visit;
      const seesAll = challenge.state.terms.leaderboard || visitor.role === 'host';
      const [page, you] = await Promise.all([
        seesAll && standingsPage(challenge, query.limit ?? ROWS_PER_PAGE.standings, query.after, call.signal),
        visitor.role === 'entrant' ? ownStanding(challenge, visitor.entrantId, visitor.entrant, call.signal) : null,
      ]);
      return json({
        ...(page || { standings: you ? [you] : [], next: null }),
        you,
        seal: challenge.seal,
      } satisfies ReplyOf<'standings'>);
    },
  },
  {
    route: 'sealed',
    async serve(event, call) {
      const query = parse(challengeRoutes.sealed.query, event.queryStringParameters ?? {});
      if (query instanceof Refusal) return query;
      const visit = await visitOf(event, call);
      if (visit instanceof Refusal) return visit;
      const { state, stored, seal } = visit.challenge;
      const refusal = state.terms.leaderboard ? null : hostRefused(visit.visitor);
      if (refusal || seal === null) return refusal ?? problem('not-allowed-now', 'The challenge has not closed.');
      const number = Number(query.after ?? 0) + 1;
      const page = await shelves.sealedPages.get(state.id, numberKey(number), call.signal);
      return json({
        facts: number === 1 ? stored.map(({ fact }) => fact) : [],
        seal,
        entries: page?.entries.map(({ entrantId, gameId, receipt }) => ({ entrantId, gameId, receipt })) ?? [],
        next: page === null || page.isLast ? null : String(number),
      } satisfies ReplyOf<'sealed'>);
    },
  },
);
