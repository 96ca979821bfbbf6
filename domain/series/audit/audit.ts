// Checks a period of a series that nobody vouches for. It holds one challenge at a time, and a row for each member.

import * as v from 'valibot';
import { jwksIn } from '../../audit/export.ts';
import { AuditFault } from '../../audit/fault.ts';
import { type Signer, sealedBy } from '../../audit/jws.ts';
import { type Fields, fieldsOf, itemsOf } from '../../audit/loose.ts';
import type { Trust } from '../../audit/verdict.ts';
import { auditChallenge } from '../../challenge/audit/audit.ts';
import { applyFact, removedBy } from '../../challenge/log.ts';
import { roundsSet } from '../../challenge/rounds.ts';
import { challengeFact } from '../../challenge/schema.ts';
import { seriesClaim } from '../log.ts';
import { period as periodSchema } from '../period.ts';
import type { Totals } from '../schema.ts';
import { addUp, rankedTotals, resultsOf, type Sitting } from '../totals.ts';
import { type CheckedSeries, challengesIn, checkSeriesFacts, type Named } from './facts.ts';
import { Lines } from './lines.ts';
import { type Confirmed, confirmStandings } from './standings.ts';
import type { SeriesFault, SeriesVerdict } from './verdict.ts';

export interface SeriesAuditOptions {
  readonly trust?: Trust | undefined;
  /** The series and the period that were asked for. */
  readonly seriesId?: string | undefined;
  readonly period?: string | undefined;
}

/**
 * `lines` are those of an export: `{ series, seal, keys, period }`; `{ member }` for each row of the standings; and
 * then the lines of each challenge's own export, or `{ withheld }` with its id. A line that could not be read is an AuditFault.
 */
export async function auditSeries(
  lines: AsyncIterable<unknown> | Iterable<unknown>,
  options: SeriesAuditOptions = {},
): Promise<SeriesVerdict> {
  const source = new Lines(lines);
  try {
    const audit = new SeriesAudit(source, options);
    return audit.verdict(await audit.run());
  } finally {
    await source.close();
  }
}

/** A status that is nobody's fault, though it keeps the standings from being confirmed. */
type Doubt = 'withheld' | 'superseded' | 'unsigned';

function faultOf(
  { code, detail }: Pick<SeriesFault, 'code' | 'detail'>,
  challengeId: string | null = null,
): SeriesFault {
  return { code, challengeId, memberId: null, detail };
}

/** The challenge whose lines begin here, if any do. */
function challengeAt(line: unknown): unknown {
  const { facts, withheld } = fieldsOf(line);
  return facts === undefined ? withheld : (fieldsOf(itemsOf(facts)[0]).challengeId ?? null);
}

class SeriesAudit {
  readonly #lines: Lines;
  readonly #options: SeriesAuditOptions;
  readonly #totals = new Map<string, Totals>();
  readonly #nameHashes = new Map<string, string>();
  readonly #challengeRulings: SeriesVerdict['challengeRulings'][number][] = [];
  #log: CheckedSeries | null = null;
  #period: string | null = null;
  #named: readonly Named[] = [];
  #signed: Signer | null = null;
  #doubt: Doubt | null = null;
  #passed = { challenges: 0, entries: 0, hostHeldTokens: false };

  constructor(lines: Lines, options: SeriesAuditOptions) {
    this.#lines = lines;
    this.#options = options;
  }

  async run(): Promise<Confirmed | SeriesFault | Doubt> {
    const log = this.#head(await this.#lines.take());
    if (log instanceof AuditFault) return faultOf(log);
    const claims: Fields[] = [];
    for await (const line of this.#lines.while((each) => 'member' in fieldsOf(each)))
      claims.push(fieldsOf(fieldsOf(line).member));
    let sittings: Sitting[] = [];
    for (const [at, named] of this.#named.entries()) {
      const sitting = await this.#challenge(named, log);
      if (sitting && 'code' in sitting) return sitting;
      if (sitting) sittings.push(sitting);
      if (this.#named[at + 1]?.number === named.number) continue;
      addUp(this.#totals, resultsOf(sittings));
      sittings = [];
    }
    const { done, value: extra } = await this.#lines.peek();
    if (extra instanceof AuditFault) return faultOf({ code: 'unreadable', detail: extra.detail });
    if (!done)
      return faultOf({ code: 'seal', detail: "It goes on with something that the series' log does not name." });
    for (const { event } of log.facts)
      if (event.type === 'MemberRenamed') this.#nameHashes.set(event.memberId, event.nameHash);
    const confirmed = confirmStandings(rankedTotals(this.#totals, log.state), claims, this.#nameHashes);
    return this.#doubt === 'unsigned' && 'code' in confirmed ? confirmed : (this.#doubt ?? confirmed);
  }

  #head(line: unknown): CheckedSeries | AuditFault {
    if (line instanceof AuditFault) return new AuditFault('unreadable', line.detail);
    const { series, seal, keys, period } = fieldsOf(line);
    const { trust, seriesId, period: asked = period } = this.#options;
    const log = checkSeriesFacts(itemsOf(series), seriesId);
    if (log instanceof AuditFault) return log;
    this.#log = log;
    if (!v.is(periodSchema, period)) return new AuditFault('unreadable', 'It does not say which period it is of.');
    if (period !== asked)
      return new AuditFault('unreadable', `It is of the period ${period}. Export the one that you want.`);
    const signer = sealedBy(seal, 'fairwheel-series', seriesClaim(log.state), trust, jwksIn(keys));
    if (signer instanceof AuditFault) return signer;
    if (trust?.required && signer === null) this.#doubt = 'unsigned';
    [this.#period, this.#named, this.#signed] = [period, challengesIn(log, period), signer];
    return log;
  }

  /** Null for one that is not counted, or cannot be read. */
  async #challenge(named: Named, { state }: CheckedSeries): Promise<Sitting | SeriesFault | null> {
    const { challengeId, number, replaces, opensAt, countedAt } = named;
    const fault = (code: SeriesFault['code'], detail: string): SeriesFault =>
      faultOf({ code, detail: `Challenge ${number}: ${detail}` }, challengeId);
    const { value: head } = await this.#lines.peek();
    if (head instanceof AuditFault) return fault('unreadable', head.detail);
    if (challengeAt(head) !== challengeId)
      return countedAt === null ? null : fault('omitted', "The series' log counts it, and it is left out.");
    await this.#lines.take();
    if (countedAt === null) return fault('omitted', "It has closed, and the series' log does not count it.");
    if ('withheld' in fieldsOf(head)) {
      this.#doubt = 'withheld';
      return null;
    }
    const verdict = await auditChallenge(this.#linesOf(head), {
      challengeId,
      ...(this.#options.trust && { trust: this.#options.trust }),
    });
    if (verdict.fault) return { ...fault(verdict.fault.code, verdict.fault.detail), memberId: verdict.fault.entrantId };
    const facts = v.parse(v.array(challengeFact), fieldsOf(head).facts);
    const [first, ...later] = facts;
    const terms = first?.event.type === 'ChallengeSet' ? first.event : null;
    const isOwn = terms?.seriesId === state.id && terms.number === number && terms.replaces === replaces;
    if (!isOwn || terms.opensAt !== opensAt || first?.hash !== named.termsHash)
      return fault('terms', "It is not the challenge that the series' log names.");
    if ((verdict.version ?? 0) < countedAt)
      return fault('seal', `It stops before version ${countedAt}, which was counted.`);
    if (facts.slice(countedAt).some(({ event }) => removedBy(event).length > 0)) this.#doubt = 'superseded';
    if (verdict.status === 'unsigned') return fault('signature', "It has no seal by the series' key.");
    const { challenges, entries, hostHeldTokens } = this.#passed;
    this.#passed = {
      challenges: challenges + 1,
      entries: entries + verdict.entries,
      hostHeldTokens: hostHeldTokens || verdict.hostHeldTokens,
    };
    this.#challengeRulings.push(...verdict.rulings.map((ruling) => ({ ...ruling, number })));
    const rounds = roundsSet(later.reduce(applyFact, applyFact(null, first)));
    return { challengeId, replaces, number, opensAt, rounds, scores: verdict.standings };
  }

  /** A name's hash is noted as it goes by. It is used only if its challenge's seal turns out to hold it. */
  async *#linesOf(head: unknown): AsyncGenerator<unknown> {
    yield head;
    for await (const line of this.#lines.while((each) => challengeAt(each) === undefined)) {
      const { entrantId, nameHash } = fieldsOf(line);
      if (typeof entrantId === 'string' && typeof nameHash === 'string') this.#nameHashes.set(entrantId, nameHash);
      yield line;
    }
  }

  verdict(outcome: Confirmed | SeriesFault | Doubt): SeriesVerdict {
    const { state, facts = [] } = this.#log ?? {};
    const fault = typeof outcome === 'object' && 'code' in outcome ? outcome : null;
    const confirmed = typeof outcome === 'object' && 'standings' in outcome ? outcome : null;
    const failed = fault?.code === 'unreadable' || fault?.code === 'newer' ? fault.code : 'unsound';
    return {
      status: typeof outcome === 'string' ? outcome : fault ? failed : 'sound',
      fault,
      seriesId: state?.id ?? null,
      title: state?.terms.title ?? null,
      currency: state?.terms.defaults.rules?.currency ?? 'USD',
      period: this.#period,
      version: state?.version ?? null,
      signed: this.#signed,
      ...this.#passed,
      hostHeldTokens: this.#passed.hostHeldTokens || facts.some(({ event }) => event.type === 'LinkGiven'),
      uncounted: this.#named
        .filter(({ countedAt }) => countedAt === null)
        .map(({ challengeId, number, opensAt }) => ({ challengeId, number, opensAt })),
      standings: confirmed?.standings ?? [],
      namesConfirmed: confirmed?.namesConfirmed ?? 0,
      rulings: facts
        .filter(({ event }) =>
          event.type === 'ChallengeAdded'
            ? event.replaces
            : event.type !== 'SeriesSet' && event.type !== 'ChallengeCounted',
        )
        .map(({ event, at }) => ({ ...event, at })),
      challengeRulings: this.#challengeRulings,
    };
  }
}
