import { expect, onTestFinished, test } from 'vitest';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { sharedDatabase, shortLivedServer } from '../../support/scratch.ts';
import { jobViolations } from './owed.ts';

test('the checker notices a job that was given up', async () => {
  const database = await sharedDatabase();
  await shortLivedServer({ dynamodb: database.endpoint });
  const tables = tablesAt(database.endpoint);
  onTestFinished(tables.close);
  const job = { type: 'finish', subject: 'a-game', tries: 14, lastError: 'an error' };
  await storesOf(tables).rows('deadJobs').put({ id: 'all' }, 'finish-a-game', job, UNHURRIED);
  expect(await jobViolations(database)).toEqual(['never done: finish a-game, an error']);
});
