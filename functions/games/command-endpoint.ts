import { viewOf } from '../../domain/game/view.ts';
import { COMMANDS, type Command, type CommandOf } from '../../domain/model/commands.ts';
import { Refusal } from '../../domain/refusal.ts';
import { type LoadedGame, receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import type { CommandReply } from '../api/replies.ts';
import { type BesideCommand, commandRoutes, type RoutedCommand } from '../api/routes/commands.ts';
import { apiHandler } from '../http/api-handler.ts';
import type { HttpEvent } from '../http/event.ts';
import { endpoint, type HttpReply, json } from '../http/handler.ts';
import type { Request } from '../http/request.ts';
import { type GameOrder, play, type WithSecrets } from './play.ts';

export function commandReply(game: LoadedGame): CommandReply {
  return { game: viewOf(game.state), commit: game.commit, receipt: receiptOfGame(game), now: new Date().toISOString() };
}

/** Makes a Lambda of one or more commands' routes. `extras` is what a reply adds that only its caller may see. */
export function commandHandler(
  types: readonly RoutedCommand[],
  extras: Partial<Record<RoutedCommand, (played: WithSecrets) => object>> = {},
): (event: HttpEvent) => Promise<HttpReply> {
  return apiHandler(
    ...types.map((type) =>
      endpoint(commandRoutes, type, async (request, call) => {
        const played = await play(orderOf(type, request), call);
        return played instanceof Refusal ? played : json({ ...commandReply(played.game), ...extras[type]?.(played) });
      }),
    ),
  );
}

/** A request's body, parted into the command that is recorded and what is sent beside it. */
export function orderOf<Type extends RoutedCommand>(
  type: Type,
  { id: gameId, input, caller, idempotencyKey, receivedAt }: Request<object>,
): GameOrder & { readonly command: CommandOf<Type> } {
  const fields = Object.entries(input);
  const recorded = Object.fromEntries(fields.filter(([name]) => name in COMMANDS[type].fields));
  const beside: BesideCommand = Object.fromEntries(fields.filter(([name]) => !(name in recorded)));
  // The body's schema and the command's type are made from one row of the table, which the compiler cannot follow.
  const command = { type, ...recorded } as Command & CommandOf<Type>;
  return { ...beside, command, gameId, caller, idempotencyKey, receivedAt };
}
