// A series' challenge is made first, and then named in the series' log. One that loses that race is never entered.

import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import type { Terms } from '../../domain/challenge/schema.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { challengeRefused } from '../../domain/series/rulings.ts';
import type { Added } from '../../domain/series/schema.ts';
import { OWN_LANGUAGE } from '../../domain/text/alphabets.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { ChallengeSecrets } from '../adapters/dynamodb/challenge-secrets.ts';
import { challengeLog, challengeSecrets, rows } from '../adapters/dynamodb/own-stores.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import type { ChallengeRequest } from '../api/routes/challenges.ts';
import { createdReply, hostTokenOf, makeChallenge } from '../challenges/create.ts';
import { countCreate } from '../http/allowances.ts';
import type { Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { idFrom, randomHex, secretFrom } from '../log/fingerprint.ts';
import { keyOf } from './access.ts';
import { recordSeriesFact } from './record-fact.ts';
import type { SeriesVisit } from './visit.ts';

interface Wanted extends Pick<Added, 'number' | 'replaces' | 'date'> {
  readonly request: ChallengeRequest;
  /** With the number, it says which challenge this is, so that a retry finds the same one. */
  readonly key: string;
  readonly now: number;
}

/** Makes the challenge, and returns the fact that would add it. */
export async function challengeFor(
  series: LoadedSeries,
  wanted: Wanted,
  signal: AbortSignal,
): Promise<Added | Refusal> {
  const { number, replaces, date, request, now } = wanted;
  const { id: seriesId, expires, state } = series;
  const { invited, leaderboard, defaults, endsAt } = state.terms;
  const refusal = challengeRefused(wanted, state);
  if (refusal) return refusal;
  const key = secretFrom(await keyOf(series, signal), `challenge:${number}:${wanted.key}`);
  const made = await makeChallenge(
    {
      key,
      now,
      request: {
        ...{ leaderboard, rankBy: defaults.rankBy, metadata: state.about.metadata },
        ...(state.about.isUnlisted && { unlisted: true }),
        ...request,
        ...{ invited, maxEntrants: CHALLENGE_LIMITS[request.pace === 'host' ? 'liveEntrants' : 'entrants'] },
        // Its standings and its seal would show who is in it.
        ...(replaces && { leaderboard: false }),
      },
      inSeries: {
        expires,
        terms: { seriesId, number, ...(replaces && { replaces }) },
        about: { hostTokenHash: state.about.hostTokenHash, endsAt, members: request.members },
      },
      // So that deleting the series finds it, named or not.
      beforeWriting: (id) =>
        rows('seriesChallenges')
          .put(series, id, number, signal)
          .then(() => null),
    },
    signal,
  );
  if (made instanceof Refusal) return made;
  const { id: challengeId, termsHash, terms } = made.challenge.state;
  const { opensAt } = terms;
  return {
    type: 'ChallengeAdded',
    challengeId,
    termsHash,
    number,
    opensAt,
    ...(replaces && { replaces }),
    ...(date && { date }),
  };
}

type Game = Pick<
  ChallengeRequest,
  | 'mode'
  | 'rules'
  | 'pack'
  | 'puzzles'
  | 'language'
  | 'alphabet'
  | 'order'
  | 'reveal'
  | 'title'
  | 'pace'
  | 'roundSeconds'
>;

/** What a request leaves out is the `usual`, but for what suits only another mode, another language or another pace. */
export function withUsual(request: ChallengeRequest, usual: Game): ChallengeRequest {
  const {
    mode = CHALLENGE_DEFAULTS.mode,
    rules,
    pack,
    puzzles,
    language,
    alphabet,
    ...rest
  } = atPace(request.pace ?? usual.pace, usual);
  const hasWriting = request.language ?? request.alphabet ?? request.pack;
  return {
    ...rest,
    mode,
    ...(!hasWriting && { language, alphabet }),
    ...(!(request.puzzles ?? request.pack) && { pack, puzzles }),
    ...request,
    rules: { ...((request.mode ?? mode) === mode && rules), ...request.rules },
  };
}

function atPace(pace: Game['pace'], usual: Game): Game {
  const { roundSeconds, order, reveal, rules, ...rest } = usual;
  const { turnSeconds: _, seconds: __, leadSeconds: ___, ...unclocked } = rules ?? {};
  return pace === 'host' ? { ...rest, roundSeconds, rules: unclocked } : { ...rest, order, reveal, rules };
}

/** A second chance is the original's game again, with as many rounds if it has the same puzzles. */
async function asBefore(
  original: LoadedChallenge,
  request: ChallengeRequest,
  signal: AbortSignal,
): Promise<Game | Refusal> {
  const { terms } = original.state;
  const secrets = await challengeSecrets.of(original.id, terms, signal);
  if (secrets === null) return refuse('no-such-challenge');
  const { title, order, reveal } = terms;
  const { rounds, ...rules } = terms.rules;
  return {
    ...gameOf(terms, secrets),
    title,
    order,
    reveal,
    rules: (request.puzzles ?? request.pack) ? rules : { ...rules, rounds },
  };
}

/** What would ask for a challenge's game again. */
export function gameOf(
  { mode, rules, language, alphabet }: Terms,
  { puzzles }: ChallengeSecrets,
): Pick<Game, 'rules' | 'puzzles' | 'language' | 'alphabet'> & Pick<Terms, 'mode'> {
  const { letters, vowels } = alphabet;
  return {
    mode,
    rules,
    ...(language === OWN_LANGUAGE ? { alphabet: { letters, vowels } } : { language }),
    puzzles: puzzles.map(({ salt: _, ...puzzle }) => puzzle),
  };
}

async function secondChance(
  { id, state }: LoadedSeries,
  request: ChallengeRequest,
  replaced: string,
  signal: AbortSignal,
): Promise<Pick<Wanted, 'number' | 'replaces' | 'request'> | Refusal> {
  const { members = [] } = request;
  if (members.length === 0) return refuse('needs-field', { field: 'replaces', other: 'members' });
  const [named, known] = await Promise.all([
    challengeLog.load(replaced, signal),
    rows('members').getMany(id, members, signal),
  ]);
  const original = named?.state.terms.replaces ? await challengeLog.load(named.state.terms.replaces, signal) : named;
  const { seriesId, number } = original?.state.terms ?? {};
  if (!original || seriesId !== id || number === undefined) return refuse('not-in-series', { field: 'replaces' });
  if (named?.state.stage !== 'closed') return refuse('challenge-not-closed', { field: 'replaces' });
  const unknown = members.findIndex((memberId) => !known.has(memberId) || state.removed.includes(memberId));
  if (unknown >= 0) return refuse('no-such-member', { field: `members[${unknown}]` });
  const usual = await asBefore(original, request, signal);
  return usual instanceof Refusal ? usual : { number, replaces: original.id, request: withUsual(request, usual) };
}

const THE_SERIES_OWN = ['invited', 'maxEntrants', 'perAddress', 'unlisted'] as const;

/** `POST /challenges` with a `seriesId`. */
export async function setChallenge(visit: SeriesVisit<ChallengeRequest>, call: Call): Served {
  const { input, receivedAt: now } = visit;
  const { signal } = call;
  const clash = THE_SERIES_OWN.find((field) => input[field] !== undefined);
  if (clash) return refuse('fields-clash', { field: clash, other: 'seriesId' });
  if (input.members && !input.replaces) return refuse('needs-field', { field: 'members', other: 'replaces' });
  const key = visit.idempotencyKey ?? randomHex(16);
  const recorded = await recordSeriesFact(
    {
      seriesId: visit.series.id,
      receivedAt: now,
      idempotencyKey: key,
      request: { route: 'createChallenge', body: input },
      async decide(series) {
        const { challenges, terms } = series.state;
        const wanted = input.replaces
          ? await secondChance(series, input, input.replaces, signal)
          : { number: challenges + 1, request: withUsual(input, terms.defaults) };
        if (wanted instanceof Refusal) return wanted;
        return (
          (await countCreate(visit, idFrom(key, series.id), signal)) ??
          challengeFor(series, { ...wanted, key, now }, signal)
        );
      },
    },
    call,
  );
  if (recorded instanceof Refusal) return recorded;
  const { event } = recorded.fact ?? {};
  const challenge = event?.type === 'ChallengeAdded' && (await challengeLog.load(event.challengeId, signal));
  const secrets = challenge && (await challengeSecrets.of(challenge.id, challenge.state.terms, signal));
  return challenge && secrets
    ? createdReply({ challenge, hostToken: hostTokenOf(secrets) }, call)
    : refuse('no-such-challenge');
}
