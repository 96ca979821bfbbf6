import { viewOf } from '../../domain/game/view.ts';
import type { Command } from '../../domain/model/commands.ts';
import { COMMANDS } from '../../domain/model/commands.ts';
import type { Frame } from '../../domain/model/commit.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Problem } from '../api/problems.ts';
import type { CommandReply } from '../api/replies.ts';
import { BODY_BYTES } from '../api/route.ts';
import { commandRoutes, type RoutedCommand } from '../api/routes/commands.ts';
import { type Executed, execute, type Order } from '../pipeline/execute.ts';
import { type Endpoint, type HttpReply, httpHandler, json } from './handler.ts';
import { bodyOf, gameIdOf, type HttpEvent, idempotencyKeyOf, NO_SUCH_GAME, receivedAt, tokenOf } from './request.ts';
import { callerOf } from './tokens.ts';

export function commandReply({ commit, state }: Frame): CommandReply {
  return { game: viewOf(state), commit, now: new Date().toISOString() };
}

/** What a reply adds that only its caller may see. */
type Extras = (executed: Executed) => object;

/** Makes a Lambda of one or more commands' routes. */
export function commandHandler(
  types: readonly RoutedCommand[],
  extras: Partial<Record<RoutedCommand, Extras>> = {},
): (event: HttpEvent) => Promise<HttpReply> {
  return httpHandler(commandRoutes, ...types.map((type) => commandEndpoint(type, extras[type])));
}

function commandEndpoint(type: RoutedCommand, extras: Extras | undefined): Endpoint<RoutedCommand> {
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

function requestOf(
  type: RoutedCommand,
  event: HttpEvent,
): Pick<Order, 'command' | 'expectedVersion' | 'puzzle'> | Problem {
  const body = bodyOf(event, commandRoutes[type].body, BODY_BYTES.other);
  if (body instanceof Refusal) return body;
  const { expectedVersion, puzzle, ...rest } = body;
  // A ruling records the puzzle that it names. A buzz only checks it.
  const isRecorded = puzzle !== undefined && 'puzzle' in COMMANDS[type].fields;
  const fields = isRecorded ? { ...rest, puzzle } : rest;
  // The body's schema and the command's type are made from one row of the table, which the compiler cannot follow.
  return {
    command: { type, ...fields } as Command,
    expectedVersion,
    ...(!isRecorded && typeof puzzle === 'number' && { puzzle }),
  };
}
