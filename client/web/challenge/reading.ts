// A challenge as whoever checks it may see it.
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { keptEntryName } from '../kept/challenges.ts';
import { openAsEntrant, openAsHost } from './hosting.ts';

const ROWS_SEARCHED = 200;

/** As its host if this browser is that, or else as an entrant, or else as anybody. */
export async function openAsReader(idOrCode: string): Promise<ChallengeHandle> {
  const handle = await openAsHost(idOrCode);
  return handle.role === 'host' ? handle : openAsEntrant(handle.id);
}

/** Whose an entry is, if it is this browser's or is high in sealed standings that show names here. */
export async function nameOfEntry(challengeId: string, gameId: string): Promise<string | null> {
  const kept = keptEntryName(challengeId, gameId);
  if (kept !== null) return kept;
  const handle = await openAsReader(challengeId);
  if (handle.challenge.status !== 'closed') return null;
  const { standings } = await handle.standings({ limit: ROWS_SEARCHED });
  return standings.find((row) => row.gameId === gameId)?.name ?? null;
}
