// Reads tables that may be in use, so that each game, challenge and series is whole. Whatever a thing needs is written before
// it, and so is read after it: notes after their log, entries after the seal, accounts after what they host, and the
// public keys last of all.
import { isDeepStrictEqual } from 'node:util';
import { paginateScan } from '@aws-sdk/client-dynamodb';
import pMap, { pMapIterable } from 'p-map';
import { challengeSecretKeys } from '../../functions/adapters/dynamodb/challenge-secrets.ts';
import { GAME_LOG } from '../../functions/adapters/dynamodb/game-log.ts';
import { textOf } from '../../functions/adapters/dynamodb/item.ts';
import { kindOf, ownerIdOf, partitionOf } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import type { Saved, SavedDeployment, SavedGame, Withdrawal } from './backup.ts';
import { readAccounts } from './read-accounts.ts';
import { challengeOf, kindsOf, readChallengeWithEntries, readGame, recordsOf } from './read-logs.ts';
import { readSeriesWithChallenges } from './read-series.ts';
import { seriesOfChallenge } from './series-log.ts';
import { itemsAt, type Source } from './source.ts';
import { CONCURRENCY } from './tables.ts';

/** Every game, challenge, series and account that is neither expired nor being deleted. */
export async function* readEverything(source: Source): AsyncGenerator<Saved | Withdrawal> {
  const hosted = async (id: string): Promise<SavedGame | null> => {
    const [first] = await itemsAt(source, 'events', [GAME_LOG.keyOf(id, 1)]);
    return source.lacksRecords || challengeOf(first) === undefined ? readGame(source, id) : null;
  };
  for await (const game of pMapIterable(idsOf(source, 'gameSecrets'), hosted, { concurrency: CONCURRENCY }))
    if (game) yield game;
  for await (const id of idsOf(source, 'challengeSecrets')) {
    const seriesId = await seriesOfChallenge(source, id);
    const series = await itemsAt(source, 'secrets', seriesId ? [partitionOf('seriesSecrets', seriesId)] : []);
    if (series.length === 0) yield* readChallengeWithEntries(source, id);
  }
  for await (const id of idsOf(source, 'seriesSecrets')) yield* readSeriesWithChallenges(source, id);
  yield* readAccounts(source);
}

/** Each has one item in the secrets table that comes before any other of its own. */
async function* idsOf(
  { client, names }: Source,
  kind: 'gameSecrets' | 'challengeSecrets' | 'seriesSecrets',
): AsyncGenerator<string> {
  const scan = { TableName: names.secrets, ProjectionExpression: 'gameId', ConsistentRead: true, Limit: 500 };
  for await (const { Items = [] } of paginateScan({ client }, scan))
    for (const key of Items.filter((each) => kindOf('secrets', each) === kind)) {
      const id = ownerIdOf(kind, key);
      if (kind !== 'challengeSecrets' || isDeepStrictEqual([key], challengeSecretKeys(id, 1))) yield id;
    }
}

/** Read after all that the keys have signed. */
export async function readDeployment(source: Source): Promise<SavedDeployment> {
  const secrets = await itemsAt(source, 'secrets', [partitionOf('signingKey', ALL)]);
  const webhooks = await recordsOf(source, ['webhooks'], ALL);
  const owed = await pMap(webhooks, (item) => recordsOf(source, kindsOf('webhook'), textOf(item, 'sk')));
  const records = [...(await recordsOf(source, ['publicKeys'], ALL)), ...webhooks, ...owed.flat()];
  return { type: 'deployment', secrets, records };
}
