import pMap from 'p-map';
import type { Fault } from '../../domain/audit/verdict.ts';
import type { ChallengeFault } from '../../domain/challenge/audit/verdict.ts';
import type { SeriesFault } from '../../domain/series/audit/verdict.ts';
import { auditStoredChallenge, auditStoredGame, auditStoredSeries, type Check } from './audit-stored.ts';
import { listKeys } from './keys.ts';
import {
  type AdminTables,
  CONCURRENCY,
  challengeIds,
  forEveryGame,
  type Progress,
  seriesIds,
  storedItems,
} from './tables.ts';

export interface Verified {
  readonly games: readonly Check<Fault>[];
  readonly challenges: readonly Check<ChallengeFault>[];
  readonly series: readonly Check<SeriesFault>[];
}

/** Audits every game, challenge and series' log as `verify --key` would, given the deployment's own list of keys. */
export async function verifyAll(tables: AdminTables, progress: Progress): Promise<Verified> {
  const keys = (await listKeys(tables)).filter(({ status }) => status !== 'revoked').map(({ key }) => key);
  const trust = { keys, required: true };
  return {
    games: await forEveryGame(tables, progress, async (id) =>
      auditStoredGame(id, await storedItems(tables, id), trust),
    ),
    challenges: await pMap(await challengeIds(tables), (id) => auditStoredChallenge(tables, id, trust), {
      concurrency: CONCURRENCY,
    }),
    series: await pMap(await seriesIds(tables), (id) => auditStoredSeries(tables, id, trust), {
      concurrency: CONCURRENCY,
    }),
  };
}
