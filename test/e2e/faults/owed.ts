// Once the faults have stopped, the servers still owe the work that those interrupted.
import { setTimeout as sleep } from 'node:timers/promises';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { DAMAGED } from './read-side.ts';

/** Longer than any call that a proxy holds back. */
const LATE_WRITES_MS = 6_000;
/** A job's fourth retry, and the sweeper's round. */
const PATIENCE_MS = 300_000;

/** A schedule always owes its next day, and a challenge its close until that is due. */
const isOwedNow = ({ type, subject, closesAt }) =>
  subject !== DAMAGED && type !== 'turn-over' && (type !== 'close' || Date.parse(closesAt) <= Date.now());

/** Waits until every job is done. Returns a line for each that never was. */
export async function jobViolations(database) {
  const tables = tablesAt(database.endpoint);
  const { rows } = storesOf(tables);
  const left = async (kind) => (await rows(kind).take('all', UNHURRIED)).map(({ value }) => value).filter(isOwedNow);
  await sleep(LATE_WRITES_MS);
  let owed = await left('jobs');
  for (const stopAt = Date.now() + PATIENCE_MS; owed.length > 0 && Date.now() < stopAt; owed = await left('jobs'))
    await sleep(1_000);
  const undone = [...owed, ...(await left('deadJobs'))];
  await tables.close();
  return undone.map(({ type, subject, lastError }) => `never done: ${type} ${subject}, ${lastError}`);
}
