// Checks a closed challenge that nobody vouches for, an entry at a time. It keeps only a row for each.
import * as v from 'valibot';
import { examine } from '../../audit/audit.ts';
import { type Exported, jwksIn } from '../../audit/export.ts';
import { AuditFault, quote } from '../../audit/fault.ts';
import { type Signer, sealedBy } from '../../audit/jws.ts';
import { fieldsOf, itemsOf } from '../../audit/loose.ts';
import type { FaultCode, Trust } from '../../audit/verdict.ts';
import { CHALLENGE_LIMITS } from '../../limits.ts';
import { receiptOf } from '../../model/chain.ts';
import { canonicalJson } from '../../model/hash.ts';
import { hash } from '../../model/parts.ts';
import { challengeEditionOf } from '../editions.ts';
import { ranked, scoreOf } from '../ranking.ts';
import type { Fact, Standing } from '../schema.ts';
import { digestWith, EMPTY_DIGEST, sealClaim } from '../seal.ts';
import { Clues, termsFault } from './entries.ts';
import { type CheckedLog, checkFacts } from './facts.ts';
import { isNameConfirmed } from './names.ts';
import { type OwnEntry, ownEntryOf } from './own-entry.ts';
import type { ChallengeAuditFault, ChallengeFault, ChallengeVerdict } from './verdict.ts';

export interface ChallengeAuditOptions {
  readonly trust?: Trust;
  /** The challenge that was asked for. */
  readonly challengeId?: string;
  /** An entrant's own signed export, which the seal must include. */
  readonly entry?: Exported;
  /** The version that the challenge's backend has now. */
  readonly newestVersion?: number | undefined;
}

/**
 * `lines` are those of an export: `{ facts, seal, keys }`, then `{ entrantId, standing, nameHash, receipt, commits }` for each
 * entry, in the order of the ids. A line that could not be read is an AuditFault.
 */
export async function auditChallenge(
  lines: AsyncIterable<unknown> | Iterable<unknown>,
  options: ChallengeAuditOptions = {},
): Promise<ChallengeVerdict> {
  const audit = new ChallengeAudit(options);
  for await (const line of lines) if (!audit.take(line)) break;
  return audit.verdict();
}

type Row = Omit<Standing, 'rank'> & { readonly claimedRank: unknown };

/** A name is measured in code points before it is normalised, which can make it three times as long. */
const MOST_NAME_UNITS = CHALLENGE_LIMITS.name * 3 * 2;

/** The challenge vouches for each entry, so one that cannot be checked is its fault. */
const AS_AN_ENTRY: Readonly<Partial<Record<FaultCode, FaultCode>>> = { unreadable: 'form', 'other-game': 'receipt' };

/** Setting it, pacing it and letting it close on time are what any host does. */
function rulingIn({ event, at }: Fact): ChallengeVerdict['rulings'] {
  switch (event.type) {
    case 'ChallengeSet':
    case 'PuzzleOpened':
    case 'PuzzleEnded':
    case 'ChallengeClosed':
      return [];
    default:
      return event.type === 'ClosingBegan' && event.closesAt !== at ? [] : [{ ...event, at }];
  }
}

function wordsFor(score: object): string {
  return Object.entries(score)
    .map(([field, value]) => `${field} ${quote(value)}`)
    .join(', ');
}

class ChallengeAudit {
  readonly #options: ChallengeAuditOptions;
  readonly #clues = new Clues();
  readonly #rows: Row[] = [];
  #log: CheckedLog | null = null;
  #keys: readonly unknown[] = [];
  #signed: Signer | null = null;
  #own: OwnEntry | null = null;
  #isOwnSealed = false;
  #namesConfirmed = 0;
  #hostHeldTokens = false;
  #fault: ChallengeFault | null = null;
  #sealed = { entries: 0, digest: EMPTY_DIGEST, lastId: '' };

  constructor(options: ChallengeAuditOptions) {
    this.#options = options;
  }

  /** False once there is no need to read on. */
  take(line: unknown): boolean {
    const { entrantId } = fieldsOf(line);
    const fault =
      line instanceof AuditFault
        ? new AuditFault('unreadable', line.detail)
        : this.#log
          ? this.#entry(line, this.#log)
          : this.#head(line);
    if (fault)
      this.#fault = {
        code: fault.code,
        entrantId: typeof entrantId === 'string' ? entrantId.slice(0, 16) : null,
        detail: fault.detail,
      };
    return fault === null && this.#log?.state.stage === 'closed';
  }

  #head(line: unknown): ChallengeAuditFault | null {
    const { facts, seal, keys } = fieldsOf(line);
    const log = checkFacts(itemsOf(facts));
    if (log instanceof AuditFault) return log;
    const { trust, challengeId = log.state.id, entry } = this.#options;
    if (challengeId !== log.state.id) return new AuditFault('chain', `This is the log of challenge ${log.state.id}.`);
    this.#log = log;
    this.#keys = jwksIn(keys);
    if (log.state.stage !== 'closed') return null;
    const own = entry ? ownEntryOf(entry, log.state.id, trust, this.#keys) : null;
    if (own instanceof AuditFault) return own;
    this.#own = own;
    const signer = sealedBy(seal, 'fairwheel-standings', sealClaim(log.state), trust, this.#keys);
    if (signer instanceof AuditFault) return signer;
    this.#signed = signer;
    return null;
  }

  #entry(line: unknown, log: CheckedLog): ChallengeAuditFault | null {
    const { entrantId, standing, nameHash, receipt, commits } = fieldsOf(line);
    const challenge = log.state;
    const { capsOnlyStrangers, sealsNames } = challengeEditionOf(challenge.terms);
    if (typeof entrantId !== 'string' || entrantId <= this.#sealed.lastId)
      return new AuditFault('seal', 'It is repeated, or out of its order.');
    if (
      this.#sealed.entries >=
      Math.min(challenge.sealed?.entries ?? 0, capsOnlyStrangers ? CHALLENGE_LIMITS.entrants : challenge.maxEntrants)
    )
      return new AuditFault('seal', 'There are more entries than the seal holds, or than the terms allow.');
    // The seal vouches for an entry's hashes, so its own signature is checked only where an entrant disputes it.
    const own = this.#own?.entrantId === entrantId ? this.#own : null;
    const disputed = own && {
      receipts: [own.receipt],
      supplied: { receipt, keys: this.#keys },
      trust: { ...this.#options.trust, required: false },
    };
    const { verdict, frames } = examine(itemsOf(commits), disputed ?? {});
    if (verdict.fault)
      return new AuditFault(
        AS_AN_ENTRY[verdict.fault.code] ?? verdict.fault.code,
        `${verdict.fault.version ? `Commit ${verdict.fault.version}: ` : ''}${verdict.fault.detail}`,
      );
    const { commit: last, state } = frames.at(-1) ?? {};
    if (last === undefined || state === undefined || verdict.status !== 'sound')
      return new AuditFault('seal', 'Its log stops before its end.');
    const fault = termsFault(frames, entrantId, log) ?? this.#clues.faultIn(frames);
    if (fault) return fault;
    const entry = { entrantId, gameId: last.gameId, receipt: receiptOf(last) };
    const sealedName = v.is(hash, nameHash) ? nameHash : null;
    this.#hostHeldTokens ||= verdict.disclosures?.hostHeldTokens === true;
    this.#sealed = {
      entries: this.#sealed.entries + 1,
      digest: digestWith(this.#sealed.digest, sealsNames ? { ...entry, nameHash: sealedName } : entry),
      lastId: entrantId,
    };
    this.#isOwnSealed ||= own !== null;
    const claimed = fieldsOf(standing);
    if (log.removedAt.has(entrantId))
      return claimed.rank === undefined
        ? null
        : new AuditFault('standings', 'It is ranked, though the host removed it.');
    const score = scoreOf(state.attempts, challenge);
    const said = Object.fromEntries(Object.keys(score).map((field) => [field, claimed[field]]));
    if (canonicalJson(said) !== canonicalJson(score))
      return new AuditFault('standings', `Its log scores ${wordsFor(score)}, and the standings say ${wordsFor(said)}.`);
    const isConfirmed = sealsNames && isNameConfirmed(claimed, log.renamed.get(entrantId) ?? sealedName);
    if (isConfirmed instanceof AuditFault) return isConfirmed;
    this.#namesConfirmed += Number(isConfirmed);
    const name = typeof claimed.name === 'string' ? claimed.name.slice(0, MOST_NAME_UNITS) : null;
    this.#rows.push({ ...entry, name, ...score, claimedRank: claimed.rank });
    return null;
  }

  /** What only the whole can show. */
  #closingFault(rows: readonly (Row & { rank: number })[]): ChallengeFault | null {
    const { entries, digest } = this.#sealed;
    const sealed = this.#log?.state.sealed;
    const fault = (code: ChallengeFault['code'], detail: string, entrantId: string | null = null): ChallengeFault => ({
      code,
      entrantId,
      detail,
    });
    if (this.#log === null) return fault('unreadable', 'It is empty.');
    if (!sealed) return null;
    if (entries !== sealed.entries)
      return fault('seal', `The seal holds ${sealed.entries} entries, and there are ${entries} here.`);
    if (digest !== sealed.digest)
      return fault('seal', 'These are not the entries that were sealed: one was changed or swapped.');
    if (this.#own && !this.#isOwnSealed)
      return fault('omitted', 'The operator signed this entry, and the seal leaves it out.', this.#own.entrantId);
    const misranked = rows.find(({ rank, claimedRank }) => rank !== claimedRank);
    if (!misranked) return null;
    const { rank, claimedRank, entrantId } = misranked;
    return fault('standings', `It ranks ${rank}, and the standings say ${quote(claimedRank)}.`, entrantId);
  }

  verdict(): ChallengeVerdict {
    const rows = ranked(this.#rows, this.#log?.state.terms ?? {});
    const fault = this.#fault ?? this.#closingFault(rows);
    const status = this.#statusWith(fault);
    const { state, facts = [] } = this.#log ?? {};
    return {
      status,
      fault,
      challengeId: state?.id ?? null,
      title: state?.terms.title ?? null,
      currency: state?.terms.rules.currency ?? 'USD',
      entries: this.#sealed.entries,
      version: state?.sealed ? state.version : null,
      signed: this.#signed,
      standings: status === 'sound' ? rows.map(({ claimedRank: _, ...row }) => row) : [],
      namesConfirmed: status === 'sound' ? this.#namesConfirmed : 0,
      invited: state?.terms.invited ?? false,
      hostHeldTokens:
        this.#hostHeldTokens || state?.terms.invited === true || facts.some(({ event }) => event.type === 'LinkGiven'),
      rulings: facts.flatMap(rulingIn),
    };
  }

  #statusWith(fault: ChallengeFault | null): ChallengeVerdict['status'] {
    if (fault) return fault.code === 'unreadable' || fault.code === 'newer' ? fault.code : 'unsound';
    if (this.#log?.state.stage !== 'closed') return 'unfinished';
    if (this.#log.state.version < (this.#options.newestVersion ?? 0)) return 'superseded';
    return this.#options.trust?.required && this.#signed === null ? 'unsigned' : 'sound';
  }
}
