// What follows from a removal or a rename, once its fact is in the log. The request does it so that it shows at once,
// and a job does it again, so that it is done even if the request died. Every step is safe to repeat.

import pMap from 'p-map';
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { removedBy } from '../../domain/challenge/log.ts';
import { scoreOf, standingKey } from '../../domain/challenge/ranking.ts';
import type { ChallengeEvent, Fact } from '../../domain/challenge/schema.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import { challengeLog, gameLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Job } from '../adapters/dynamodb/rows.ts';
import { type Owed, owedAheadOf } from '../jobs/jobs.ts';
import type { Outcome } from '../jobs/try-job.ts';
import { endEntry } from './end-entry.ts';
import { eraseName, releaseName } from './names.ts';
import { copyName, standingOf } from './open-standings.ts';
import { giveProposed } from './proposals.ts';
import { rollOf } from './roll.ts';
import { sendWord } from './send-word.ts';
import { uncountEntry } from './strangers.ts';

const AT_ONCE = 10;

/** Null for a fact that changes no row. */
export function carryingOutJob(challenge: Owner, fact: Fact): Owed | null {
  const { event, version } = fact;
  const changesRows = removedBy(event).length > 0 || sealedRename(event) !== null;
  return changesRows ? owedAheadOf(fact, challenge, { type: 'carry-out', subject: challenge.id, version }) : null;
}

/** The job. A fact that comes after the seal is announced once its rows are right. */
export async function carryOutJob(
  { subject, version = 0 }: Job,
  onRanksChanged: (challenge: LoadedChallenge) => Promise<void>,
  signal: AbortSignal,
): Promise<Outcome> {
  const challenge = await challengeLog.load(subject, signal);
  const [stored] = challenge ? await challengeLog.between(challenge, version, version, signal) : [];
  if (!challenge || !stored) return;
  await carryOut(challenge, stored.commit, Infinity, signal);
  if (version <= (challenge.state.sealed?.version ?? Infinity)) return;
  if (removedBy(stored.commit.event).length > 0) await onRanksChanged(challenge);
  await sendWord(challenge, { type: 'challenge.amended', at: stored.commit.at, version }, signal);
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
  if (rename) {
    await giveProposed(rollOf(challenge), rename.entrantId, rename.nameHash, version, signal);
    await showName(challenge, rename.entrantId, signal);
  }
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

/** Makes the standings' copy of a name what the roster has. */
export async function showName(challenge: LoadedChallenge, entrantId: string, signal: AbortSignal): Promise<void> {
  const entrant = await rows('roster').get(challenge.id, entrantId, signal);
  const game = entrant && (await gameLog.load(entrant.gameId, signal));
  const standing = game && standingOf(challenge, game.state);
  if (standing) await copyName(rows, challenge, entrantId, standing.key, signal);
}

export async function takeOut(challenge: LoadedChallenge, entrantId: string, signal: AbortSignal): Promise<void> {
  const { id, state } = challenge;
  const [roll, was] = [rollOf(challenge), await rows('roster').get(id, entrantId, signal)];
  const erased = await eraseName(rows, roll, entrantId, state.version, signal);
  await uncountEntry(roll, entrantId, signal);
  // Otherwise the name's claims stay, so that it cannot come straight back.
  if (was === null || !challengeEditionOf(state.terms).removesWholly) return;
  if (erased?.name) await releaseName(rows, roll, entrantId, erased.name, signal);
  // Closing completes an entry that was left half made, and it has played nothing.
  const game = await endEntry(challenge, entrantId, was.gameId, Date.now(), signal);
  const key = standingKey({ entrantId, ...scoreOf(game?.state.attempts ?? [], state) }, state.terms);
  await rows('standings').remove(id, key, signal);
  if (state.removed.indexOf(entrantId) >= state.removedEarly)
    await rows('unranked').put(challenge, key, entrantId, signal);
}
