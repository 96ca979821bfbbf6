// What follows from a removal or a rename, once its fact is in the log. The request does it so that it shows at once,
// and a job does it again, so that it is done even if the request died. Every step is safe to repeat.
import pMap from 'p-map';
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { removedBy } from '../../domain/challenge/log.ts';
import { scoreOf, standingKey } from '../../domain/challenge/ranking.ts';
import type { ChallengeEvent, Fact } from '../../domain/challenge/schema.ts';
import { nameHashOf } from '../../domain/challenge/seal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import { challengeLog, gameLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant, Job } from '../adapters/dynamodb/rows.ts';
import { type Owed, owedAheadOf, oweToWebhooks } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import type { Outcome } from '../jobs/try-job.ts';
import { endEntry } from './end-entry.ts';
import { copyName, standingOf } from './live-standings.ts';
import { eraseName, releaseName } from './names.ts';
import { uncountEntry } from './strangers.ts';

const AT_ONCE = 10;

/** Null for a fact that changes no row. */
export function carryingOutJob(challenge: Owner, fact: Fact): Owed | null {
  const { event, version } = fact;
  const changesRows = removedBy(event).length > 0 || sealedRename(event) !== null;
  return changesRows ? owedAheadOf(fact, challenge, { type: 'carry-out', subject: challenge.id, version }) : null;
}

/** The job. A fact that comes after the seal is announced once its rows are right. */
export async function carryOutJob({ subject, version = 0 }: Job, signal: AbortSignal): Promise<Outcome> {
  const challenge = await challengeLog.load(subject, signal);
  const [stored] = challenge ? await challengeLog.between(challenge, version, version, signal) : [];
  if (!challenge || !stored) return;
  await carryOut(challenge, stored.commit, Infinity, signal);
  if (version <= (challenge.state.sealed?.version ?? Infinity)) return;
  const news = { at: stored.commit.at, isOld: false, version };
  await queueJobs(await oweToWebhooks(rows, 'challenge.amended', challenge, news, signal), signal, Date.now());
  return undefined;
}

/** `challenge` has the fact. Of a removal's entrants, only the first `most` are seen to. */
export async function carryOut(
  challenge: LoadedChallenge,
  { event, version }: Fact,
  most: number,
  signal: AbortSignal,
): Promise<void> {
  const rename = sealedRename(event);
  if (rename) await giveName(challenge, rename, version, signal);
  await pMap(removedBy(event).slice(0, most), (entrantId) => takeOut(challenge, entrantId, signal), {
    concurrency: AT_ONCE,
  });
}

interface Rename {
  readonly entrantId: string;
  readonly nameHash: string;
}

function sealedRename(event: ChallengeEvent): Rename | null {
  return event.type === 'EntrantRenamed' && event.nameHash
    ? { entrantId: event.entrantId, nameHash: event.nameHash }
    : null;
}

/** The name was put on the row as a proposal before its fact, which holds only its hash. */
async function giveName(
  challenge: LoadedChallenge,
  { entrantId, nameHash }: Rename,
  version: number,
  signal: AbortSignal,
): Promise<void> {
  const chosenIn = (row: Entrant | null): NonNullable<Entrant['proposed']>[number] | undefined =>
    row?.proposed?.find((each) => nameHashOf(each) === nameHash);
  const renamed = (row: Entrant): Entrant => {
    const chosen = chosenIn(row);
    if (chosen === undefined) return row;
    const proposed = row.proposed?.filter((each) => each !== chosen);
    return (row.version ?? 0) >= version ? { ...row, proposed } : { ...row, ...chosen, version, proposed };
  };
  const was = await rows('roster').update(challenge, entrantId, renamed, signal);
  const chosen = chosenIn(was);
  for (const unused of chosen ? [chosen.name, was?.name ?? chosen.name] : [])
    await releaseName(rows, challenge.id, entrantId, unused, signal, version);
  const game = was && (await gameLog.load(was.gameId, signal));
  const standing = game && standingOf(challenge, game.state);
  if (standing) await copyName(rows, challenge, entrantId, standing.key, signal);
}

export async function takeOut(challenge: LoadedChallenge, entrantId: string, signal: AbortSignal): Promise<void> {
  const { id, state } = challenge;
  const was = await eraseName(rows, challenge, entrantId, state.version, signal);
  await uncountEntry(challenge, entrantId, signal);
  // Otherwise the name's claims stay, so that it cannot come straight back.
  if (was === null || !challengeEditionOf(state.terms).removesWholly) return;
  if (was.name !== null) await releaseName(rows, id, entrantId, was.name, signal);
  // Closing completes an entry that was left half made, and it has played nothing.
  const game = await endEntry(challenge, entrantId, was.gameId, Date.now(), signal);
  const key = standingKey({ entrantId, ...scoreOf(game?.state.attempts ?? [], state) }, state.terms);
  await rows('standings').remove(id, key, signal);
  if (state.removed.indexOf(entrantId) >= state.removedEarly)
    await rows('unranked').put(challenge, key, entrantId, signal);
}
