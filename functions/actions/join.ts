import { furtherDevice } from '../../domain/game/devices.ts';
import { teamOf } from '../../domain/game/seats.ts';
import type { CommandOf } from '../../domain/model/commands.ts';
import { canonicalJson } from '../../domain/model/hash.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { gameLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { commandRoutes } from '../api/routes/commands.ts';
import { commandReply, orderOf } from '../games/command-endpoint.ts';
import { findGame } from '../games/find.ts';
import { type GameOrder, play } from '../games/play.ts';
import { writeNote } from '../games/users.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { seatToken } from '../http/tokens.ts';

export const handler = apiHandler(
  endpoint(commandRoutes, 'join', async (request, call) => {
    const order = orderOf('join', request);
    const { command, userId, gameId } = order;
    const found = userId === undefined ? null : await findGame(gameId, call);
    if (found instanceof Refusal) return found;
    if (found?.state.seating === 'teams') return refuse('user-on-team', { field: 'userId' });

    const hooks = userId === undefined ? asFurtherDevice(command, call.signal) : asUser(userId, call.signal);
    const played = await play({ ...order, ...hooks }, call);
    if (played instanceof Refusal) return played;
    const { commit, state } = played.game;
    const occupant =
      state.seating === 'teams' ? teamOf(command, state) : commit.events.find((each) => each.type === 'PlayerJoined');
    if (occupant === undefined) throw new Error('A join seated nobody.');
    const token = seatToken(played.secrets.tokenKey, occupant);
    return json({ ...commandReply(played.game), seat: occupant.seat, token } satisfies ReplyOf<'join'>);
  }),
);

/**
 * A team's further device is answered with the commit of its first. Where the version records every device, a rush of
 * them would starve each other, so one that has lost a race takes that commit too, if it holds the very same command.
 */
function asFurtherDevice(command: CommandOf<'join'>, signal: AbortSignal): Partial<GameOrder> {
  return {
    async answeredBy(game, hasLostARace) {
      const device = furtherDevice(command, game.state);
      if (device === null || !(device.goesUnrecorded || hasLostARace)) return null;
      const version = device.team.joinedAt ?? game.state.version;
      const [first = null] = await gameLog.between(game, version, version, signal);
      return device.goesUnrecorded || canonicalJson(first?.commit.command) === canonicalJson(command) ? first : null;
    },
  };
}

function asUser(userId: string, signal: AbortSignal): Partial<GameOrder> {
  return {
    beforeAppend({ commit: { version, hash, events } }, game) {
      const users = events.flatMap((event) =>
        event.type === 'PlayerJoined' ? { seat: event.seat, ticket: event.ticket, userId } : [],
      );
      return writeNote(rows, game, { users, join: { version, hash } }, signal);
    },
  };
}
