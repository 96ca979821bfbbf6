// The games that this browser has been in: its tokens, and the receipts that an audit is checked against.
import { claimOf } from '../../../domain/model/claims.ts';
import type { Membership } from '../../../domain/series/tokens.ts';
import type { Game, GameHandle, ModeName, Receipt } from '../../sdk/index.ts';
import { href } from '../address.ts';
import { forget, isUnsaved, keep, recall } from './store.ts';

export interface KeptSeat {
  readonly seat: number;
  readonly name: string;
  readonly token: string;
}

/** Which of this browser's lists a game was dealt from. */
export interface Dealing {
  readonly listId: string;
  readonly inOrder: boolean;
  /** In a game that the first release kept, the answers that its sitting had had. */
  readonly played?: readonly string[];
}

interface KeptGame {
  readonly id: string;
  readonly mode?: ModeName;
  readonly ended?: boolean;
  readonly challengeId?: string | null;
  /** Whose entry or practice it is, in a series. */
  readonly member?: Membership & { readonly title: string };
  /** Epoch milliseconds. */
  readonly since: number;
  readonly hostToken?: string | undefined;
  readonly seats: readonly KeptSeat[];
  readonly receipts: readonly Receipt[];
  readonly dealing?: Dealing | undefined;
  /** The answers that this browser sent it from that list, as boards show them, in playing order. */
  readonly dealt?: readonly string[] | undefined;
}

/** The newest receipt pins every commit before it. Older ones only help to say where a change lies. */
const MOST = { games: 50, receipts: 400, signatures: 3 } as const;

export function keptGame(id: string): KeptGame {
  return recall<KeptGame>(`game.${id}`) ?? { id, since: Date.now(), seats: [], receipts: [] };
}

/** The kept seats that are still this browser's. A token outlasts its player's removal, and is carried to a rematch. */
export function seatsHeldIn({ id, players }: Game): KeptSeat[] {
  return keptGame(id).seats.filter(
    ({ seat, token }) => !players[seat]?.vacant && players[seat]?.ticket === claimOf(token)?.ticket,
  );
}

/** Whether closing the tab would lose this game's tokens. */
export function isAtRisk(id: string): boolean {
  return isUnsaved(`game.${id}`);
}

/** The address of this browser's seat, or else of the board. */
export function placeIn({ id, seats, hostToken }: KeptGame): string {
  return seats[0] && !hostToken ? href('play', id, seats[0].seat) : href('board', id);
}

/** Where a member's game was started from. Null for any other game. */
export function seriesAddressOf(id: string): string | null {
  const { member } = keptGame(id);
  return member ? href('series', member.seriesId, member.memberId) : null;
}

/** The newest first. */
export function keptGames(): KeptGame[] {
  return (recall<string[]>('games') ?? []).map(keptGame);
}

export function keepGame(id: string, changes: Partial<KeptGame>): void {
  const ids = recall<string[]>('games') ?? [];
  if (!ids.includes(id)) {
    // A game that has ended gives way first, since another may still be gone back to.
    const dropped = ids.length < MOST.games ? undefined : (ids.findLast((each) => keptGame(each).ended) ?? ids.at(-1));
    if (dropped) forget(`game.${dropped}`);
    keep('games', [id, ...ids.filter((each) => each !== dropped)]);
  }
  keep(`game.${id}`, { ...keptGame(id), ...changes });
}

/** Only the games in which this browser is no more than a player stay. */
export function forgetHostedGames(): void {
  forgetGames(({ hostToken, seats }) => Boolean(hostToken) || seats.length === 0);
}

export function forgetGamesOf({ seriesId, memberId }: Membership): void {
  forgetGames(({ member }) => member?.seriesId === seriesId && member.memberId === memberId);
}

function forgetGames(goes: (game: KeptGame) => boolean): void {
  const games = keptGames();
  for (const { id } of games.filter(goes)) forget(`game.${id}`);
  keep(
    'games',
    games.flatMap((game) => (goes(game) ? [] : game.id)),
  );
}

/** Adds to what other tabs have kept, and never replaces a receipt. */
export function keepProgress({ id, game, receipts }: GameHandle): void {
  const byVersion = new Map(keptGame(id).receipts.map((receipt) => [receipt.version, receipt]));
  for (const receipt of receipts) {
    const kept = byVersion.get(receipt.version);
    if (kept === undefined || (kept.hash === receipt.hash && receipt.signature))
      byVersion.set(receipt.version, receipt);
  }
  const all = [...byVersion.values()].sort((one, other) => one.version - other.version).slice(-MOST.receipts);
  // A signature is ten times the size of a hash, and the newest covers all before it.
  const signed = all.filter(({ signature }) => signature).slice(-MOST.signatures);
  const slim = all.map((receipt) =>
    signed.includes(receipt) ? receipt : { version: receipt.version, hash: receipt.hash },
  );
  keepGame(id, { mode: game.mode, ended: game.status === 'ended', challengeId: game.challengeId, receipts: slim });
}

export function keepSeat(id: string, seat: KeptSeat): void {
  keepGame(id, { seats: [...otherSeats(id, seat.seat), seat] });
}

export function forgetSeat(id: string, seat: number): void {
  keepGame(id, { seats: otherSeats(id, seat) });
}

/** A rematch keeps the tokens of the game before. */
export function carryOver(from: string, to: string): void {
  const { hostToken, seats, dealing } = keptGame(from);
  const next = keptGame(to);
  const added = seats.filter(({ seat }) => !next.seats.some((kept) => kept.seat === seat));
  keepGame(to, {
    hostToken: next.hostToken ?? hostToken,
    seats: [...next.seats, ...added],
    dealing: next.hostToken ? next.dealing : dealing,
  });
}

function otherSeats(id: string, seat: number): KeptSeat[] {
  return keptGame(id).seats.filter((kept) => kept.seat !== seat);
}
