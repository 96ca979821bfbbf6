// A series' terms, the facts of its log, and what clients see of it.
import * as v from 'valibot';
import { entrantId, fact, perAddress, rankBy, termFields } from '../challenge/schema.ts';
import {
  about,
  closedSet,
  type Infer,
  type InferFields,
  integer,
  line,
  oneOf,
  optional,
  time,
  whole,
} from '../fields.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../limits.ts';
import { gameOptions } from '../model/commands.ts';
import { gameId, hash, version } from '../model/parts.ts';
import { isDay } from '../model/time.ts';

export const memberId = entrantId;

const A_DATE = 'must be a date that exists, written as 2027-01-31';
const date = v.pipe(v.string(A_DATE), v.check(isDay, A_DATE));
const AN_HOUR = 'must be a time of day from 00:00 to 23:59';

export const schedule = v.strictObject({
  every: closedSet(['day', 'week']),
  at: about(
    "By the clock of the series' zone.",
    v.pipe(v.string(AN_HOUR), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, AN_HOUR)),
  ),
  startsOn: date,
  endsOn: optional('The last date on which a challenge may open.', date),
});
export type Schedule = Infer<typeof schedule>;

const { title, mode, order, reveal, pace, roundSeconds, leaderboard, rulesVersion } = termFields;
const { pack, language, alphabet, rules } = gameOptions.entries;

/** What its challenges are set with, unless a request says otherwise. */
export const defaults = v.strictObject({
  mode: v.optional(mode),
  rules,
  pack,
  language,
  alphabet,
  order: v.optional(order),
  rankBy: v.optional(rankBy),
  reveal,
  pace,
  roundSeconds,
});

export const seriesTermFields = {
  title,
  rulesVersion,
  timeZone: about(
    'An IANA zone. Its clock sets the schedule, and says which month and week a challenge is in.',
    line(64),
  ),
  invited: about('Only the host or the operator adds members.', termFields.invited),
  maxEntrants: about('How many members it may have.', whole(1, CHALLENGE_LIMITS.entrants)),
  leaderboard,
  rankBy,
  schedule: about('Null where the host sets each challenge.', v.nullable(schedule)),
  endsAt: about('Where games are kept for a limited time, when its last challenge must close.', v.nullable(time)),
  defaults,
};
export type SeriesTerms = InferFields<typeof seriesTermFields>;

const number = about("Counted from 1. A second chance has its original's.", version);

/** No fact holds a name, a puzzle, or who is in a second chance. */
const seriesEvent = v.variant('type', [
  fact('SeriesSet', { ...seriesTermFields, puzzles: integer }),
  fact('PuzzlesAdded', { puzzles: integer }),
  fact('ChallengeAdded', {
    challengeId: gameId,
    termsHash: hash,
    number,
    opensAt: time,
    replaces: v.optional(gameId),
    date: optional("The schedule's date that it is for.", date),
  }),
  fact('ChallengeCounted', {
    challengeId: gameId,
    number,
    version: about("That of the challenge's seal. A removal after the close counts it again.", version),
    passedOver: optional(
      'It never opened, or no server ran while it was open, so it breaks no streak.',
      v.literal(true),
    ),
  }),
  fact('MemberRenamed', { memberId, nameHash: hash }),
  fact('MemberRemoved', { memberId, reason: v.optional(line(LIMITS.reason)) }),
  fact('LinkGiven', { memberId }),
  fact('SeriesEnded', {}),
  fact('NamesErased', {}),
]);
export type SeriesEvent = Infer<typeof seriesEvent>;
export type Added = Extract<SeriesEvent, { type: 'ChallengeAdded' }>;

export const seriesFact = v.strictObject({
  seriesId: gameId,
  version,
  at: time,
  event: seriesEvent,
  prev: v.nullable(hash),
  hash,
});
export type SeriesFact = Infer<typeof seriesFact>;

export const series = v.object({
  id: gameId,
  code: v.string(),
  status: about(
    'It is `waiting` when its bank has too few puzzles for the next challenge.',
    oneOf(['running', 'waiting', 'ended']),
  ),
  version,
  createdAt: time,
  ...seriesTermFields,
  perAddress,
  members: integer,
  challenges: about('How many it has had, second chances aside.', integer),
  puzzlesLeft: about('In its bank.', integer),
  open: about('Its challenges that are open. Only its own members and the host see a second chance.', v.array(gameId)),
  nextAt: about('When the next challenge opens, if that is known.', v.nullable(time)),
  month: about('The present one, as a `period`.', v.string()),
  week: about('The present one, as a `period`.', v.string()),
});
export type Series = Infer<typeof series>;

const totalFields = {
  played: about('How many challenges they finished a round of.', integer),
  solved: integer,
  winnings: integer,
  misses: about('In the puzzles solved.', integer),
  seconds: v.number(),
};
export type Totals = InferFields<typeof totalFields>;

export const seriesStanding = v.object({
  rank: about('Equal rows share a rank.', integer),
  memberId,
  name: about('Null where the series is invited, for anybody but its members and its host.', v.nullable(v.string())),
  salt: optional('What confirms the name against the seals. An erased name has none.', v.string()),
  ...totalFields,
});
export type SeriesStanding = Infer<typeof seriesStanding>;

export const memberResult = v.object({
  number,
  challengeId: about('The challenge of that number.', gameId),
  secondChance: optional('The second chance that counts in its place.', gameId),
  rounds: about('How many puzzles they were set.', integer),
  ...totalFields,
  played: about('How many rounds they played to an end.', integer),
});
export type MemberResult = Infer<typeof memberResult>;

/** A closed challenge, as a column of the gradebook. */
export const column = v.object({ id: gameId, number, title, opensAt: time, rounds: integer });
export type Column = Infer<typeof column>;
