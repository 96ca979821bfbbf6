// The schemas that have a name in the document. Generated clients use the names, so none may ever go or change.

import * as v from 'valibot';
import * as challenges from '../../../domain/challenge/schema.ts';
import { about } from '../../../domain/fields.ts';
import { COMMAND_TYPES, COMMANDS, gameOptions, lateMove } from '../../../domain/model/commands.ts';
import { actor, commit, receipt, recordedCommand, recordedEvent } from '../../../domain/model/commit.ts';
import * as events from '../../../domain/model/events.ts';
import { botLevel, gameLanguage, mode } from '../../../domain/model/parts.ts';
import { rulesSchema, wedge } from '../../../domain/model/rules.ts';
import * as view from '../../../domain/model/view.ts';
import { operatorResult, result } from '../../../domain/results/schema.ts';
import * as series from '../../../domain/series/schema.ts';
import { keysOf, tableOf } from '../../../domain/tables.ts';
import { alphabet } from '../../../domain/text/alphabet.ts';
import * as accounts from '../account-replies.ts';
import { gatewayError, problemBody, problemCode } from '../problem-body.ts';
import { challengeReply, commandReply, OWN_REPLIES, pack, publicKey } from '../replies.ts';
import { member } from '../series-replies.ts';
import { type Json, refTo, replySchemas } from './json-schema.ts';

const EVENT_TYPES = keysOf(events.EVENTS);

const NAMED: Readonly<Record<string, v.GenericSchema>> = {
  CommandReply: commandReply,
  // The `create` route's reply is `CreateReply`.
  ...Object.fromEntries(
    Object.entries(OWN_REPLIES).map(([name, reply]) => [`${name.charAt(0).toUpperCase()}${name.slice(1)}Reply`, reply]),
  ),
  // The rulings' reply has this name. The `challenge` route's has one field more.
  ChallengeReply: challengeReply,
  ChallengeWithSocketReply: OWN_REPLIES.challenge,
  Refusal: problemBody,
  ProblemCode: problemCode,
  GatewayError: gatewayError,
  Pack: pack,
  PublicKey: publicKey,
  Result: result,
  OperatorResult: operatorResult,
  Challenge: challenges.challenge,
  ChallengeFact: challenges.challengeFact,
  Standing: challenges.standing,
  OwnStanding: challenges.ownStanding,
  EntrantReport: challenges.entrantReport,
  PuzzleReport: challenges.puzzleReport,
  Series: series.series,
  SeriesFact: series.seriesFact,
  SeriesStanding: series.seriesStanding,
  MemberResult: series.memberResult,
  Member: member,
  Account: accounts.account,
  Hosted: accounts.hosted,
  List: accounts.list,
  ListSummary: accounts.listSummary,
  SharedList: accounts.sharedList,

  Game: view.game,
  Player: view.player,
  Round: view.round,
  RoundResult: view.roundResult,
  GameResult: view.gameResult,
  Action: view.action,
  Mode: mode,
  Language: gameLanguage,
  BotLevel: botLevel,
  Rules: rulesSchema,
  Wedge: wedge,

  Commit: commit,
  Receipt: receipt,
  Actor: actor,
  Command: recordedCommand,
  Event: recordedEvent,
  Alphabet: alphabet,
  Occupant: events.occupant,
  Seating: events.seating,
  Tile: events.tile,
  RoundKind: events.roundKind,
  RoundEndReason: events.roundEndReason,
  GameEndReason: events.gameEndReason,
  PauseReason: events.pauseReason,
  ...tableOf(EVENT_TYPES, (type) => {
    const { meaning, fields } = events.EVENTS[type];
    return about(meaning, v.object({ type: v.literal(type), ...fields }));
  }),
};

export function refOf(schema: v.GenericSchema): Json {
  const name = Object.keys(NAMED).find((each) => NAMED[each] === schema);
  if (name === undefined) throw new Error('A reply has no name among the components.');
  return refTo(name);
}

export function componentSchemas(): Json {
  const { commands, ...named } = replySchemas({ ...NAMED, commands: v.union(recordedCommands()) });
  return {
    ...named,
    Event: {
      description: 'Event types are an open set. A client that meets one that it does not know fetches the game again.',
      oneOf: [...EVENT_TYPES, 'OtherEvent'].map(refTo),
    },
    OtherEvent: otherThan(EVENT_TYPES),
    Command: {
      description: 'What was asked, less `expectedVersion` and `puzzles`. Command types are an open set.',
      anyOf: [...(commands?.anyOf ?? []), refTo('OtherCommand')],
    },
    OtherCommand: otherThan(['create', ...COMMAND_TYPES]),
  };
}

function recordedCommands(): v.GenericSchema[] {
  const titled = (type: string, fields: v.ObjectEntries): v.GenericSchema =>
    v.pipe(v.object({ type: v.literal(type), ...fields }), v.title(type));
  return [
    titled('create', gameOptions.entries),
    ...COMMAND_TYPES.map((type) => titled(type, COMMANDS[type].fields)),
    about('A move that came after its deadline. Its fields are dropped.', lateMove),
  ];
}

/**
 * The member of an open union that stands for all that a later release adds. It says only what it is not: were its
 * `type` declared a string, a generated client could no longer tell the other members apart by theirs.
 */
function otherThan(types: readonly string[]): Json {
  const description = 'An object whose `type` a later release added.';
  return { description, type: 'object', not: { properties: { type: { enum: types } } } };
}
