// Holds `GameCreated` to the create command and to the API's bounds. What the command left to a default is taken
// as recorded, so that a changed default or alphabet never fails an old game.

import * as v from 'valibot';
import { ENTRANT, entrantSeat } from '../game/create.ts';
import { rulesFor } from '../game/rules-for.ts';
import type { Basis } from '../game/setup.ts';
import { puzzlesNeeded, setUp } from '../game/setup.ts';
import type { CreateCommand } from '../model/commands.ts';
import { gameOptions } from '../model/commands.ts';
import { editionOf } from '../model/editions.ts';
import type { EventOf } from '../model/events.ts';
import { EVENTS } from '../model/events.ts';
import { initialState } from '../model/evolve.ts';
import { MODES } from '../model/names.ts';
import { Refusal, refuse } from '../refusal.ts';
import { LANGUAGES, OWN_LANGUAGE } from '../text/alphabets.ts';
import { writingOf } from '../text/own-alphabet.ts';
import { firstDifference } from './difference.ts';
import { AuditFault, quote } from './fault.ts';
import { type ClaimedCommit, parsed } from './form.ts';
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

export function creationOf(claimed: ClaimedCommit): Creation | AuditFault {
  const command = unknownToUs(claimed) ?? parsed(commandSchema, claimed.command, 'its command');
  if (command instanceof AuditFault) return command;
  const created = parsed(createdSchema, claimed.events[0] ?? {}, 'GameCreated');
  if (created instanceof AuditFault) return created;
  return disagreement(claimed, { command, created }) ?? { command, created };
}

/** A later version may add a mode or a language without changing how any older game is decided. */
function unknownToUs({ command, events }: ClaimedCommit): AuditFault | null {
  const unknown = (field: string, known: readonly string[]): AuditFault | null => {
    const value = command[field];
    return typeof value === 'string' && value === events[0]?.[field] && !known.includes(value)
      ? new AuditFault('newer', `Its "${field}" is ${quote(value)}, which this version of Fairwheel does not know.`)
      : null;
  };
  return unknown('mode', MODES) ?? unknown('language', LANGUAGES);
}

/** A host's own alphabet must be the one that their letters make. A built-in one is taken as recorded. */
function basisOf({ command, created: { rulesVersion, language, alphabet } }: Creation): Basis | Refusal {
  if (command.alphabet && command.language) return refuse('fields-clash', { field: 'alphabet', other: 'language' });
  if (language === OWN_LANGUAGE && !command.alphabet) return refuse('missing-field', { field: 'alphabet' });
  const writing = command.alphabet ? writingOf(command.alphabet) : { language: command.language ?? language, alphabet };
  return writing instanceof Refusal ? writing : { ...writing, rulesVersion };
}

function disagreement({ gameId, at }: ClaimedCommit, { command, created }: Creation): AuditFault | null {
  // A rematch's seats come from another log, so here they are only held to the mode's bounds.
  const state = initialState(gameId, at, created);
  const before = command.previous === undefined ? undefined : state;
  const { hasEntries, guardsEntries } = editionOf(created);
  const terms = hasEntries && command.players?.length === 1 && command.players[0] === ENTRANT ? state.entry : null;
  const basis = basisOf({ command, created });
  const setup = basis instanceof Refusal ? basis : setUp({ ...command, rules: created.rules }, basis, before);
  if (setup instanceof Refusal) return new AuditFault('rules', `No such game can be created. ${setup.detail}`);
  const asked = rulesFor(command.mode, { ...created.rules, ...command.rules }, created);
  if (asked instanceof Refusal) return new AuditFault('rules', `No such game can be created. ${asked.detail}`);
  const expected = {
    ...created,
    ...setup,
    rules: Object.fromEntries(
      Object.keys({ ...created.rules, ...command.rules }).map((name) => [name, fieldsOf(asked)[name]]),
    ),
    players: setup.players.map((player, seat) => ({ ...player, seat })),
    pack: command.pack ?? created.pack,
    code: setup.seating === 'named' ? undefined : created.code,
    previous: command.previous,
    challengeId: undefined,
    entrantId: undefined,
    termsHash: undefined,
    opensAt: undefined,
    ...(terms && { ...terms, players: entrantSeat(gameId, terms.entrantId) }),
    reveal: terms && guardsEntries ? (terms.reveal ?? 'at-close') : undefined,
    pace: terms && guardsEntries ? terms.pace : undefined,
    seriesId: terms && guardsEntries ? terms.seriesId : undefined,
    hostHeldToken: terms && guardsEntries ? terms.hostHeldToken : undefined,
  };
  const difference = firstDifference(expected, created, 'GameCreated');
  if (difference) return new AuditFault('rules', `The game is not the one that its command asked for. ${difference}`);
  const needed = puzzlesNeeded(created);
  const { length } = created.puzzleCommitments;
  return length < needed
    ? new AuditFault('rules', `Expected commitments to at least ${needed} puzzles, found ${length}.`)
    : null;
}
