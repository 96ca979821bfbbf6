import pMap from 'p-map';
import { audit, type Fault, type VerdictStatus } from '../../domain/audit/audit.ts';
import { entryOf, isTombstone } from '../../functions/adapters/dynamodb/log-item.ts';
import type { Item } from '../../functions/adapters/dynamodb/table.ts';
import { type AdminTables, CONCURRENCY, gameIds, storedItems } from './tables.ts';

interface GameCheck {
  readonly id: string;
  readonly status: VerdictStatus | 'deleting';
  readonly fault: Fault | null;
}

/** Audits every game from its stored commits. It reads no checkpoint and no secret. */
export async function verifyGames(
  tables: AdminTables,
  progress: (done: number, total: number) => void,
): Promise<GameCheck[]> {
  const ids = await gameIds(tables);
  let done = 0;
  const verify = async (id: string): Promise<GameCheck> => {
    const checked = check(id, await storedItems(tables, id));
    progress(++done, ids.length);
    return checked;
  };
  return pMap(ids, verify, { concurrency: CONCURRENCY });
}

function check(id: string, items: readonly Item[]): GameCheck {
  if (items.length === 0 || items.some(isTombstone)) return { id, status: 'deleting', fault: null };
  const { status, fault, gameId } = audit(items.map(commitOrNull));
  if (fault !== null || gameId === id) return { id, status, fault };
  return { id, status: 'unsound', fault: { code: 'chain', version: 1, detail: `This is the log of game ${gameId}.` } };
}

/** The audit reports the null as a commit that is not one. */
function commitOrNull(item: Item): unknown {
  try {
    return entryOf(item).commit;
  } catch {
    return null;
  }
}
