import type { Database } from '../../../infra/local/database.ts';
import { gameLogSuite } from './game-log.suite.ts';
import { useDatabase } from './harness.ts';
import { secretsSuite } from './secrets.suite.ts';
import { shelfSuite } from './shelf.suite.ts';
import { viewsSuite } from './views.suite.ts';

/** Every test of the stores. It runs on dynalite here, and on DynamoDB Local among the stack's tests. */
export function storeSuite(open: () => Promise<Database>) {
  const db = useDatabase(open);
  gameLogSuite(db);
  secretsSuite(db);
  shelfSuite(db);
  viewsSuite(db);
}
