// What a series' routes answer.
import * as v from 'valibot';
import { challenge } from '../../domain/challenge/schema.ts';
import { about, type Infer, integer, oneOf, optional, time } from '../../domain/fields.ts';
import { gameId } from '../../domain/model/parts.ts';
import { column, memberId, memberResult, series, seriesFact, seriesStanding } from '../../domain/series/schema.ts';

const next = about('The next `after`, or null at the end.', v.nullable(v.string()));
const role = about("Who the token or the account's key says is asking.", oneOf(['host', 'member', 'anyone']));
const token = about("The member's own. It works on the series and on all its challenges.", v.string());
const code = about('Twelve symbols in groups of four, which sign the member in on any device.', v.string());
const name = v.string();
const ref = optional('What they were added with.', v.string());
const asked = { series, role, now: about("The server's time.", time) };
const skipped = about('The indexes of the puzzles that the series has had already, and so left out.', v.array(integer));

export const member = v.object({
  memberId,
  name,
  ref,
  token: optional('Only of a member whom the host added or linked.', token),
  code: v.optional(code),
});
export type Member = Infer<typeof member>;

const progress = v.object({
  challengeId: gameId,
  status: oneOf(['waiting', 'playing', 'finished']),
  played: integer,
  solved: integer,
});

export const seriesReply = v.object(asked);

/** The routes that answer with the series alone. */
export const PLAIN_SERIES_ROUTES = ['renameMember', 'removeMember', 'endSeries', 'eraseSeries'] as const;

export const SERIES_REPLIES = {
  createSeries: v.object({ ...asked, code: v.string(), hostToken: v.string(), skipped }),
  series: seriesReply,
  addMember: v.object({ memberId, name, token, code }),
  signIn: v.object({ seriesId: gameId, memberId, name, token }),
  members: v.object({ members: v.array(member), next }),
  seriesChallenges: v.object({ challenges: v.array(challenge), next, role }),
  seriesStandings: v.object({
    standings: v.array(seriesStanding),
    next,
    you: v.nullable(seriesStanding),
    asOf: about(
      "The version of the series' log that they are of. Null while a change is being added up.",
      v.nullable(integer),
    ),
    role,
  }),
  me: v.object({
    member: v.object({ memberId, name, code }),
    streak: integer,
    bestStreak: integer,
    entries: about('Their entries in the challenges that are not counted yet.', v.array(progress)),
    results: v.array(memberResult),
    next,
  }),
  gradebook: v.object({
    challenges: v.array(column),
    members: v.array(v.object({ memberId, name, ref, results: v.array(memberResult) })),
    next,
  }),
  seriesFacts: v.object({
    facts: v.array(seriesFact),
    seal: about("A compact JWS over the log, as far as this page's last fact.", v.nullable(v.string())),
    next,
  }),
  linkMember: v.object({ ...asked, memberId, token, code }),
  addPuzzles: v.object({ ...asked, skipped }),
};
