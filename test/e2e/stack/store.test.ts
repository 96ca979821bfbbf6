import { openRemoteDatabase } from '../../../infra/local/remote-database.ts';
import { storeSuite } from '../../functions/adapters/suite.ts';
import { startDynamoDbLocal } from '../../support/dynamodb-local.ts';

storeSuite(async () => {
  const { endpoint, close } = await startDynamoDbLocal();
  const database = await openRemoteDatabase(endpoint);
  return { ...database, close: () => database.close().then(close) };
});
