import * as v from 'valibot';
import { perAddress } from '../../../domain/challenge/schema.ts';
import { type Infer, line, list, optional, text, whole } from '../../../domain/fields.ts';
import { CHALLENGE_LIMITS, LIMITS, SERIES_LIMITS } from '../../../domain/limits.ts';
import { period } from '../../../domain/series/period.ts';
import { defaults, memberId, schedule, seriesTermFields } from '../../../domain/series/schema.ts';
import { metadata, userId } from '../operator-fields.ts';
import { after, BODY_BYTES, NO_QUERY, numeral, type Route } from '../route.ts';
import { puzzle, unlisted } from './games.ts';

export const SERIES_PAGES = {
  challenges: 20,
  standings: 50,
  results: 20,
  report: 50,
  members: 200,
  facts: 500,
} as const;

const { title, timeZone, invited, maxEntrants, leaderboard, rankBy } = seriesTermFields;
const name = line(CHALLENGE_LIMITS.name);
const puzzles = optional("For a schedule's bank, in the order of play.", list(puzzle, SERIES_LIMITS.puzzles));
const ofPeriod = optional(
  '`all`, which is the default, a month such as `2027-01`, or an ISO week such as `2027-W03`.',
  period,
);

const seriesRequest = v.strictObject({
  title,
  timeZone: optional('An IANA zone. The default is `UTC`.', timeZone),
  schedule: optional('Without one, the host sets each challenge.', schedule),
  puzzles,
  ...defaults.entries,
  metadata,
  unlisted,
  invited: optional('Only the host or the operator adds members. The default is true.', invited),
  maxEntrants: optional('How many members it may have. The default is the maximum.', maxEntrants),
  perAddress: v.optional(perAddress),
  leaderboard: v.optional(leaderboard),
  rankBy: v.optional(rankBy),
});
export type SeriesRequest = Infer<typeof seriesRequest>;

const bankRequest = v.strictObject({ puzzles, pack: defaults.entries.pack });
export type BankRequest = Infer<typeof bankRequest>;

const memberRequest = v.strictObject({
  name,
  userId,
  ref: optional(
    "The school's own id for this person, or an email. Only the host or the operator sends it, and sending it again gives the same member.",
    line(CHALLENGE_LIMITS.ref),
  ),
});
export type MemberRequest = Infer<typeof memberRequest>;

function limit(usual: number, most = usual): v.GenericSchema<string | undefined, number | undefined> {
  return numeral(`The most to give. The default is ${usual}.`, whole(1, most));
}

const afterNumber = after(/^\d{1,6}$/);
const afterMember = after(/^[\da-f]{16}$/);
const READ = {
  method: 'GET',
  lambda: 'challenge',
  who: ['anyone', 'member', 'host', 'account', 'creator', 'operator'],
  problems: ['invalid-request', 'not-found', 'unavailable'],
} as const;
const HOSTS_READ = { ...READ, lambda: 'report', isSeldom: true, who: ['host', 'account', 'operator'] } as const;
const RULING = {
  method: 'POST',
  lambda: 'challenge-ruling',
  isSeldom: true,
  who: ['host', 'account'],
  problems: ['not-allowed-now'],
} as const;

export const seriesRoutes = {
  createSeries: {
    method: 'POST',
    path: '/series',
    lambda: 'challenge-create',
    who: ['creator', 'account', 'operator'],
    creates: true,
    summary: 'Start a series: a class, or with a schedule a daily puzzle',
    input: seriesRequest,
    bodyBytes: BODY_BYTES.create,
    problems: ['invalid-puzzle', 'rate-limited'],
  },
  series: { ...READ, path: '/series/{id}', summary: 'Get a series, by its id or its code', input: NO_QUERY },
  addMember: {
    method: 'POST',
    path: '/series/{id}/members',
    lambda: 'enter',
    who: ['anyone', 'host', 'account', 'creator', 'operator'],
    creates: true,
    summary: 'Join a series, or add somebody to it',
    input: memberRequest,
    problems: ['forbidden', 'not-allowed-now', 'challenge-full', 'name-taken'],
  },
  signIn: {
    method: 'POST',
    path: '/members/sign-in',
    lambda: 'enter',
    who: ['anyone', 'creator', 'operator'],
    summary: "Get a member's token for their code",
    input: v.strictObject({ code: text(64) }),
    problems: ['rate-limited'],
  },
  members: {
    ...HOSTS_READ,
    path: '/series/{id}/members',
    summary: 'Get a page of the members',
    input: v.object({ limit: limit(SERIES_PAGES.members), after: afterMember }),
  },
  seriesChallenges: {
    ...READ,
    path: '/series/{id}/challenges',
    summary: 'Get a page of its challenges, newest first',
    input: v.object({ limit: limit(SERIES_PAGES.challenges, 50), after: afterNumber }),
  },
  seriesStandings: {
    ...READ,
    path: '/series/{id}/standings',
    summary: 'Get a page of the standings over its closed challenges, best first',
    input: v.object({ period: ofPeriod, limit: limit(SERIES_PAGES.standings, 200), after: afterNumber }),
  },
  me: {
    ...READ,
    path: '/series/{id}/me',
    who: ['member'],
    summary: "Get a member's own streak, and a page of their results, newest first",
    input: v.object({ limit: limit(SERIES_PAGES.results, 200), after: afterNumber }),
    problems: [...READ.problems, 'forbidden'],
  },
  gradebook: {
    ...HOSTS_READ,
    path: '/series/{id}/report',
    summary: 'Get a page of the gradebook: each member by each closed challenge',
    input: v.object({ period: ofPeriod, limit: limit(SERIES_PAGES.report), after: afterMember }),
  },
  seriesFacts: {
    ...READ,
    path: '/series/{id}/log',
    summary: "Get a page of a series' own log, which names each of its challenges",
    input: v.object({ after: afterNumber }),
  },
  renameMember: {
    ...RULING,
    path: '/series/{id}/host/rename',
    summary: 'Rename a member, in every challenge too',
    input: v.strictObject({ memberId, name }),
    problems: ['not-allowed-now', 'name-taken'],
  },
  removeMember: {
    ...RULING,
    path: '/series/{id}/host/remove',
    summary: 'Remove a member, with their open entries, their totals and their name',
    input: v.strictObject({ memberId, reason: optional('It is public.', line(LIMITS.reason)) }),
  },
  linkMember: {
    ...RULING,
    path: '/series/{id}/host/link',
    summary: 'Give a member a new token and code, and stop the old ones',
    input: v.strictObject({ memberId }),
  },
  addPuzzles: {
    ...RULING,
    path: '/series/{id}/host/puzzles',
    // That function has the packs.
    lambda: 'challenge-create',
    summary: "Add to a schedule's bank",
    input: bankRequest,
    bodyBytes: BODY_BYTES.create,
    problems: ['not-allowed-now', 'invalid-puzzle'],
  },
  endSeries: { ...RULING, path: '/series/{id}/host/end', summary: 'Set no more challenges', input: v.strictObject({}) },
  eraseSeries: {
    ...RULING,
    path: '/series/{id}/host/erase',
    summary: "Erase every member's name and `ref`",
    input: v.strictObject({}),
  },
} satisfies Record<string, Route>;
