import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { silenceSdkNotice } from '../admin/sdk-notice.ts';
import type { AdminTables } from '../admin/tables.ts';
import { claimOrFind } from './data-folder.ts';
import { IDENTITY, TABLE_NAMES } from './database.ts';
import { openEmbeddedDatabase } from './dynalite/embedded-database.ts';

/** A data folder's tables: through the process that holds the folder, or else opened here. No function runs. */
export async function openLocalTables(data: string): Promise<AdminTables> {
  const found = await claimOrFind(data);
  if ('pid' in found) {
    const { url, networkUrls = [], passing } = found;
    return { ...tablesAt(found.database), addresses: url === undefined || passing ? undefined : { url, networkUrls } };
  }
  const database = await openEmbeddedDatabase(found.folder).catch(async (error: unknown) => {
    await found.release();
    throw error;
  });
  found.announce({ database: database.endpoint });
  const tables = tablesAt(database.endpoint);
  return {
    ...tables,
    // A backend cannot start on the folder until this command ends.
    isAlone: true,
    async close() {
      await tables.close();
      await database.close();
      await found.release();
    },
  };
}

/** Every setting that the SDK would look for in the user's environment or profile is given here. */
export function tablesAt(endpoint: string): AdminTables {
  const { region, ...credentials } = IDENTITY;
  silenceSdkNotice();
  const client = new DynamoDBClient({
    endpoint,
    region,
    credentials,
    defaultsMode: 'legacy',
    retryMode: 'standard',
    maxAttempts: 3,
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    endpointDiscoveryEnabled: false,
    accountIdEndpointMode: 'disabled',
  });
  return { client, names: TABLE_NAMES, close: async () => client.destroy() };
}
