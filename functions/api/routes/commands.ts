// A route for each row of the domain's table of commands.

import * as v from 'valibot';
import { optional } from '../../../domain/fields.ts';
import { anyPuzzle, COMMAND_TYPES, COMMANDS, type CommandType, type Sender } from '../../../domain/model/commands.ts';
import { version } from '../../../domain/model/parts.ts';
import { tableOf } from '../../../domain/tables.ts';
import { userId } from '../operator-fields.ts';
import type { Route } from '../route.ts';

/** The commands that have a route. A rematch is recorded by `POST /games`, and an opening by closing. */
export type RoutedCommand = Exclude<CommandType, 'rematch' | 'open'>;

/** What a request may hold that its commit does not record. */
export interface BesideCommand {
  readonly expectedVersion?: number;
  readonly puzzle?: number;
  readonly userId?: string;
}

const WHO: Readonly<Record<Sender, Route['who']>> = {
  none: ['anyone'],
  seat: ['player'],
  host: ['host'],
  'seat or host': ['player', 'host'],
};

const BESIDE: Readonly<Partial<Record<RoutedCommand, v.ObjectEntries>>> = { buzz: anyPuzzle, join: { userId } };

const expectedVersion = optional('Refuse with `stale-version` unless the game is at this version.', version);

function commandRoute(type: RoutedCommand): Route {
  const { kind, token, summary, fields, refusals } = COMMANDS[type];
  return {
    method: 'POST',
    path: kind === 'ruling' ? `/games/{id}/host/${type}` : `/games/{id}/${type}`,
    lambda: kind === 'ruling' ? 'host' : type,
    who: type === 'join' ? ['anyone', 'operator'] : WHO[token],
    isSeldom: kind === 'ruling',
    summary,
    input: v.strictObject({ ...fields, ...BESIDE[type], expectedVersion }),
    problems: [
      'game-over',
      'stale-version',
      'not-allowed-now',
      ...refusals,
      ...(type === 'join' ? (['forbidden'] as const) : []),
    ],
  };
}

export const commandRoutes = tableOf(
  COMMAND_TYPES.filter((type) => type !== 'rematch' && type !== 'open'),
  commandRoute,
);
