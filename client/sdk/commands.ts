// Sends a handle's commands, and believes no reply until it is checked.

import type { CommandFields, KindOf, MoveType, RulingType } from '../../domain/model/commands.ts';
import type { Commit } from '../../domain/model/commit.ts';
import type { EventType } from '../../domain/model/events.ts';
import type { Game } from '../../domain/model/view.ts';
import type { Reason } from '../../domain/refusal.ts';
import type { CommandReply, ReplyOf } from '../../functions/api/replies.ts';
import type { RoutedCommand } from '../../functions/api/routes/commands.ts';
import type { Api } from './api.ts';
import { badCommit, checkAnswers } from './checks.ts';
import { FairwheelError, hasCode } from './errors.ts';
import type { Ledger } from './ledger.ts';

/** Events that change nothing that a move was decided on. */
const BYSTANDERS: readonly EventType[] = [
  'PlayerJoined',
  'PlayerRenamed',
  'AnswerViewed',
  'GameLocked',
  'GameUnlocked',
];
const ENDED_INSTEAD: readonly string[] = ['too-late', 'you-were-removed'] satisfies Reason[];
const MOST_RESENDS = 8;

export interface Session {
  readonly api: Api;
  readonly ledger: Ledger;
  readonly token: string | undefined;
}

/** `expectedVersion` and `puzzle` say what the sender saw. The commit records neither. */
interface Sending {
  readonly expectedVersion?: number;
  readonly puzzle?: number;
  readonly idempotencyKey?: string | undefined;
  readonly signal?: AbortSignal;
}

export interface RulingOptions {
  /** The `ticket` of the player who is meant. If another has their seat by then, it fails with `not-allowed-now`. */
  readonly ticket?: string;
  /** Your own. Calling this handle again with the same ruling and key is the same request, however late. */
  readonly idempotencyKey?: string;
}

export async function send<Type extends RoutedCommand>(
  { api, ledger, token }: Session,
  kind: KindOf<Type>,
  type: Type,
  fields: CommandFields[Type],
  { signal, idempotencyKey, ...premise }: Sending = {},
): Promise<ReplyOf<Type>> {
  const before = ledger.pinned;
  const { expectedVersion } = premise;
  const reply = await api.command(
    ledger.game.id,
    kind,
    type,
    { ...premise, ...fields },
    { token, signal, idempotencyKey },
  );
  const { commit, game, receipt }: CommandReply = reply;
  checkAnswers(commit, { ...fields, type }, kind === 'move');
  const isNext = expectedVersion === undefined ? commit.version > before : commit.version === expectedVersion + 1;
  if (!isNext || game.version !== commit.version) throw badCommit(commit.version, 'is out of its place in the log');
  ledger.record(commit, receipt);
  ledger.advance(game);
  ledger.announce({ commit, game, receipt });
  return reply;
}

/**
 * Sends a move for the game at one version. If only bystanders' commits came between, the very same move is sent
 * again, with the same entropy, so that a server gains no second spin by making the first stale.
 */
export async function sendMove<Type extends Exclude<MoveType, 'buzz'>>(
  session: Session,
  type: Type,
  fields: CommandFields[Type],
  version: number,
): Promise<CommandReply> {
  const { api, ledger } = session;
  for (let resends = 0, expectedVersion = version; ; resends++) {
    try {
      return await send(session, 'move', type, fields, { expectedVersion });
    } catch (error) {
      // The server has ended the entry in the move's place.
      if (hasCode(error, 'not-allowed-now') && ENDED_INSTEAD.includes(error.reason ?? '')) await refresh(session);
      if (!hasCode(error, 'stale-version')) throw error;
      const { commits, receipt, next } = await api.page(ledger.game.id, expectedVersion);
      for (const commit of commits) ledger.record(commit, receipt);
      if (resends === MOST_RESENDS || next !== null || commits.length === 0 || !commits.every(isBystander)) {
        await refresh(session);
        throw error;
      }
      expectedVersion += commits.length;
    }
  }
}

/**
 * A ruling with a ticket or a key is sent for one version, and again for the next if the game has moved on. So the
 * ticket is checked against the very game that is ruled on, and the server never forgets the key.
 */
export async function sendRuling<Type extends RulingType>(
  session: Session,
  type: Type,
  fields: CommandFields[Type],
  { ticket, idempotencyKey }: RulingOptions,
): Promise<ReplyOf<Type>> {
  if (ticket === undefined && idempotencyKey === undefined) return send(session, 'ruling', type, fields);
  const { ledger } = session;
  const { versionsByKey } = ledger;
  let earlier = idempotencyKey === undefined ? undefined : versionsByKey.get(idempotencyKey);
  for (let resends = 0; ; resends++, earlier = undefined) {
    const expectedVersion = earlier ?? versionWith(ledger.game, fields, ticket);
    if (idempotencyKey !== undefined) versionsByKey.set(idempotencyKey, expectedVersion);
    try {
      return await send(session, 'ruling', type, fields, { expectedVersion, idempotencyKey });
    } catch (error) {
      if (!hasCode(error, 'stale-version') || resends === MOST_RESENDS) throw error;
      await refresh(session);
    }
  }
}

/** The game's version, provided that the seat which a ruling names still has this ticket. */
function versionWith({ players, version }: Game, fields: object, ticket: string | undefined): number {
  const player = players.find(({ seat }) => 'seat' in fields && fields.seat === seat);
  if (player === undefined || ticket === undefined || player.ticket === ticket) return version;
  throw new FairwheelError('not-allowed-now', `Somebody else has seat ${player.seat} now.`, { field: 'seat' });
}

/** Sends a ruling on the puzzle of the game that was seen. If that one is over, the caller gets to see the next. */
export function sendOnPuzzle<Type extends 'turn' | 'accept' | 'skip' | 'peek'>(
  session: Session,
  type: Type,
  fields: CommandFields[Type],
  seen: Game,
  options: RulingOptions = {},
): Promise<ReplyOf<Type>> {
  return refreshingIfRefused(session, sendRuling(session, type, { ...fields, puzzle: seen.round?.puzzle }, options));
}

export async function refreshingIfRefused<Reply>(session: Session, sent: Promise<Reply>): Promise<Reply> {
  try {
    return await sent;
  } catch (error) {
    if (hasCode(error, 'not-allowed-now')) await refresh(session);
    throw error;
  }
}

function isBystander({ events }: Commit): boolean {
  return events.every(({ type }) => BYSTANDERS.includes(type));
}

export async function refresh({ api, ledger }: Session): Promise<Game> {
  const before = ledger.pinned;
  acceptGame(ledger, await api.game(ledger.game.id), before);
  return ledger.game;
}

/** Reads are consistent, so a game older than a receipt that was held before asking has lost commits. */
export function acceptGame(ledger: Ledger, { game, receipt }: ReplyOf<'game'>, pinnedBefore: number): void {
  if (receipt.version < pinnedBefore) throw badCommit(pinnedBefore, 'is gone, though it gave a receipt for it');
  ledger.pin(receipt);
  ledger.advance(game);
  ledger.announce(null);
}
