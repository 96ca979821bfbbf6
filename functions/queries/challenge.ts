import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { refuse } from '../../domain/refusal.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { challengeLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { challengeRoutes, ROWS_PER_PAGE } from '../api/routes/challenges.ts';
import { ownStanding, standingsPage } from '../challenges/standings.ts';
import { challengeReply } from '../challenges/view.ts';
import { visiting } from '../challenges/visit.ts';
import { apiHandler } from '../http/api-handler.ts';
import { onlyHost } from '../http/caller.ts';
import { endpoint, json } from '../http/handler.ts';

export const handler = apiHandler(
  endpoint(
    challengeRoutes,
    'challenge',
    visiting(async ({ challenge, visitor }, { signal }) => json(await challengeReply(challenge, visitor, signal))),
  ),
  endpoint(
    challengeRoutes,
    'standings',
    visiting(async ({ challenge, visitor, caller, input }, { signal }) => {
      const { role } = visitor;
      const { terms, removed } = challenge.state;
      const belongs =
        role === 'host' || caller.isOperator || (role === 'entrant' && !removed.includes(visitor.entrantId));
      const seesNames = belongs || !(terms.invited && challengeEditionOf(terms).hidesNames);
      const seesAll = terms.leaderboard || role === 'host';
      const [page, you] = await Promise.all([
        seesAll &&
          standingsPage(challenge, { ...input, limit: input.limit ?? ROWS_PER_PAGE.standings, seesNames }, signal),
        role === 'entrant' ? ownStanding(challenge, visitor.entrantId, visitor.entrant, signal) : null,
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
);
