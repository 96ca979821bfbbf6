// A route for each row of the domain's table of commands.

import * as v from 'valibot';
import { optional } from '../../../domain/fields.ts';
import { anyPuzzle, COMMAND_TYPES, COMMANDS, type CommandType } from '../../../domain/model/commands.ts';
import { version } from '../../../domain/model/parts.ts';
import { tableOf } from '../../../domain/tables.ts';
import type { Route } from '../route.ts';

/** The commands that have a route. A rematch is recorded by `POST /games`. */
export type RoutedCommand = Exclude<CommandType, 'rematch'>;

export interface CommandRoute extends Route {
  readonly body: v.GenericSchema<{ expectedVersion?: number; puzzle?: unknown }>;
}

const expectedVersion = optional('Refuse with `stale-version` unless the game is at this version.', version);

function commandRoute(type: RoutedCommand): CommandRoute {
  const { kind, token, summary, fields, refusals } = COMMANDS[type];
  return {
    method: 'POST',
    path: kind === 'ruling' ? `/games/{id}/host/${type}` : `/games/{id}/${type}`,
    lambda: kind === 'ruling' ? 'host' : type,
    token,
    summary,
    body:
      type === 'buzz'
        ? v.strictObject({ ...COMMANDS.buzz.fields, ...anyPuzzle, expectedVersion })
        : v.strictObject({ ...fields, expectedVersion }),
    problems: ['game-over', 'stale-version', 'not-allowed-now', ...refusals],
  };
}

export const commandRoutes = tableOf(
  COMMAND_TYPES.filter((type) => type !== 'rematch'),
  commandRoute,
);
