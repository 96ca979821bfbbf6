// Starting a series writes its secrets, its bank, its code and its job, then its first fact, and then the account that
// hosts it. A retry finishes what is left.
import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';
import { entrySetup, liveRefused } from '../../domain/challenge/terms.ts';
import { CHALLENGE_LIMITS, SERIES_LIMITS } from '../../domain/limits.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { RULES_VERSION } from '../../domain/model/names.ts';
import { isoTime } from '../../domain/model/time.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { scheduleRefused, zoneNamed } from '../../domain/series/calendar.ts';
import { nextSeriesFact, puzzlesEach } from '../../domain/series/log.ts';
import type { SeriesTerms } from '../../domain/series/schema.ts';
import { tidy } from '../../domain/text/plain.ts';
import { claimCode } from '../adapters/dynamodb/join-codes.ts';
import { rows, signingKey } from '../adapters/dynamodb/own-stores.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog, seriesSecrets } from '../adapters/dynamodb/series-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { SeriesRequest } from '../api/routes/series.ts';
import { hostTokenOf } from '../challenges/create.ts';
import { addHostedRows, hostedSeries } from '../challenges/hosts.ts';
import { sourceOf } from '../games/new-game.ts';
import { expiryFrom } from '../games/retention.ts';
import { countCreate } from '../http/allowances.ts';
import { json, type Served } from '../http/handler.ts';
import { type Identified, ownKeyOf } from '../http/identify.ts';
import type { Call } from '../invocation/call.ts';
import { record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import { fingerprintOf, idFrom, randomHex } from '../log/fingerprint.ts';
import { type Deposit, depositFor, putBatch } from './bank.ts';
import { jobsFor, sealed } from './record-fact.ts';
import { addDueChallenge } from './turn-over.ts';
import { seriesReply } from './view.ts';

const DAY_MS = 24 * 60 * 60 * 1_000;

interface Plan {
  readonly terms: SeriesTerms;
  readonly deposit: Deposit | null;
}

function planSeries(request: SeriesRequest, now: number): Plan | Refusal {
  const {
    mode = CHALLENGE_DEFAULTS.mode,
    rules,
    puzzles,
    pack,
    alphabet,
    order,
    reveal,
    pace,
    roundSeconds,
    schedule = null,
  } = request;
  const { invited = true, maxEntrants = CHALLENGE_LIMITS.entrants, leaderboard = true, rankBy = 'winnings' } = request;
  const timeZone = zoneNamed(request.timeZone ?? 'UTC');
  if (timeZone === null) return refuse('no-such-zone', { field: 'timeZone' });
  if (puzzles && !schedule) return refuse('bank-without-schedule', { field: 'puzzles' });
  if (pace === 'host' && schedule) return refuse('fields-clash', { field: 'pace', other: 'schedule' });
  const unfit = liveRefused({ pace, roundSeconds, order, reveal, rules });
  if (unfit) return unfit;
  // A class has no puzzles yet, so its language need not be one that has a pack.
  const source = sourceOf({ ...request, mode, puzzles: schedule || pack ? puzzles : [] });
  if (source instanceof Refusal) return source;
  const setup = entrySetup(mode, rules, source.writing, 1);
  if (setup instanceof Refusal) return setup;
  const language = source.pack?.language ?? request.language ?? (alphabet ? undefined : 'en');
  const defaults = {
    mode,
    rules,
    language,
    alphabet,
    order,
    rankBy: request.rankBy,
    reveal,
    pace,
    roundSeconds,
    pack: schedule ? undefined : pack,
  };
  const endsAt = expiryFrom(now) === undefined ? null : isoTime(now + SERIES_LIMITS.days * DAY_MS);
  const title = tidy(request.title);
  const terms = {
    title,
    rulesVersion: RULES_VERSION,
    timeZone,
    invited,
    maxEntrants,
    leaderboard,
    rankBy,
    schedule,
    endsAt,
    defaults,
  };
  if (schedule === null) return { terms, deposit: null };
  const deposit = scheduleRefused({ ...terms, schedule }, now) ?? depositFor({ puzzles, pack }, terms);
  if (deposit instanceof Refusal) return deposit;
  const [needed, count] = [puzzlesEach(terms), deposit.puzzles.length];
  return count < needed
    ? refuse('too-few-puzzles', { field: puzzles ? 'puzzles' : 'pack', needed, count })
    : { terms, deposit };
}

export async function createSeries(sent: Identified<SeriesRequest>, call: Call): Served {
  const { signal } = call;
  const { input: request, receivedAt, account } = sent;
  const key = ownKeyOf(sent);
  const id = idFrom(key, 'series');
  // A retry is judged at the time of its first try.
  const earlier = await seriesLog.load(id, signal);
  const plan = planSeries(request, earlier ? Date.parse(earlier.state.createdAt) : receivedAt);
  if (plan instanceof Refusal) return plan;
  const refusal = earlier ? null : await countCreate(sent, id, signal);
  if (refusal) return refusal;
  call.log.series = id;
  const owner = { id, expires: expiryFrom(Date.parse(plan.terms.endsAt ?? '')) };
  const digest = fingerprintOf(key, request).request;
  const [secrets] = await Promise.all([
    seriesSecrets.putOnce(owner, { key: randomHex(32), request: digest }, signal),
    signingKey.ensure(rows('publicKeys'), signal),
  ]);
  if (secrets?.request !== digest) return refuse('key-reused');
  const hostToken = hostTokenOf(secrets);

  const begin = async (): Promise<LoadedSeries | null> => {
    const commit = nextSeriesFact(
      id,
      { type: 'SeriesSet', ...plan.terms, puzzles: plan.deposit?.puzzles.length ?? 0 },
      receivedAt,
    );
    const jobs = plan.deposit ? jobsFor(owner, commit) : [];
    const [code, batch] = await Promise.all([
      claimCode(id, secrets.key, (each) =>
        rows('challengeCodes').swap({ ...owner, id: each }, 'challenge', null, id, signal),
      ),
      plan.deposit ? putBatch(owner, plan.deposit, signal) : undefined,
      ...jobs.map((job) => record(rows, job, signal)),
    ]);
    const about = {
      code,
      hostTokenHash: sha256Hex(hostToken),
      metadata: request.metadata,
      isUnlisted: request.unlisted || undefined,
      perAddress: request.perAddress,
    };
    const { stored, state } = await sealed(null, { commit, fingerprint: null, about, batch }, signal);
    const made = await seriesLog.append(owner, stored, state, signal);
    if (made) await queueJobs(jobs, signal, Date.now());
    return made ?? seriesLog.load(id, signal);
  };
  const begun = earlier ?? (await begin());
  if (begun === null) return refuse('no-such-series');
  if (account && !request.unlisted) await addHostedRows(rows, begun, hostedSeries(begun), account.id, signal);
  const series = await addDueChallenge(begun, call);
  const reply: ReplyOf<'createSeries'> = {
    ...(await seriesReply(series, { role: 'host' }, signal)),
    code: series.state.about.code,
    hostToken,
    skipped: plan.deposit?.skipped ?? [],
  };
  return json(reply, 201, { location: `/series/${id}` });
}
