import * as v from 'valibot';
import { entrantId, entrantIds, perAddress, puzzleNumber, termFields } from '../../../domain/challenge/schema.ts';
import { type Infer, line, list, optional, whole } from '../../../domain/fields.ts';
import { CHALLENGE_LIMITS, LIMITS, SERIES_LIMITS } from '../../../domain/limits.ts';
import { gameOptions } from '../../../domain/model/commands.ts';
import { gameId } from '../../../domain/model/parts.ts';
import { metadata, userId } from '../operator-fields.ts';
import { after, BODY_BYTES, moment, NO_QUERY, numeral, type Route } from '../route.ts';
import { puzzle, unlisted } from './games.ts';

export const ROWS_PER_PAGE = { standings: 50, mostStandings: 200, report: 100 } as const;

const { pack, language, alphabet, rules } = gameOptions.entries;
const { title, mode, order, maxEntrants, invited, leaderboard, rankBy, reveal, pace, roundSeconds } = termFields;
const name = line(CHALLENGE_LIMITS.name);

const challengeRequest = v.strictObject({
  title: optional("It is required, but a second chance has its original's.", title),
  puzzles: optional('Without them, puzzles are dealt at random from a pack.', list(puzzle, LIMITS.puzzles)),
  pack,
  language,
  alphabet,
  rules,
  metadata,
  unlisted,
  mode: optional(
    'The default is `classic`, with `maxMisses` 5 and a round for each puzzle: at most 50, or 5 from a pack.',
    mode,
  ),
  order: v.optional(order),
  opensAt: optional('The default is now.', moment),
  closesAt: optional('The default is 7 days after it opens, and the latest is 90.', moment),
  maxEntrants: optional(
    'How many may enter without an invitation. The default is 500, or 300 if it is live.',
    maxEntrants,
  ),
  perAddress: v.optional(perAddress),
  invited: v.optional(invited),
  leaderboard: v.optional(leaderboard),
  rankBy,
  reveal,
  pace,
  roundSeconds,
  seriesId: optional("It is that series' next challenge. This needs the series' host, and no right to create.", gameId),
  replaces: optional(
    'It is a second chance at this closed challenge of the series, with its puzzles unless others are sent.',
    gameId,
  ),
  members: optional('Those whom the second chance is for.', list(entrantId, SERIES_LIMITS.secondChanceMembers)),
});
export type ChallengeRequest = Infer<typeof challengeRequest>;

const VISITORS = ['anyone', 'player', 'member', 'host', 'account', 'creator', 'operator'] as const;
const READ = { method: 'GET', lambda: 'challenge', who: VISITORS } as const;
const HOSTING = { lambda: 'challenge-ruling', isSeldom: true, who: ['host', 'account'] } as const;
const RULING = { ...HOSTING, method: 'POST', problems: ['not-allowed-now'] } as const;

export const challengeRoutes = {
  createChallenge: {
    method: 'POST',
    path: '/challenges',
    lambda: 'challenge-create',
    who: ['creator', 'account', 'operator'],
    creates: true,
    summary: 'Set a challenge',
    input: challengeRequest,
    bodyBytes: BODY_BYTES.create,
    problems: ['invalid-puzzle', 'rate-limited', 'forbidden', 'not-allowed-now'],
  },
  challenge: {
    ...READ,
    path: '/challenges/{id}',
    summary: 'Get a challenge, by its id or its code',
    input: NO_QUERY,
    problems: ['not-found', 'unavailable'],
  },
  enter: {
    method: 'POST',
    path: '/challenges/{id}/entries',
    lambda: 'enter',
    who: ['anyone', 'member', 'host', 'account', 'creator', 'operator'],
    creates: true,
    summary: 'Enter a challenge, or invite somebody to it',
    input: v.strictObject({
      name: optional("It is required, but a series' member sends nothing.", name),
      userId,
      ref: optional(
        "The host's own id for this person, such as an email. Only an invitation takes it, and sending it again gives the same entry.",
        line(CHALLENGE_LIMITS.ref),
      ),
    }),
    problems: ['forbidden', 'not-allowed-now', 'challenge-full', 'name-taken'],
  },
  practice: {
    method: 'POST',
    path: '/challenges/{id}/practice',
    lambda: 'enter',
    who: VISITORS,
    creates: true,
    summary: "Play the puzzles of a series' closed challenge again, for nothing",
    input: v.strictObject({}),
    problems: ['forbidden', 'not-allowed-now'],
  },
  standings: {
    ...READ,
    path: '/challenges/{id}/standings',
    summary: 'Get a page of the standings, best first',
    input: v.object({
      limit: numeral(
        `The most rows to give. The default is ${ROWS_PER_PAGE.standings}.`,
        whole(1, ROWS_PER_PAGE.mostStandings),
      ),
      after: after(/^\d{1,6}-\d{1,6}-\d{45}[\da-f]{16}$/),
    }),
    problems: ['invalid-request', 'not-found', 'unavailable'],
  },
  sealed: {
    ...READ,
    path: '/challenges/{id}/sealed',
    summary: "Get a closed challenge's log, its seal, and a page of the entries that the seal holds",
    input: v.object({ after: after(/^\d{1,5}$/) }),
    problems: ['invalid-request', 'forbidden', 'not-found', 'not-allowed-now', 'unavailable'],
  },
  report: {
    ...HOSTING,
    method: 'GET',
    path: '/challenges/{id}/report',
    lambda: 'report',
    who: ['host', 'account', 'operator'],
    summary: 'Get how a page of entrants fared, puzzle by puzzle',
    input: v.object({
      limit: numeral('The most entrants to give. The default is the maximum.', whole(1, ROWS_PER_PAGE.report)),
      after: after(/^[\da-f]{16}$/),
    }),
    problems: ['invalid-request', 'not-found', 'unavailable'],
  },
  nextPuzzle: {
    ...RULING,
    path: '/challenges/{id}/host/next',
    summary: "Open a live challenge's next puzzle, three seconds from now",
    input: v.strictObject({ number: puzzleNumber }),
  },
  revealPuzzle: {
    ...RULING,
    path: '/challenges/{id}/host/reveal',
    summary: "End a live challenge's puzzle now, and show its answer",
    input: v.strictObject({ number: puzzleNumber }),
  },
  closeChallenge: {
    ...RULING,
    path: '/challenges/{id}/host/close',
    summary: 'Close the challenge now',
    input: v.strictObject({}),
  },
  moveChallenge: {
    ...RULING,
    path: '/challenges/{id}/host/move',
    summary: 'Move the closing time',
    input: v.strictObject({ closesAt: moment }),
  },
  limitChallenge: {
    ...RULING,
    path: '/challenges/{id}/host/limit',
    summary: 'Change how many may enter without an invitation',
    input: v.strictObject({ maxEntrants }),
  },
  removeEntrant: {
    ...RULING,
    path: '/challenges/{id}/host/remove',
    summary: 'End the entries of one entrant or many, take them out of the standings, and erase their names',
    input: v.strictObject({
      entrantId: v.optional(entrantId),
      entrantIds: v.optional(entrantIds),
      reason: line(LIMITS.reason),
    }),
  },
  renameEntrant: {
    ...RULING,
    path: '/challenges/{id}/host/rename',
    summary: 'Rename an entrant',
    input: v.strictObject({ entrantId, name }),
    problems: ['not-allowed-now', 'name-taken'],
  },
  linkEntrant: {
    ...RULING,
    path: '/challenges/{id}/host/link',
    summary: "Get an entrant's token again, for a device that was lost",
    input: v.strictObject({ entrantId }),
  },
} satisfies Record<string, Route>;
