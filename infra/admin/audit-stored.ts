// Audits a game, a challenge or a series as the tables hold it. It reads no checkpoint of a game, and none of its secrets.

import { audit } from '../../domain/audit/audit.ts';
import { AuditFault } from '../../domain/audit/fault.ts';
import { type Signer, sealedBy } from '../../domain/audit/jws.ts';
import type { Fault, Trust, VerdictStatus } from '../../domain/audit/verdict.ts';
import { auditChallenge } from '../../domain/challenge/audit/audit.ts';
import type { ChallengeFault } from '../../domain/challenge/audit/verdict.ts';
import { ranked } from '../../domain/challenge/ranking.ts';
import { checkSeriesFacts } from '../../domain/series/audit/facts.ts';
import type { SeriesFault } from '../../domain/series/audit/verdict.ts';
import { seriesClaim } from '../../domain/series/log.ts';
import type { LoadedChallenge } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { commitIn, GAME_LOG, isTombstone, receiptFor } from '../../functions/adapters/dynamodb/game-log.ts';
import type { Item } from '../../functions/adapters/dynamodb/item.ts';
import { SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import type { Stores } from '../../functions/adapters/dynamodb/stores.ts';
import { createdIn } from './delete-game.ts';
import { folded } from './folded.ts';
import { countedVersions, factsOf, isBeingDeleted } from './series-log.ts';
import { type AdminTables, damageIn, itemsOf, storedItems, storesOf, UNHURRIED } from './tables.ts';

export interface Check<Fault> {
  readonly id: string;
  readonly status: VerdictStatus | 'deleting';
  readonly fault: Fault | null;
  readonly signed: Signer | null;
}

const UNSIGNED = { code: 'signature', detail: 'Its signature is missing.' } as const;

/** `items` are the game's, oldest first. The signature that is checked is its last commit's. */
export function auditStoredGame(id: string, items: readonly Item[], trust: Trust): Check<Fault> {
  const [first, last] = [items[0], items.at(-1)];
  if (first === undefined || last === undefined || items.some(isTombstone))
    return { id, status: 'deleting', fault: null, signed: null };
  const receipt = commitIn(last) ? receiptFor(GAME_LOG.read(last), first.hash?.S ?? '') : undefined;
  const { status, fault, gameId, signed } = audit(items.map(commitIn), { supplied: { receipt }, trust });
  // Only the first release made games without signing them, and it had only the first rules.
  if (status === 'unsigned' && (first.signed || (createdIn(items)?.rulesVersion ?? 1) > 1))
    return { id, status, fault: { ...UNSIGNED, version: GAME_LOG.versionOf(last) }, signed };
  if (fault !== null || gameId === id) return { id, status, fault, signed };
  return {
    id,
    status: 'unsound',
    fault: { code: 'chain', version: 1, detail: `This is the log of game ${gameId}.` },
    signed: null,
  };
}

export async function auditStoredChallenge(
  tables: AdminTables,
  id: string,
  trust: Trust,
): Promise<Check<ChallengeFault>> {
  const stores = storesOf(tables);
  const challenge = await stores.challengeLog.load(id, UNHURRIED).catch(damageIn);
  if (challenge === null) return { id, status: 'deleting', fault: null, signed: null };
  if (challenge === 'damaged')
    return {
      id,
      status: 'unsound',
      fault: { code: 'form', entrantId: null, detail: 'Its log cannot be read.' },
      signed: null,
    };
  const { status, fault, signed } = await auditChallenge(exportOf(tables, stores, challenge), {
    challengeId: id,
    trust,
  });
  return {
    id,
    status: status === 'superseded' ? 'sound' : status,
    fault: status === 'unsigned' ? { ...UNSIGNED, entrantId: null } : fault,
    signed,
  };
}

/** Checks its log, its last seal, and that each challenge that it names is there. Those have audits of their own. */
export async function auditStoredSeries(tables: AdminTables, id: string, trust: Trust): Promise<Check<SeriesFault>> {
  const unsound = (
    { code, detail }: Pick<SeriesFault, 'code' | 'detail'>,
    challengeId: string | null = null,
  ): Check<SeriesFault> => ({
    id,
    status: 'unsound',
    fault: { code, detail, challengeId, memberId: null },
    signed: null,
  });
  const items = await itemsOf(tables, 'seriesFacts', id);
  if (items.length === 0 || isBeingDeleted(items)) return { id, status: 'deleting', fault: null, signed: null };
  const series = folded(SERIES_LOG, id, items);
  if (series === null) return unsound({ code: 'form', detail: 'Its log cannot be read.' });
  const log = checkSeriesFacts(factsOf(series), id);
  if (log instanceof AuditFault) return unsound(log);
  const signed = sealedBy(series.seal, 'fairwheel-series', seriesClaim(log.state), trust, []);
  if (signed === null || signed instanceof AuditFault) return unsound(signed ?? UNSIGNED);
  const { challengeLog } = storesOf(tables);
  for (const [challengeId, version] of countedVersions(log.facts)) {
    const challenge = await challengeLog.load(challengeId, UNHURRIED).catch(damageIn);
    if (challenge === null || (challenge !== 'damaged' && challenge.state.version < version))
      return unsound(
        { code: 'omitted', detail: `Its challenge ${challengeId} is missing, or cut short.` },
        challengeId,
      );
  }
  return { id, status: 'sound', fault: null, signed };
}

/** The lines that `challenge export` would print, less the names. */
async function* exportOf(
  tables: AdminTables,
  { challengeLog, rows }: Stores,
  challenge: LoadedChallenge,
): AsyncGenerator<object> {
  yield { facts: await challengeLog.commits(challenge, UNHURRIED), seal: challenge.seal };
  const { terms, removed, removedEarly } = challenge.state;
  const unranked = new Set(removed.slice(removedEarly));
  const scores = (await rows('finalStandings').take(challenge.id, UNHURRIED))
    .map(({ value }) => value)
    .filter(({ entrantId }) => !unranked.has(entrantId));
  const standings = new Map(ranked(scores, terms).map((row) => [row.entrantId, row]));
  for await (const { value } of rows('sealedPages').list(challenge.id, UNHURRIED))
    for (const { entrantId, gameId, receipt, nameHash } of value.entries)
      yield {
        entrantId,
        standing: standings.get(entrantId),
        nameHash,
        receipt,
        commits: (await storedItems(tables, gameId)).map(commitIn),
      };
}
