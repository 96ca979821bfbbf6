// A challenge's terms, the facts of its log, and what clients see of it.
import * as v from 'valibot';
import {
  about,
  closedSet,
  hex,
  type Infer,
  type InferFields,
  integer,
  line,
  list,
  oneOf,
  optional,
  time,
  whole,
} from '../fields.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../limits.ts';
import { receipt } from '../model/commit.ts';
import { board, pace, reveal } from '../model/events.ts';
import { gameId, gameLanguage, hash, packName, rulesVersion, version } from '../model/parts.ts';
import { rulesSchema } from '../model/rules.ts';
import { alphabet } from '../text/alphabet.ts';
import { CHALLENGE_MODES } from './modes.ts';

export const entrantId = hex(16);
const yesOrNo = v.boolean('must be true or false');

const maxEntrants = about('How many may enter without an invitation.', whole(0, CHALLENGE_LIMITS.entrants));
export const entrantIds = list(entrantId, CHALLENGE_LIMITS.removedAtOnce);
export const rankBy = about(
  'What ranks those who solved as many: more `winnings`, or fewer `misses` in the puzzles solved.',
  closedSet(['winnings', 'misses']),
);
const nameHash = about('SHA-256 of `<salt>:<name>`.', hash);

const ROUND_SECONDS = `must be from 1 to ${LIMITS.seconds} seconds`;
const roundSeconds = v.pipe(
  v.number(ROUND_SECONDS),
  v.minValue(1, ROUND_SECONDS),
  v.maxValue(LIMITS.seconds, ROUND_SECONDS),
);
export const puzzleNumber = about('Counted from 1.', whole(1, LIMITS.rounds));
const label = v.nullable(v.string());

export const termFields = {
  title: line(CHALLENGE_LIMITS.title),
  mode: oneOf(CHALLENGE_MODES),
  rulesVersion,
  rules: rulesSchema,
  language: gameLanguage,
  alphabet,
  pack: about('Null when the host supplied the puzzles.', v.nullable(packName)),
  order: about(
    'Shuffled, each entry has its own order, and with fewer `rounds` than puzzles its own sample.',
    closedSet(['same', 'shuffled']),
  ),
  opensAt: time,
  closesAt: time,
  maxEntrants,
  invited: about("Only the host's token or the operator key makes an entry.", yesOrNo),
  leaderboard: about('If false, an entrant sees only their own row.', yesOrNo),
  rankBy: v.optional(rankBy),
  reveal: v.optional(reveal),
  pace: v.optional(pace),
  roundSeconds: optional('How long each puzzle of a live challenge is open. The default is 90.', roundSeconds),
  seriesId: optional('The series that it is one of.', gameId),
  number: optional("Its place in that series, counted from 1. A second chance has its original's.", version),
  replaces: optional('The challenge that it is a second chance at.', gameId),
  seedCommitment: hash,
  puzzleCommitments: list(hash, LIMITS.puzzles),
};
export type Terms = InferFields<typeof termFields>;

export function fact<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(type), ...fields });
}

/** No fact holds a name. */
const challengeEvent = v.variant('type', [
  fact('ChallengeSet', termFields),
  fact('ClosingMoved', { closesAt: time }),
  fact('EntrantRemoved', { entrantId, reason: line(LIMITS.reason) }),
  fact('EntrantsRemoved', { entrantIds, reason: line(LIMITS.reason) }),
  fact('EntrantRenamed', { entrantId, nameHash: v.optional(nameHash) }),
  fact('LimitChanged', { maxEntrants }),
  fact('LinkGiven', { entrantId }),
  fact('PuzzleOpened', { number: puzzleNumber, category: label, clue: label, board, startsAt: time, endsAt: time }),
  fact('PuzzleEnded', {
    number: puzzleNumber,
    endsAt: time,
    answer: line(LIMITS.answer),
    also: v.optional(list(line(LIMITS.answer), LIMITS.also)),
    salt: hex(32),
  }),
  fact('ClosingBegan', { closesAt: time }),
  fact('ChallengeClosed', { entries: integer, digest: hash }),
]);
export type ChallengeEvent = Infer<typeof challengeEvent>;

/** One link of a challenge's log, hashed as a commit is. */
export const challengeFact = v.strictObject({
  challengeId: gameId,
  version,
  at: time,
  event: challengeEvent,
  prev: v.nullable(hash),
  hash,
});
export type Fact = Infer<typeof challengeFact>;

/** It bounds the server's load and decides no result, so it is kept beside the log and not in it. */
export const perAddress = about(
  'How many entries strangers at one address may make in a day. The default is 200, or 300 in a live challenge.',
  whole(1, CHALLENGE_LIMITS.perAddress),
);

const live = v.object({
  phase: closedSet(['lobby', 'playing', 'between']),
  number: about('That of the newest puzzle, counted from 1. It is 0 in the lobby.', integer),
  category: label,
  clue: label,
  board: about('With every letter hidden.', v.nullable(v.string())),
  startsAt: about('When moves are first taken.', v.nullable(time)),
  endsAt: about('When it ends, or ended.', v.nullable(time)),
  finished: about('How many entrants are done with it: they solved it, gave it up or ran out of misses.', integer),
  answer: about("Null until the puzzle's end is stored, which may be a moment after `endsAt`.", label),
});
export type Live = Infer<typeof live>;

export const challenge = v.object({
  id: gameId,
  code: v.string(),
  status: closedSet(['upcoming', 'open', 'closing', 'closed']),
  version: about('That of the newest fact of its log.', version),
  ...termFields,
  rankBy,
  reveal,
  pace,
  live: about('Null unless `pace` is `host`.', v.nullable(live)),
  alphabet: v.object({ letters: v.string(), vowels: v.string() }),
  perAddress,
  members: optional('Those whom a second chance is for. Only they and the host are told.', v.array(entrantId)),
  entrants: about('How many have entered, less those whom the host removed.', integer),
});
export type Challenge = Infer<typeof challenge>;

const scoreFields = {
  solved: integer,
  winnings: integer,
  misses: optional('In the puzzles solved. Rules version 2 has neither this nor `played`.', integer),
  played: optional('How many rounds were played to an end.', integer),
  seconds: about('Summed over the rounds that count.', v.number()),
};
export type Score = InferFields<typeof scoreFields>;

export const standing = v.object({
  rank: about('Equal rows share a rank.', integer),
  entrantId,
  name: about(
    'Null where the challenge is invited, for anybody but its entrants and its host.',
    v.nullable(v.string()),
  ),
  salt: optional(
    'Once the challenge has closed, what confirms the name against the seal. An erased name has none.',
    v.string(),
  ),
  ...scoreFields,
  previousRank: optional(
    'While a live challenge is open, the rank before its newest puzzle. Null for a newcomer.',
    v.nullable(integer),
  ),
  gameId: v.optional(about('Once the challenge has closed.', gameId)),
  receipt: v.optional(receipt),
});
export type Standing = Infer<typeof standing>;

export const ownStanding = v.object({
  ...standing.entries,
  rank: about('Null below the first 200, while a challenge that is not live is open.', v.nullable(integer)),
  ahead: optional('While a live challenge is open, the nearest row that ranks higher.', standing),
});
export type OwnStanding = Infer<typeof ownStanding>;

/** An entry as the seal holds it. */
export const sealedEntry = v.object({
  entrantId,
  gameId,
  receipt,
  nameHash: optional('Null if the name had been erased.', v.nullable(nameHash)),
});
export type SealedEntry = Infer<typeof sealedEntry>;

const attempt = v.object({
  puzzle: about('An index into `puzzles`.', integer),
  solved: v.boolean(),
  misses: integer,
  seconds: v.number(),
});

export const entrantReport = v.object({
  entrantId,
  name: v.string(),
  ref: optional('What they were invited with.', v.string()),
  gameId,
  status: oneOf(['waiting', 'playing', 'finished']),
  ...scoreFields,
  puzzles: about('Those that they have played to an end in time, in their order of play.', v.array(attempt)),
  inPlay: optional(
    'In a live challenge, the index of the open puzzle, if they were dealt it and are not done.',
    integer,
  ),
});
export type EntrantReport = Infer<typeof entrantReport>;

export const puzzleReport = v.object({
  puzzle: integer,
  answer: v.string(),
  category: v.nullable(v.string()),
  clue: v.nullable(v.string()),
  also: v.optional(v.array(v.string())),
  played: about('How many entrants played it to an end. The other figures are sums over them.', integer),
  solved: integer,
  misses: integer,
  seconds: v.number(),
});
export type PuzzleReport = Infer<typeof puzzleReport>;
