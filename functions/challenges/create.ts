// Setting a challenge writes its secrets, its code and the job of closing it, then its first fact, and then
// the account that hosts it. A retry finishes what is left.

import { randomInt } from 'node:crypto';
import { nextFact } from '../../domain/challenge/log.ts';
import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import type { Terms } from '../../domain/challenge/schema.ts';
import { entrySetup, latestClose, liveRefused, timesFor, usualRanking } from '../../domain/challenge/terms.ts';
import { checkedPuzzles, dealAtRandom, dealInOrder } from '../../domain/game/deal.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { puzzleCommitment, seedCommitment } from '../../domain/model/secrets.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import type { PlayablePuzzle } from '../../domain/text/puzzle.ts';
import { type About, CHALLENGE_LOG, type LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Expiry } from '../adapters/dynamodb/item.ts';
import { claimCode } from '../adapters/dynamodb/join-codes.ts';
import { challengeLog, challengeSecrets, rows, signingKey, stores } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { ChallengeRequest } from '../api/routes/challenges.ts';
import { sourceOf } from '../games/new-game.ts';
import { expiryFrom } from '../games/retention.ts';
import { countCreate } from '../http/allowances.ts';
import { json, type Served } from '../http/handler.ts';
import { type Identified, ownKeyOf } from '../http/identify.ts';
import { tokenFor } from '../http/tokens.ts';
import type { Call } from '../invocation/call.ts';
import { record } from '../jobs/jobs.ts';
import { fingerprintOf, idFrom, randomHex } from '../log/fingerprint.ts';
import { addHost } from './hosts.ts';
import { closingJob, queueClosing } from './record-fact.ts';
import { challengeReply } from './view.ts';

interface Plan {
  readonly terms: Omit<Terms, 'seedCommitment' | 'puzzleCommitments'>;
  readonly puzzles: readonly PlayablePuzzle[];
}

function planChallenge(request: ChallengeRequest, now: number): Plan | Refusal {
  const isLive = request.pace === 'host';
  const {
    mode = CHALLENGE_DEFAULTS.mode,
    order = 'same',
    maxEntrants = isLive ? CHALLENGE_LIMITS.liveEntrants : CHALLENGE_DEFAULTS.maxEntrants,
    invited = false,
    leaderboard = true,
    reveal = 'at-close',
  } = request;
  if (request.title === undefined) return refuse('missing-field', { field: 'title' });
  const live = isLive
    ? ({ pace: 'host', roundSeconds: request.roundSeconds ?? CHALLENGE_DEFAULTS.roundSeconds } as const)
    : null;
  const times = liveRefused(request) ?? timesFor(request, now);
  if (times instanceof Refusal) return times;
  const source = sourceOf({ ...request, mode });
  if (source instanceof Refusal) return source;
  const { pack, writing } = source;
  const setup = entrySetup(mode, request.rules, writing, request.puzzles?.length ?? null, live?.roundSeconds);
  if (setup instanceof Refusal) return setup;
  const dealt = pack
    ? dealAtRandom(setup, pack.puzzles, [], (size) => randomInt(size))
    : dealInOrder(setup, request.puzzles ?? [], []);
  if (dealt instanceof Refusal) return dealt;
  const { rulesVersion, rules, language, alphabet } = setup;
  // Only a shuffled list of the host's own has a use for more puzzles than rounds.
  const puzzles =
    request.puzzles && order === 'shuffled'
      ? checkedPuzzles(setup, request.puzzles)
      : dealt.puzzles.slice(0, rules.rounds);
  if (puzzles instanceof Refusal) return puzzles;
  const game = { mode, rulesVersion, rules, language, alphabet, pack: pack?.name ?? null };
  const { rankBy = usualRanking({ rules, order }, puzzles.length) } = request;
  return {
    terms: {
      title: tidy(request.title),
      ...game,
      order,
      ...times,
      maxEntrants,
      invited,
      leaderboard,
      rankBy,
      reveal,
      ...live,
    },
    puzzles,
  };
}

interface Made {
  readonly challenge: LoadedChallenge;
  readonly hostToken: string;
}

export interface Making {
  /** The challenge's id derives from it. */
  readonly key: string;
  readonly request: ChallengeRequest;
  readonly now: number;
  readonly inSeries?: {
    readonly expires: Expiry;
    readonly terms: Pick<Terms, 'seriesId' | 'number' | 'replaces'>;
    readonly about: NonNullable<About['series']>;
  };
  /** Called once the request is known to be good. It may still refuse. */
  beforeWriting(id: string): Promise<Refusal | null>;
}

/** `POST /challenges` with no series. */
export async function createChallenge(sent: Identified<ChallengeRequest>, call: Call): Served {
  const { input: request, receivedAt: now, account } = sent;
  const { signal } = call;
  const field = (['replaces', 'members'] as const).find((each) => request[each] !== undefined);
  if (field) return refuse('needs-field', { field, other: 'seriesId' });
  const made = await makeChallenge(
    { key: ownKeyOf(sent), request, now, beforeWriting: (id) => countCreate(sent, id, signal) },
    signal,
  );
  if (made instanceof Refusal) return made;
  if (account && !request.unlisted) await addHost(stores, made.challenge, account.id, signal);
  return createdReply(made, call);
}

export async function createdReply({ challenge, hostToken }: Made, { signal, log }: Call): Served {
  log.challenge = challenge.id;
  const reply: ReplyOf<'createChallenge'> = {
    ...(await challengeReply(challenge, { role: 'host' }, signal)),
    code: challenge.state.about.code,
    hostToken,
  };
  return json(reply, 201, { location: `/challenges/${challenge.id}` });
}

export function hostTokenOf({ key }: { readonly key: string }): string {
  return tokenFor(key, { role: 'challenge-host' });
}

export function lateForSeries(closesAt: string, series: About['series']): Refusal | null {
  const { endsAt } = series ?? {};
  return endsAt && Date.parse(closesAt) > Date.parse(endsAt)
    ? refuse('outlasts-series', { field: 'closesAt', endsAt })
    : null;
}

export async function makeChallenge(
  { key, request, now, inSeries, beforeWriting }: Making,
  signal: AbortSignal,
): Promise<Made | Refusal> {
  const id = idFrom(key, 'challenge');
  const digest = fingerprintOf(key, request).request;
  // A retry is judged at the time of its first try, when its closing time had not yet passed.
  const earlier = await challengeLog.load(id, signal);
  const [first] = earlier ? await challengeLog.between(earlier, 1, 1, signal) : [];
  const plan = planChallenge(request, first ? Date.parse(first.commit.at) : now);
  if (plan instanceof Refusal) return plan;
  const refusal = earlier ? null : (lateForSeries(plan.terms.closesAt, inSeries?.about) ?? (await beforeWriting(id)));
  if (refusal) return refusal;
  const expires = inSeries ? inSeries.expires : expiryFrom(latestClose(plan.terms.opensAt));
  const own = {
    seed: randomHex(32),
    key: randomHex(32),
    puzzles: plan.puzzles.map((puzzle) => ({ ...puzzle, salt: randomHex(16) })),
    request: digest,
  };
  const [secrets] = await Promise.all([
    challengeSecrets.putOnce(id, own, expires, signal),
    inSeries ?? signingKey.ensure(rows('publicKeys'), signal),
  ]);
  if (secrets === null) return refuse('key-reused');
  const hostToken = hostTokenOf(secrets);
  if (earlier) return { challenge: earlier, hostToken };

  const terms = {
    ...plan.terms,
    ...inSeries?.terms,
    seedCommitment: seedCommitment(secrets.seed),
    puzzleCommitments: secrets.puzzles.map(puzzleCommitment),
  };
  const commit = nextFact(id, { type: 'ChallengeSet', ...terms }, now);
  const [code] = await Promise.all([
    claimCode(id, secrets.key, (each) =>
      rows('challengeCodes').swap({ id: each, expires }, 'challenge', null, id, signal),
    ),
    record(rows, closingJob({ id, expires }, commit, terms), signal),
  ]);
  const stored = {
    commit,
    fingerprint: null,
    about: {
      code,
      hostTokenHash: sha256Hex(hostToken),
      metadata: request.metadata,
      isUnlisted: request.unlisted || undefined,
      // A whole room is likely to be at one address.
      perAddress: request.perAddress ?? (terms.pace === 'host' ? CHALLENGE_LIMITS.liveEntrants : undefined),
      ...(inSeries && { series: inSeries.about }),
    },
  };
  const made = await challengeLog.append({ id, expires }, stored, CHALLENGE_LOG.apply(null, stored), signal);
  if (made) await queueClosing(made, signal);
  const challenge = made ?? (await challengeLog.load(id, signal));
  return challenge ? { challenge, hostToken } : refuse('no-such-challenge');
}
