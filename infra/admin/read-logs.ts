// Reads one game or challenge whole, from tables that may be in use. Notes are read after their log, and entries after the seal.
import { isDeepStrictEqual } from 'node:util';
import pMap, { pMapIterable } from 'p-map';
import { LIMITS } from '../../domain/limits.ts';
import { keysOf } from '../../domain/tables.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { challengeSecretKeys } from '../../functions/adapters/dynamodb/challenge-secrets.ts';
import { commitIn, isTombstone } from '../../functions/adapters/dynamodb/game-log.ts';
import { type Item, storedJson } from '../../functions/adapters/dynamodb/item.ts';
import {
  KINDS,
  type KindName,
  kindOf,
  type OwnerKind,
  partitionOf,
  rowKey,
} from '../../functions/adapters/dynamodb/kinds.ts';
import type { Entrant, OperatorNote } from '../../functions/adapters/dynamodb/rows.ts';
import { userHash } from '../../functions/games/users.ts';
import type { Saved, SavedChallenge, SavedGame, Withdrawal } from './backup.ts';
import { folded } from './folded.ts';
import { seriesOfChallenge } from './series-log.ts';
import { itemsAt, type Source } from './source.ts';
import { CONCURRENCY, itemsOf } from './tables.ts';

export const MOST_READINGS = 20;
/** An entrant makes these before their row on the roster. */
const CLAIMS: readonly KindName[] = ['names', 'places'];

/** Null if it is not there, or only half made. A delete takes the secrets first, so they are looked for again at the end. */
export async function readGame(source: Source, id: string): Promise<SavedGame | null> {
  const key = [partitionOf('gameSecrets', id)];
  const secrets = await itemsAt(source, 'secrets', key);
  const log = await itemsOf(source, 'commits', id);
  const challengeId = challengeOf(log[0]);
  const records = await recordsOfGame(source, id, challengeId);
  const isWhole = secrets.length > 0 && log.length > 0 && !log.some(isTombstone);
  return isWhole && isDeepStrictEqual(secrets, await itemsAt(source, 'secrets', key))
    ? { type: 'game', id, challengeId, log, secrets, records }
    : null;
}

export function challengeOf(first: Item | undefined): string | undefined {
  return first && commitIn(first)?.events.find((event) => event.type === 'GameCreated')?.challengeId;
}

/** With its users' traces, without which they could not be forgotten. */
async function recordsOfGame(source: Source, id: string, challengeId: string | undefined): Promise<Item[]> {
  const own = await recordsOf(source, kindsOf('game'), id);
  const users = own
    .filter((item) => kindOf('records', item) === 'notes')
    .flatMap((item) => storedJson<OperatorNote>(item, 'json').users.map(({ userId }) => userHash(userId)));
  const subjects = challengeId === undefined ? [id] : [id, challengeId];
  const keys = [...new Set(users)].flatMap((user) => subjects.map((subject) => rowKey('traces', user, subject)));
  const traces = await itemsAt(source, 'records', keys);
  // Somebody who has been forgotten meanwhile is no longer in the notes.
  return [...traces, ...(traces.length < keys.length ? await recordsOf(source, kindsOf('game'), id) : own)];
}

/** Closing ends the entries and deleting removes them, so a challenge that meets either is withdrawn and read again. */
export async function* readChallengeWithEntries(source: Source, id: string): AsyncGenerator<Saved | Withdrawal> {
  for (let readings = 0; readings < MOST_READINGS; readings++) {
    const challenge = await readChallenge(source, id);
    if (challenge === null) return;
    // A ruling changes rows after its fact, so the rows must not be ahead of the log.
    if (!isDeepStrictEqual(challenge.log, await itemsOf(source, 'facts', id))) continue;
    yield challenge;
    const entry = async (gameId: string): Promise<SavedGame> =>
      (await readGame(source, gameId)) ?? {
        ...{ type: 'game', id: gameId, challengeId: id, log: [], secrets: [] },
        records: await recordsOfGame(source, gameId, id),
      };
    const entries = entriesOf(challenge);
    yield* pMapIterable(entries, entry, { concurrency: CONCURRENCY });
    if (isDeepStrictEqual(closingOf(id, challenge.log), closingOf(id, await itemsOf(source, 'facts', id)))) return;
    yield { type: 'withdrawal', count: entries.length + 1 };
  }
  throw new Error(`The challenge ${id} changed each of the ${MOST_READINGS} times that it was read. Try again.`);
}

function closingOf(id: string, log: readonly Item[]): unknown {
  const state = folded(CHALLENGE_LOG, id, log)?.state;
  return state ? [state.stage, state.closesAt, log[0]] : log;
}

export async function readChallenge(source: Source, id: string): Promise<SavedChallenge | null> {
  const log = source.lacksRecords ? [] : await itemsOf(source, 'facts', id);
  if (log.length === 0 || log.some((item) => CHALLENGE_LOG.versionOf(item) === CHALLENGE_LOG.tombstone)) return null;
  const state = folded(CHALLENGE_LOG, id, log)?.state;
  const puzzles = state?.terms.puzzleCommitments.length ?? LIMITS.puzzles;
  const secrets = await itemsAt(source, 'secrets', challengeSecretKeys(id, puzzles));
  const code = await itemsAt(source, 'records', state ? [rowKey('challengeCodes', state.about.code, 'challenge')] : []);
  const kinds = kindsOf('challenge').filter((kind) => kind !== 'facts' && !CLAIMS.includes(kind));
  const records = [...code, ...(await recordsOf(source, [...kinds, ...CLAIMS], id))];
  return { type: 'challenge', id, seriesId: await seriesOfChallenge(source, id), log, secrets, records };
}

/** The ids of its entrants' games. */
export function entriesOf({ records }: SavedChallenge): string[] {
  return records
    .filter((item) => kindOf('records', item) === 'roster')
    .map((item) => storedJson<Entrant>(item, 'json').gameId);
}

export function kindsOf(owner: OwnerKind): KindName[] {
  return keysOf(KINDS).filter((kind) => KINDS[kind].owner === owner && KINDS[kind].table === 'records');
}

/** One kind after another. */
export async function recordsOf(source: Source, kinds: readonly KindName[], id: string): Promise<Item[]> {
  if (source.lacksRecords) return [];
  return (await pMap(kinds, (kind) => itemsOf(source, kind, id), { concurrency: 1 })).flat();
}
