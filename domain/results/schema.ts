import * as v from 'valibot';
import { about, type Infer, integer, optional, time } from '../fields.ts';
import { receipt } from '../model/commit.ts';
import { gameEndReason, roundOutcome, roundPlan } from '../model/events.ts';
import { botLevel, gameId, mode, seat } from '../model/parts.ts';

const { kind, number } = roundPlan;
const { reason, winner, won, answer } = roundOutcome;

const player = {
  seat,
  name: v.string(),
  bot: about('Null for a person.', v.nullable(botLevel)),
  winnings: integer,
  solved: about('How many rounds this seat won.', integer),
  winner: v.boolean(),
};

const playedRound = v.object({
  kind,
  number,
  category: v.nullable(v.string()),
  answer,
  reason,
  winner,
  won,
  misses: integer,
  seconds: about('From when its play opened to its end, less pauses.', v.number()),
});
export type PlayedRound = Infer<typeof playedRound>;

export const result = v.object({
  gameId,
  mode,
  reason: gameEndReason,
  createdAt: time,
  endedAt: time,
  receipt,
  challengeId: about('The challenge that the game is an entry of.', v.nullable(gameId)),
  entrantId: about('Its entrant there.', v.nullable(v.string())),
  seriesId: optional("That challenge's series, if it has one.", gameId),
  memberId: optional('The member of that series who played.', v.string()),
  players: v.array(v.object(player)),
  rounds: v.array(playedRound),
});
export type Result = Infer<typeof result>;

export const operatorResult = v.object({
  ...result.entries,
  players: v.array(v.object({ ...player, userId: v.nullable(v.string()) })),
  metadata: v.nullable(v.record(v.string(), v.string())),
});

/** A result with what only the operator may see. */
export type OperatorResult = Infer<typeof operatorResult>;
