// Holds `GameCreated` to the create command and to the API's bounds. What the command left to a default is taken
// as recorded, so that a changed default or alphabet never fails an old game.

import * as v from 'valibot';
import { puzzlesNeeded, rulesFor, setUp } from '../game/setup.ts';
import type { CreateCommand } from '../model/commands.ts';
import { gameOptions } from '../model/commands.ts';
import type { EventOf } from '../model/events.ts';
import { EVENTS } from '../model/events.ts';
import { initialState } from '../model/evolve.ts';
import { MODES } from '../model/names.ts';
import { Refusal } from '../refusal.ts';
import { LANGUAGES } from '../text/alphabets.ts';
import { firstDifference } from './difference.ts';
import { type Entry, parsed } from './entry.ts';
import { type CommitFault, commitFault, quote } from './fault.ts';
import { fieldsOf } from './loose.ts';

const commandSchema = v.strictObject({ ...gameOptions.entries, type: v.literal('create', 'must be "create"') });

const createdSchema = v.strictObject({
  type: v.literal('GameCreated', 'must be "GameCreated"'),
  ...EVENTS.GameCreated.fields,
});

interface Creation {
  readonly command: CreateCommand;
  readonly created: EventOf<'GameCreated'>;
}

export function creationOf(entry: Entry): Creation | CommitFault {
  const command = unknownToUs(entry) ?? parsed(commandSchema, entry.command, 'its command');
  if (command instanceof Refusal) return command;
  const created = parsed(createdSchema, entry.events[0] ?? {}, 'GameCreated');
  if (created instanceof Refusal) return created;
  return disagreement(entry, { command, created }) ?? { command, created };
}

/** A later version may add a mode or a language without changing how any older game is decided. */
function unknownToUs({ command, events }: Entry): CommitFault | null {
  const unknown = (field: string, known: readonly string[]): CommitFault | null => {
    const value = command[field];
    return typeof value === 'string' && value === events[0]?.[field] && !known.includes(value)
      ? commitFault('newer', `Its "${field}" is ${quote(value)}, which this version of Fairwheel does not know.`)
      : null;
  };
  return unknown('mode', MODES) ?? unknown('language', LANGUAGES);
}

function disagreement({ gameId, at }: Entry, { command, created }: Creation): CommitFault | null {
  // A rematch's seats come from another log, so here they are only held to the mode's bounds.
  const before = command.previous === undefined ? undefined : initialState(gameId, at, created);
  const setup = setUp({ ...command, rules: created.rules }, command.language ?? created.language, before);
  if (setup instanceof Refusal) return commitFault('rules', `No such game can be created. ${setup.detail}`);
  const asked = rulesFor(command.mode, { ...created.rules, ...command.rules });
  if (asked instanceof Refusal) return commitFault('rules', `No such game can be created. ${asked.detail}`);
  const ruleNames = Object.keys({ ...created.rules, ...command.rules });
  const expected = {
    ...created,
    ...setup,
    rules: Object.fromEntries(ruleNames.map((name) => [name, fieldsOf(asked)[name]])),
    players: setup.players.map((player, seat) => ({ ...player, seat })),
    pack: command.pack ?? created.pack,
    code: setup.seating === 'named' ? undefined : created.code,
    previous: command.previous,
  };
  const difference = firstDifference(expected, created, 'GameCreated');
  if (difference) return commitFault('rules', `The game is not the one that its command asked for. ${difference}`);
  const needed = puzzlesNeeded(created);
  const { length } = created.puzzleCommitments;
  return length < needed
    ? commitFault('rules', `Expected commitments to at least ${needed} puzzles, found ${length}.`)
    : null;
}
