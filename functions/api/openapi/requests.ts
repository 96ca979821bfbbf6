// Requests are described by the very schemas that parse them.
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { type LateMove, MOVE_TYPES, type RecordedCommand } from '../../../domain/model/commands.ts';
import { commandFields, gameOptionsSchema } from '../../../domain/model/schemas.ts';
import { otherThan } from './events.ts';
import * as s from './schema.ts';

const MEANINGS: Readonly<Record<string, string>> = {
  expectedVersion: 'Refuse with `stale-version` unless the game is at this version.',
  seat: 'The seat that this is meant for, counted from 0.',
  puzzle: 'Refuse with `not-allowed-now` unless this is still `round.puzzle`.',
  entropy: 'Fresh random text, which keeps the server from choosing the wedge.',
  players: 'With these the game starts at once. Without them it waits in a lobby.',
  teams: "Fixes a lobby's seats. Any number of devices may join each.",
  puzzles: 'Played in order. Without them, puzzles are dealt at random from a pack.',
  pack: "One that `GET /packs` lists. The default is the mode's own.",
  rules: "Overrides the mode's defaults. A rule that the mode does not have is refused.",
  previous: "An ended game whose seats and tokens this one keeps. It needs that game's host token.",
  account: 'The default is `bank`.',
  version: 'Gives the game as it was at this version.',
  after: 'Gives the commits after this version. The default is 0.',
  limit: 'The most commits to give. The default is the maximum.',
};

/** Checks that JSON Schema cannot express, such as well-formed Unicode, are left out. */
function convert(schema: v.GenericSchema): ReturnType<typeof toJsonSchema> {
  const { $schema: _, ...json } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'output',
    ignoreActions: ['check'],
  });
  for (const [field, property] of Object.entries(json.properties ?? {})) {
    if (typeof property === 'object' && field in MEANINGS) property.description = MEANINGS[field];
  }
  return json;
}

export function bodyOf(schema: v.GenericSchema): { readonly schema: s.Json; readonly isRequired: boolean } {
  const json = convert(schema);
  return { schema: { ...json }, isRequired: (json.required ?? []).length > 0 };
}

export function queryOf(schema: v.GenericSchema): s.Json[] {
  return Object.entries(convert(schema).properties ?? {}).map(([name, property]) => ({
    name,
    in: 'query',
    description: MEANINGS[name],
    schema: property,
  }));
}

const recorded = Object.entries({ create: gameOptionsSchema.entries, ...commandFields });

const variants = recorded.map(([type, fields]) => ({
  title: type,
  ...convert(v.object({ type: v.literal(type), ...fields })),
}));
const late = s.about(
  'A move that came after its deadline. Its fields are dropped.',
  s.object<LateMove>({ type: s.closedSet(MOVE_TYPES), late: s.constant(true) }),
);
const other = otherThan(
  'OtherCommand',
  recorded.map(([type]) => type),
);

export const command = s.named<RecordedCommand>('Command', {
  json: {
    description: 'What was asked, less `expectedVersion` and `puzzles`. Command types are an open set.',
    anyOf: [...variants, late.json, other.json],
  },
  components: other.components,
});
