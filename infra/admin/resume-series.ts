// A backup holds no job, so a restored series is owed every one that may have been cut off. Each is safe to repeat.
import { removedBy } from '../../domain/challenge/log.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { type NewJob, owed, record } from '../../functions/jobs/jobs.ts';
import { folded } from './folded.ts';
import { rebuildSeries } from './rebuild-series.ts';
import { countedVersions, factsOf, wholeSeries } from './series-log.ts';
import { type AdminTables, damageIn, itemsOf, storesOf, UNHURRIED } from './tables.ts';

/** A damaged series is left for `admin verify` to name. */
export async function resumeSeries(live: AdminTables, id: string): Promise<void> {
  const series = await wholeSeries(live, id);
  if (series === null) return;
  const { terms, isEnded, totalsAt, at } = series.state;
  const owe = (job: NewJob): Promise<void> =>
    record(storesOf(live).rows, owed({ id: ALL, expires: series.expires }, job, Date.parse(at)), UNHURRIED);
  const facts = factsOf(series);
  // A later fact of the same type about the same member does all that an earlier one would.
  const latest = new Map<string, number>();
  for (const { event, version } of facts)
    if ('memberId' in event) latest.set(`${event.type} ${event.memberId}`, version);
    else if (event.type === 'NamesErased') latest.set(event.type, version);
  for (const version of latest.values()) await owe({ type: 'follow-members', subject: id, version });
  if (terms.schedule && !isEnded) await owe({ type: 'turn-over', subject: id });
  for (const [challengeId, version] of countedVersions(facts)) {
    const job = await jobThatCounts(live, challengeId, version);
    if (job) await owe(job);
  }
  if (totalsAt > 0) await owe({ type: 'add-up', subject: id, version: totalsAt });
  await rebuildSeries(live, id).catch(damageIn);
}

/** For a challenge that has closed, or lost an entrant, since the version that its series counts. */
async function jobThatCounts(live: AdminTables, subject: string, counted: number): Promise<NewJob | undefined> {
  const challenge = folded(CHALLENGE_LOG, subject, await itemsOf(live, 'facts', subject));
  if (challenge?.state.stage !== 'closed') return undefined;
  if (counted === 0) return { type: 'close', subject, closesAt: challenge.state.closesAt };
  const removal = challenge.recent.slice(counted).findLast(({ commit }) => removedBy(commit.event).length > 0);
  return removal && { type: 'carry-out', subject, version: removal.commit.version };
}
