import { viewOf } from '../../domain/game/view.ts';
import type { Command, CommandOf } from '../../domain/model/commands.ts';
import { COMMANDS } from '../../domain/model/commands.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Problem } from '../api/problems.ts';
import type { CommandReply } from '../api/replies.ts';
import { BODY_BYTES } from '../api/route.ts';
import type { BesideCommand } from '../api/routes/commands.ts';
import { commandRoutes, type RoutedCommand } from '../api/routes/commands.ts';
import { type Executed, execute, type Order } from '../pipeline/execute.ts';
import { type Endpoint, type HttpReply, httpHandler, json } from './handler.ts';
import { bodyOf, gameIdOf, type HttpEvent, idempotencyKeyOf, NO_SUCH_GAME, receivedAt, tokenOf } from './request.ts';
import { callerOf } from './tokens.ts';

export function commandReply({ commit, state, receipt }: Executed): CommandReply {
  return { game: viewOf(state), commit, receipt, now: new Date().toISOString() };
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
      const order = orderOf(type, event);
      const executed = order instanceof Refusal ? order : await execute(order, call);
      return executed instanceof Refusal ? executed : json({ ...commandReply(executed), ...extras?.(executed) });
    },
  };
}

/** A request's body, parted into the command that is recorded and what is sent beside it. */
export function orderOf<Type extends RoutedCommand>(
  type: Type,
  event: HttpEvent,
): (Order & { readonly command: CommandOf<Type> }) | Problem {
  const body = bodyOf(event, commandRoutes[type].body, BODY_BYTES.other);
  if (body instanceof Refusal) return body;
  const idempotencyKey = idempotencyKeyOf(event);
  if (idempotencyKey instanceof Refusal) return idempotencyKey;
  const gameId = gameIdOf(event);
  if (gameId === null) return NO_SUCH_GAME;
  const fields = Object.entries(body);
  const recorded = Object.fromEntries(fields.filter(([name]) => name in COMMANDS[type].fields));
  const beside: BesideCommand = Object.fromEntries(fields.filter(([name]) => !(name in recorded)));
  return {
    ...beside,
    // The body's schema and the command's type are made from one row of the table, which the compiler cannot follow.
    command: { type, ...recorded } as Command & CommandOf<Type>,
    gameId,
    idempotencyKey,
    receivedAt: receivedAt(event),
    identify: (tokenKey) =>
      commandRoutes[type].token === 'none' ? { by: { role: 'anyone' } } : callerOf(tokenOf(event), tokenKey),
  };
}
