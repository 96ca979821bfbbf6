// Who hosts what comes back with whichever of the account and the challenge comes back last, so no row names one that
// is not there.
import pMap from 'p-map';
import { expiring, expiryOf, type Item, storedJson, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { kindOf, rowKey } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import type { Hosted } from '../../functions/api/account-replies.ts';
import { hostedKey } from '../../functions/challenges/hosts.ts';
import type { SavedAccount, SavedLog } from './backup.ts';
import { putMissing } from './put-missing.ts';
import { loadSeries } from './series-log.ts';
import { type AdminTables, CONCURRENCY, damageIn, storesOf, UNHURRIED } from './tables.ts';

/** Puts a challenge or a series back in the lists of those of its accounts that are there. Returns how many items that was. */
export function restoreHosts(live: AdminTables, { records }: SavedLog): Promise<number> {
  const accounts = storesOf(live).rows('accounts');
  return sumOver(
    records.filter((item) => kindOf('records', item) === 'hosts'),
    async (item) => {
      const accountId = textOf(item, 'sk');
      return (await accounts.get(ALL, accountId, UNHURRIED))?.keyHash ? putHosting(live, accountId, item) : 0;
    },
  );
}

/** Gives an account back those of its challenges and series that are there. */
export function restoreHosted(live: AdminTables, { id, hosted }: SavedAccount): Promise<number> {
  const { challengeLog } = storesOf(live);
  return sumOver(hosted, async (item) => {
    const { kind, id: hostedId } = storedJson<Hosted>(item, 'json');
    const log = kind === 'series' ? loadSeries(live, hostedId) : challengeLog.load(hostedId, UNHURRIED);
    return (await log.catch(damageIn)) ? putHosting(live, id, item) : 0;
  });
}

/** `either` is the challenge's row or the account's, which hold the same. They are written in the order that `addHost` writes them. */
async function putHosting(live: AdminTables, accountId: string, either: Item): Promise<number> {
  const hosted = storedJson<Hosted>(either, 'json');
  const put = (key: Item): Promise<number> =>
    putMissing(live, 'records', [{ ...key, json: { S: textOf(either, 'json') }, ...expiring(expiryOf(either)) }]);
  return (
    (await put(rowKey('hosts', hosted.id, accountId))) + (await put(rowKey('hosted', accountId, hostedKey(hosted))))
  );
}

async function sumOver(items: readonly Item[], count: (item: Item) => Promise<number>): Promise<number> {
  return (await pMap(items, count, { concurrency: CONCURRENCY })).reduce((sum, each) => sum + each, 0);
}
