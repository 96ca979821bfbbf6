// A challenge's standings: from the projection while it is open, and from what closing wrote once it is closed.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { type Place, placeAfter, scoreKey, TOP } from '../../domain/challenge/ranking.ts';
import type { OwnStanding, Standing } from '../../domain/challenge/schema.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import { gameLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Range, Row } from '../adapters/dynamodb/row-store.ts';
import type { Entrant, Named, RowValues } from '../adapters/dynamodb/rows.ts';
import type { ReplyOf } from '../api/replies.ts';
import { isRankedYet, namedAs, standingOf } from './open-standings.ts';

/** While a challenge is open, an entrant's own rank costs a read of the rows above it. */
const MOST_RANKED_WHILE_OPEN = 200;

type Ranked = Row<RowValues['standings']>;

async function* rankedRows({ state }: LoadedChallenge, range: Range, signal: AbortSignal): AsyncGenerator<Ranked> {
  const ranked = rows(state.stage === 'closed' ? 'finalStandings' : 'standings');
  const removed = new Set(state.removed);
  for await (const row of ranked.list(state.id, signal, range)) if (!removed.has(row.value.entrantId)) yield row;
}

export interface Paging {
  readonly limit: number;
  /** It holds the last row's place, rank and key, so that a page is ranked without the pages before it. */
  readonly after?: string | undefined;
  readonly seesNames: boolean;
}

/** The entrant who is asking. */
export interface Asker {
  readonly id: string;
  readonly row: Entrant;
}

export type Standings = Pick<ReplyOf<'standings'>, 'standings' | 'next' | 'you'>;

/** `paging` is null for somebody who may see only their own row. */
export async function standingsOf(
  challenge: LoadedChallenge,
  paging: Paging | null,
  asker: Asker | null,
  signal: AbortSignal,
): Promise<Standings> {
  const [page, you] = await Promise.all([
    paging ? standingsPage(challenge, paging, signal) : { standings: [], next: null },
    asker && ownStanding(challenge, asker.id, asker.row, signal),
  ]);
  return { ...page, you };
}

async function standingsPage(
  challenge: LoadedChallenge,
  { limit, after: cursor, seesNames }: Paging,
  signal: AbortSignal,
): Promise<Pick<ReplyOf<'standings'>, 'standings' | 'next'>> {
  const { terms, removed, removedEarly } = challenge.state;
  const [place, rank, after] = cursor?.split('-') ?? [];
  let last: Place = after === undefined ? TOP : { place: Number(place), rank: Number(rank), key: after.slice(0, -16) };
  const page: (Ranked & { readonly rank: number })[] = [];
  let next: string | null = null;
  // The final standings keep the rows of those who were removed after closing began.
  const pageSize = limit + 1 + Math.min(limit, removed.length - removedEarly);
  for await (const row of rankedRows(challenge, { after, pageSize }, signal)) {
    if (page.length === limit) {
      next = `${last.place}-${last.rank}-${page.at(-1)?.key}`;
      break;
    }
    last = placeAfter(last, row.value, terms);
    page.push({ ...row, rank: last.rank });
  }
  const names = seesNames ? await namesOn(challenge, page, signal) : null;
  const standings = page.map(({ rank, value: { name: _, salt: __, ...row } }) => ({
    rank,
    ...row,
    ...(names ? shown(challenge, names.get(row.entrantId)) : { name: null }),
  }));
  return { standings, next };
}

/** The projection has copies under the same keys. Any that it lacks cost a read unit each. */
async function namesOn(
  { id, state }: LoadedChallenge,
  page: readonly Ranked[],
  signal: AbortSignal,
): Promise<Map<string, Named>> {
  const [from, to] = [page[0]?.key, page.at(-1)?.key];
  const areApart = state.stage === 'closed' && challengeEditionOf(state.terms).sealsNames && from !== undefined;
  const copies = areApart ? await rows('standings').take(id, signal, { from, to }) : page;
  const names = new Map<string, Named>();
  for (const {
    value: { entrantId, name, salt },
  } of copies)
    if (name !== undefined) names.set(entrantId, { name, salt });
  const lacking = page.map(({ value }) => value.entrantId).filter((entrantId) => !names.has(entrantId));
  for (const [entrantId, entrant] of await rows('roster').getMany(id, lacking, signal))
    names.set(entrantId, namedAs(entrant));
  return names;
}

function shown({ state }: LoadedChallenge, named: Named | undefined): Pick<Standing, 'name' | 'salt'> {
  return { name: named?.name ?? NAMELESS, ...(state.stage === 'closed' && { salt: named?.salt }) };
}

/** It is scored from the entrant's own log, so it is there the moment that they finish. */
async function ownStanding(
  challenge: LoadedChallenge,
  entrantId: string,
  entrant: Entrant,
  signal: AbortSignal,
): Promise<OwnStanding | null> {
  const { stage, removed, terms } = challenge.state;
  const isClosed = stage === 'closed';
  const game = removed.includes(entrantId) ? null : await gameLog.load(entrant.gameId, signal);
  const standing = game && (isClosed || isRankedYet(challenge, game.state)) && standingOf(challenge, game.state);
  if (!game || !standing) return null;
  const key = scoreKey(standing.scored, terms);
  return {
    rank: await (isClosed ? finalRank : rankSoFar)(challenge, key, signal),
    ...standing.scored,
    ...shown(challenge, namedAs(entrant)),
    ...(isClosed && { gameId: game.id, receipt: receiptOfGame(game) }),
  };
}

async function rankSoFar(challenge: LoadedChallenge, key: string, signal: AbortSignal): Promise<number | null> {
  let rank = 1;
  for await (const _ of rankedRows(challenge, { to: key, pageSize: MOST_RANKED_WHILE_OPEN }, signal))
    if (++rank > MOST_RANKED_WHILE_OPEN) return null;
  return rank;
}

/** Counts on from the nearest mark above, less those above who have been removed since closing began. */
async function finalRank({ id, state }: LoadedChallenge, key: string, signal: AbortSignal): Promise<number> {
  const [mark] = await rows('rankMarks').take(id, signal, { to: key, descending: true }, 1);
  const [between, unranked] = await Promise.all([
    rows('finalStandings').take(id, signal, { after: mark?.key, to: key }),
    state.removed.length > state.removedEarly ? rows('unranked').take(id, signal, { to: key }) : [],
  ]);
  return (mark?.value ?? 0) + between.length - unranked.length + 1;
}
