import { DescribeTableCommand } from '@aws-sdk/client-dynamodb';
import { isNamed } from '../../functions/adapters/aws.ts';
import type { TableName } from '../../functions/adapters/dynamodb/kinds.ts';
import { TABLES } from '../manifest.ts';
import { type Backup, notInBackup, parentOf, partsOfListId, type Saved, type Withdrawal, webhookOf } from './backup.ts';
import { readAccount, readAccountWithLists, readList } from './read-accounts.ts';
import { readDeployment, readEverything } from './read-backend.ts';
import { readChallenge, readChallengeWithEntries, readGame } from './read-logs.ts';
import { readSeries, readSeriesWithChallenges } from './read-series.ts';
import type { Source } from './source.ts';
import type { AdminTables } from './tables.ts';

export interface BackupNames {
  readonly events: string;
  readonly secrets: string;
  /** A backup of the first release has none. */
  readonly records?: string | undefined;
}

/**
 * A backup's tables, beside the live ones. They are checked first: with the names swapped, a commit would be
 * stored as a game's secrets, and nothing overwrites those.
 */
export async function backupInTables(
  live: AdminTables,
  { events, secrets, records }: BackupNames,
  ids: readonly string[],
): Promise<Backup> {
  const names = { ...live.names, events, secrets, ...(records !== undefined && { records }) };
  const source = { ...live, names, lacksRecords: records === undefined };
  await check(source, 'events');
  await check(source, 'secrets');
  if (records !== undefined) await check(source, 'records');
  const deployment = await readDeployment(source);
  const named = [...new Set(ids)].filter((id) => !deployment.records.some((item) => webhookOf(item) === id));
  for (const id of named) if (!(await readOne(source, id))) throw notInBackup(id);
  return {
    deployment,
    async *saved() {
      // Nothing writes to these tables, so nothing is withdrawn.
      for await (const each of ids.length === 0 ? readEverything(source) : readNamed(source, named))
        if (each.type !== 'withdrawal') yield each;
    },
  };
}

async function readOne(source: Source, id: string): Promise<Saved | null> {
  const list = partsOfListId(id);
  if (list) return readList(source, ...list);
  return (
    (await readGame(source, id)) ??
    (await readChallenge(source, id)) ??
    (await readSeries(source, id)) ??
    readAccount(source, id)
  );
}

async function* readNamed(source: Source, ids: readonly string[]): AsyncGenerator<Saved | Withdrawal> {
  for (const id of ids) {
    const saved = await readOne(source, id);
    if (saved?.type === 'challenge' && ids.some((each) => each === saved.seriesId)) continue;
    if (saved?.type === 'series') yield* readSeriesWithChallenges(source, id);
    else if (saved?.type === 'challenge') yield* readChallengeWithEntries(source, id);
    else if (saved?.type === 'account') yield* readAccountWithLists(source, id);
    else if (saved && !ids.some((each) => each === parentOf(saved))) yield saved;
  }
}

async function check({ client, names }: AdminTables, table: TableName): Promise<void> {
  const TableName = names[table];
  const { Table } = await client.send(new DescribeTableCommand({ TableName })).catch((cause: unknown) => {
    if (!isNamed(cause, 'ResourceNotFoundException')) throw cause;
    throw new Error(`There is no table ${TableName} in the stack's account and region.`, { cause });
  });
  if (Table?.TableStatus === 'CREATING') throw new Error(`${TableName} is still being restored. Try again later.`);
  const [partitionKey, sortKey] = (Table?.KeySchema ?? []).map(({ AttributeName }) => AttributeName);
  if (partitionKey !== TABLES[table].partitionKey.name || sortKey !== TABLES[table].sortKey?.name) {
    throw new Error(`${TableName} is not a copy of the ${table} table: its keys differ.`);
  }
}
