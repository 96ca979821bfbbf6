// Reads tables that may be in use, so that each game and challenge is whole. Whatever a thing needs is written before
// it, and so is read after it: notes after their log, entries after the seal, accounts after what they host, and the
// public keys last of all.
import { isDeepStrictEqual } from 'node:util';
import { paginateScan } from '@aws-sdk/client-dynamodb';
import pMap, { pMapIterable } from 'p-map';
import { LIMITS } from '../../domain/limits.ts';
import { keysOf } from '../../domain/tables.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { challengeSecretKeys } from '../../functions/adapters/dynamodb/challenge-secrets.ts';
import { commitIn, GAME_LOG, isTombstone } from '../../functions/adapters/dynamodb/game-log.ts';
import { type Item, storedJson, textOf } from '../../functions/adapters/dynamodb/item.ts';
import {
  KINDS,
  type KindName,
  kindOf,
  type OwnerKind,
  ownerIdOf,
  partitionOf,
  rowKey,
} from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL, type Entrant, type OperatorNote } from '../../functions/adapters/dynamodb/rows.ts';
import { userHash } from '../../functions/games/users.ts';
import type { Saved, SavedChallenge, SavedDeployment, SavedGame, Withdrawal } from './backup.ts';
import { folded } from './folded.ts';
import { readAccounts } from './read-accounts.ts';
import { itemsAt, type Source } from './source.ts';
import { CONCURRENCY, itemsOf } from './tables.ts';

const MOST_READINGS = 20;
/** An entrant makes these before their row on the roster. */
const CLAIMS: readonly KindName[] = ['names', 'places'];

/** Every game, challenge and account that is neither expired nor being deleted. */
export async function* readEverything(source: Source): AsyncGenerator<Saved | Withdrawal> {
  const hosted = async (id: string): Promise<SavedGame | null> => {
    const [first] = await itemsAt(source, 'events', [GAME_LOG.keyOf(id, 1)]);
    return source.lacksRecords || challengeOf(first) === undefined ? readGame(source, id) : null;
  };
  for await (const game of pMapIterable(idsOf(source, 'gameSecrets'), hosted, { concurrency: CONCURRENCY }))
    if (game) yield game;
  for await (const id of idsOf(source, 'challengeSecrets')) yield* readChallengeWithEntries(source, id);
  yield* readAccounts(source);
}

/** Each has one item in the secrets table that comes before any other of its own. */
async function* idsOf({ client, names }: Source, kind: 'gameSecrets' | 'challengeSecrets'): AsyncGenerator<string> {
  const scan = { TableName: names.secrets, ProjectionExpression: 'gameId', ConsistentRead: true, Limit: 500 };
  for await (const { Items = [] } of paginateScan({ client }, scan))
    for (const key of Items.filter((each) => kindOf('secrets', each) === kind)) {
      const id = ownerIdOf(kind, key);
      if (kind === 'gameSecrets' || isDeepStrictEqual([key], challengeSecretKeys(id, 1))) yield id;
    }
}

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

function challengeOf(first: Item | undefined): string | undefined {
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
  return { type: 'challenge', id, log, secrets, records };
}

/** The ids of its entrants' games. */
export function entriesOf({ records }: SavedChallenge): string[] {
  return records
    .filter((item) => kindOf('records', item) === 'roster')
    .map((item) => storedJson<Entrant>(item, 'json').gameId);
}

/** Read after all that the keys have signed. */
export async function readDeployment(source: Source): Promise<SavedDeployment> {
  const secrets = await itemsAt(source, 'secrets', [partitionOf('signingKey', ALL)]);
  const webhooks = await recordsOf(source, ['webhooks'], ALL);
  const owed = await pMap(webhooks, (item) => recordsOf(source, kindsOf('webhook'), textOf(item, 'sk')));
  const records = [...(await recordsOf(source, ['publicKeys'], ALL)), ...webhooks, ...owed.flat()];
  return { type: 'deployment', secrets, records };
}

function kindsOf(owner: OwnerKind): KindName[] {
  return keysOf(KINDS).filter((kind) => KINDS[kind].owner === owner && KINDS[kind].table === 'records');
}

/** One kind after another. */
async function recordsOf(source: Source, kinds: readonly KindName[], id: string): Promise<Item[]> {
  if (source.lacksRecords) return [];
  return (await pMap(kinds, (kind) => itemsOf(source, kind, id), { concurrency: 1 })).flat();
}
