import { furtherDevice } from '../../domain/game/devices.ts';
import { teamOf } from '../../domain/game/seats.ts';
import type { CommandOf } from '../../domain/model/commands.ts';
import { canonicalJson } from '../../domain/model/hash.ts';
import { badField, Refusal } from '../../domain/refusal.ts';
import { gameLog, shelves } from '../adapters/dynamodb/stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { commandRoutes } from '../api/routes/commands.ts';
import { commandReply, orderOf } from '../http/command-endpoint.ts';
import { httpHandler, json } from '../http/handler.ts';
import { operatorRefused } from '../http/keys.ts';
import { seatToken } from '../http/tokens.ts';
import { execute, type Hooks } from '../pipeline/execute.ts';
import { writeNote } from '../pipeline/users.ts';

export const handler = httpHandler(commandRoutes, {
  route: 'join',
  async serve(event, call) {
    const order = orderOf('join', event);
    if (order instanceof Refusal) return order;
    const { command, userId, gameId } = order;
    const refusal = operatorRefused(event, userId !== undefined);
    if (refusal) return refusal;
    if (userId !== undefined && (await gameLog.load(gameId, call.signal))?.state.seating === 'teams')
      return badField('userId', "cannot be given for a team's seat, which many people share");

    const executed = await execute(order, call, userId === undefined ? asFurtherDevice(command) : asUser(userId));
    if (executed instanceof Refusal) return executed;
    const { commit, state, secrets } = executed;
    const occupant =
      state.seating === 'teams' ? teamOf(command, state) : commit.events.find((each) => each.type === 'PlayerJoined');
    if (occupant === undefined) throw new Error('A join seated nobody.');
    return json({
      ...commandReply(executed),
      seat: occupant.seat,
      token: seatToken(secrets.tokenKey, occupant),
    } satisfies ReplyOf<'join'>);
  },
});

/**
 * A team's further device is answered with the commit of its first. Where the version records every device, a rush of
 * them would starve each other, so one that has lost a race takes that commit too, if it holds the very same command.
 */
function asFurtherDevice(command: CommandOf<'join'>): Hooks {
  return {
    async answeredBy(game, hasLostARace, signal) {
      const device = furtherDevice(command, game.state);
      if (device === null || !(device.goesUnrecorded || hasLostARace)) return null;
      const version = device.team.joinedAt ?? game.state.version;
      const [first = null] = await gameLog.entries(game, version, version, signal);
      return device.goesUnrecorded || canonicalJson(first?.commit.command) === canonicalJson(command) ? first : null;
    },
  };
}

function asUser(userId: string): Hooks {
  return {
    beforeAppend({ commit: { gameId, version, hash, events } }, { expires }, signal) {
      const users = events.flatMap((event) =>
        event.type === 'PlayerJoined' ? { seat: event.seat, ticket: event.ticket, userId } : [],
      );
      return writeNote(shelves, gameId, { value: { users, join: { version, hash } }, expires }, signal);
    },
  };
}
