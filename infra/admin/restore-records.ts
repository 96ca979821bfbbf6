// Puts back what belongs to no game's log: keys, challenges, and the records table. Nothing is overwritten.
import { paginateScan } from '@aws-sdk/client-dynamodb';
import pMap from 'p-map';
import { ALL } from '../../functions/adapters/dynamodb/shelves.ts';
import { SIGNING_KEY_ID, SigningKey } from '../../functions/adapters/dynamodb/signing-key.ts';
import { expiryOf, hasExpired, type Item, putIf, textOf } from '../../functions/adapters/dynamodb/table.ts';
import { isGameId } from '../../functions/http/request.ts';
import { type AdminTables, CONCURRENCY, readSideOf, tableOf, UNHURRIED } from './tables.ts';

/** The games that some ids stand for: a challenge's stands for its entries. */
export async function gamesMeantBy(backup: AdminTables, ids: readonly string[]): Promise<string[]> {
  if (!backup.names.records) return [...ids];
  const { facts, roster } = readSideOf(backup).shelves;
  const meant = await pMap(ids, async (id) =>
    (await facts.take(id, UNHURRIED, {}, 1)).length === 0
      ? [id]
      : (await roster.take(id, UNHURRIED)).map(({ value }) => value.gameId),
  );
  return meant.flat();
}

/** Restores the keys, and the rows of the games and challenges in `only`, or every row. Returns how many items that was. */
export async function restoreRecords(backup: AdminTables, live: AdminTables, only: readonly string[]): Promise<number> {
  if (!live.names.records) return 0;
  const wanted = new Set(only);
  const isWanted = (item: Item): boolean =>
    wanted.size === 0 ||
    ['gameId', 'pk', 'sk', 'json'].some((name) => item[name]?.S?.match(/[\da-f]{32}/g)?.some((id) => wanted.has(id)));
  const isKey = (item: Item): boolean => item.gameId?.S === SIGNING_KEY_ID || item.pk?.S === `keys#${ALL}`;
  let count = 0;
  if (backup.names.records) count += await copy(backup, live, 'records', (item) => isKey(item) || isWanted(item));
  // A public key is listed before its private half can sign, even where the backup has no records.
  const signer = await new SigningKey(tableOf(backup, 'secrets')).current(UNHURRIED);
  const listed =
    signer &&
    (await readSideOf(live).shelves.publicKeys.putOnce(
      ALL,
      { key: signer.kid, value: { x: signer.x, createdAt: new Date().toISOString(), status: 'listed' } },
      UNHURRIED,
    ));
  return (
    count +
    (await copy(backup, live, 'secrets', (item) =>
      isKey(item) ? listed?.status === 'listed' : !isGameId(textOf(item, 'gameId')) && isWanted(item),
    ))
  );
}

async function copy(
  backup: AdminTables,
  live: AdminTables,
  table: 'records' | 'secrets',
  isWanted: (item: Item) => boolean,
): Promise<number> {
  const ConditionExpression = `attribute_not_exists(${table === 'records' ? 'pk' : 'gameId'})`;
  let count = 0;
  for await (const page of paginateScan({ client: backup.client }, { TableName: tableOf(backup, table).name })) {
    const items = (page.Items ?? []).filter((item) => isWanted(item) && !hasExpired(expiryOf(item)));
    const put = await pMap(items, (Item) => putIf(tableOf(live, table), { Item, ConditionExpression }, UNHURRIED), {
      concurrency: CONCURRENCY,
    });
    count += put.filter(Boolean).length;
  }
  return count;
}
