import type { Frame } from '../../domain/game/decide.ts';
import { viewOf } from '../../domain/game/view.ts';
import type { CommandOf } from '../../domain/model/commands.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Problem } from '../api/problems.ts';
import type { CommandReply } from '../api/replies.ts';
import { BODY_BYTES, commandRoutes, type RoutedCommand } from '../api/routes.ts';
import { type Endpoint, json } from '../http/handler.ts';
import {
  bodyOf,
  gameIdOf,
  type HttpEvent,
  idempotencyKeyOf,
  NO_SUCH_GAME,
  receivedAt,
  tokenOf,
} from '../http/request.ts';
import { callerOf } from '../http/tokens.ts';
import { type Executed, execute } from './execute.ts';

export function commandReply({ commit, state }: Frame): CommandReply {
  return { game: viewOf(state), commit, now: new Date().toISOString() };
}

/** Serves a command's route. `extras` adds what only this caller may see to the reply. */
export function commandEndpoint(type: RoutedCommand, extras?: (executed: Executed) => object): Endpoint {
  return {
    route: type,
    async serve(event, call) {
      const request = requestOf(type, event);
      if (request instanceof Refusal) return request;
      const idempotencyKey = idempotencyKeyOf(event);
      if (idempotencyKey instanceof Refusal) return idempotencyKey;
      const gameId = gameIdOf(event);
      if (gameId === null) return NO_SUCH_GAME;
      const executed = await execute(
        {
          ...request,
          gameId,
          idempotencyKey,
          receivedAt: receivedAt(event),
          identify: (tokenKey) =>
            commandRoutes[type].token === 'none' ? { by: { role: 'anyone' } } : callerOf(tokenOf(event), tokenKey),
        },
        call,
      );
      return executed instanceof Refusal ? executed : json({ ...commandReply(executed), ...extras?.(executed) });
    },
  };
}

function requestOf<Type extends RoutedCommand>(
  type: Type,
  event: HttpEvent,
): { command: CommandOf<Type>; expectedVersion: number | undefined } | Problem {
  const body = bodyOf(event, commandRoutes[type].body, BODY_BYTES.other);
  if (body instanceof Refusal) return body;
  const { expectedVersion } = body;
  delete body.expectedVersion;
  return { command: { type, ...body }, expectedVersion };
}
