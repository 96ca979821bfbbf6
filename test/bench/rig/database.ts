import { DEPLOYMENT } from '../../../functions/adapters/dynamodb/rows.ts';
import { rotateKey } from '../../../infra/admin/keys.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { callDatabase, TABLE_NAMES } from '../../../infra/local/database.ts';
import { awsEnvironment } from '../../../infra/local/lambdas.ts';
import { openRemoteDatabase } from '../../../infra/local/remote-database.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { programPath, startChild } from './child.ts';

export const RIVALS_TABLE = 'rivals';

export const UNSIGNED_TABLE = 'unsigned';

const BATCH = 25;

/** The run's one database, in a process of its own. */
export async function startDatabase() {
  const child = startChild(programPath('database.ts'), [], { execArgv: ['--import', 'tsx'] });
  const database = await openRemoteDatabase(await child.next());
  // Castore's documented table, less the index that lists aggregates, which no move touches.
  await callDatabase(database, 'CreateTable', {
    TableName: RIVALS_TABLE,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: [
      { AttributeName: 'aggregateId', AttributeType: 'S' },
      { AttributeName: 'version', AttributeType: 'N' },
    ],
    KeySchema: [
      { AttributeName: 'aggregateId', KeyType: 'HASH' },
      { AttributeName: 'version', KeyType: 'RANGE' },
    ],
  });
  const { Table } = await callDatabase(database, 'DescribeTable', { TableName: TABLE_NAMES.events });
  const { KeySchema, AttributeDefinitions } = Table;
  await callDatabase(database, 'CreateTable', {
    TableName: UNSIGNED_TABLE,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema,
    AttributeDefinitions,
  });
  const tables = tablesAt(database.endpoint);
  await rotateKey(tables);
  // A deployment's first create makes this, and the games here are stored without one.
  await storesOf(tables).rows('addressKey').put(DEPLOYMENT, 'key', 'a'.repeat(64), UNHURRIED);
  await tables.close();
  return {
    ...database,
    async putAll(table, items) {
      for (let at = 0; at < items.length; at += BATCH) {
        const puts = items.slice(at, at + BATCH).map((Item) => ({ PutRequest: { Item } }));
        await callDatabase(database, 'BatchWriteItem', { RequestItems: { [table]: puts } });
      }
    },
    async close() {
      await database.close();
      await child.close();
    },
  };
}

/** A function's whole environment. */
export function environmentAt(endpoint) {
  return {
    ...awsEnvironment(endpoint),
    EVENTS_TABLE: TABLE_NAMES.events,
    SECRETS_TABLE: TABLE_NAMES.secrets,
    RECORDS_TABLE: TABLE_NAMES.records,
    RIVALS_TABLE,
  };
}
