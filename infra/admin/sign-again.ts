// Replaces a revoked key's signatures with the present key's, on what passes its audit. A signature is outside every
// hash, so no log changes. A log's own last signature is replaced last, so an interrupted run is finished by the next.
import { UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import pMap from 'p-map';
import { jsonIn } from '../../domain/audit/jws.ts';
import type { Trust } from '../../domain/audit/verdict.ts';
import type { Receipt } from '../../domain/model/commit.ts';
import type { SignedKind } from '../../domain/model/signed.ts';
import { seriesClaim } from '../../domain/series/log.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { GAME_LOG, receiptFor } from '../../functions/adapters/dynamodb/game-log.ts';
import { type Expiry, expiryOf, type Item, textOf } from '../../functions/adapters/dynamodb/item.ts';
import type { TableName } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import { type Signer, SigningKey } from '../../functions/adapters/dynamodb/signing-key.ts';
import { conditionHeld } from '../../functions/adapters/dynamodb/table.ts';
import { resultKey, usersOf } from '../../functions/results/project.ts';
import { auditStoredChallenge, auditStoredGame, auditStoredSeries } from './audit-stored.ts';
import { listKeys } from './keys.ts';
import { wholeSeries } from './series-log.ts';
import {
  type AdminTables,
  CONCURRENCY,
  challengeIds,
  damageIn,
  forEveryGame,
  type Progress,
  seriesIds,
  storedItems,
  storesOf,
  tableOf,
  UNHURRIED,
} from './tables.ts';

export interface SignedAgain {
  readonly games: number;
  readonly challenges: number;
  readonly series: number;
  /** Those that a revoked key signed, and that fail their audit. */
  readonly unsound: readonly string[];
}

interface Keys {
  readonly signer: Signer;
  readonly revoked: ReadonlySet<string | undefined>;
  /** The revoked keys too: what is signed again must be what one of them really signed. */
  readonly trust: Trust;
}

type Outcome = 'signed' | 'unsound' | null;

export async function signAgain(tables: AdminTables, progress: Progress): Promise<SignedAgain> {
  const [known, signer] = await Promise.all([
    listKeys(tables),
    new SigningKey(tableOf(tables, 'secrets')).current(UNHURRIED),
  ]);
  const revoked = new Set(known.filter(({ status }) => status === 'revoked').map(({ kid }) => kid));
  if (signer === null || revoked.size === 0) return { games: 0, challenges: 0, series: 0, unsound: [] };
  const keys = { signer, revoked, trust: { keys: known.map(({ key }) => key), required: true } };
  const games = await forEveryGame(tables, progress, async (id) => [id, await signGame(tables, id, keys)] as const);
  const challenges = await pMap(
    await challengeIds(tables),
    async (id) => [id, await signChallenge(tables, id, keys)] as const,
    { concurrency: CONCURRENCY },
  );
  const series = await pMap(await seriesIds(tables), async (id) => [id, await signSeries(tables, id, keys)] as const, {
    concurrency: CONCURRENCY,
  });
  const count = (outcomes: typeof games): number => outcomes.filter(([, outcome]) => outcome === 'signed').length;
  const unsound = [...games, ...challenges, ...series].flatMap(([id, outcome]) => (outcome === 'unsound' ? id : []));
  return { games: count(games), challenges: count(challenges), series: count(series), unsound };
}

async function signGame(tables: AdminTables, id: string, keys: Keys): Promise<Outcome> {
  const items = await storedItems(tables, id);
  const stale = items.filter(({ signed }) => keys.revoked.has(signed?.S?.split('.')[0]));
  if (stale.length === 0) return null;
  const { status, fault } = auditStoredGame(id, items, keys.trust);
  if (fault || status === 'deleting') return fault && 'unsound';
  const root = textOf(items[0] ?? {}, 'hash');
  for (const item of stale) {
    const stored = GAME_LOG.read(item);
    const { version, hash, events, at } = stored.commit;
    const signed = keys.signer.receipt({ id, root, version, hash });
    if (events.some(({ type }) => type === 'GameEnded')) {
      const receipt = receiptFor({ ...stored, signed }, root);
      await setReceipt(tables, resultKey({ gameId: id, endedAt: at }), expiryOf(item), receipt);
    }
    await setText(tables, 'events', GAME_LOG.keyOf(id, version), 'signed', signed);
  }
  return 'signed';
}

async function setReceipt(tables: AdminTables, key: string, expires: Expiry, receipt: Receipt): Promise<void> {
  const results = storesOf(tables).rows('results');
  const listed = await results.get(ALL, key, UNHURRIED);
  for (const id of listed ? [...usersOf(listed.result), ALL] : [])
    await results.update({ id, expires }, key, (was) => ({ ...was, result: { ...was.result, receipt } }), UNHURRIED);
}

/** The entries' receipts are copied into its rows, and may be by a revoked key though the seal is not. */
async function signChallenge(tables: AdminTables, id: string, keys: Keys): Promise<Outcome> {
  const { challengeLog, rows } = storesOf(tables);
  const challenge = await challengeLog.load(id, UNHURRIED).catch(damageIn);
  if (challenge === 'damaged') return 'unsound';
  if (challenge === null || challenge.seal === undefined) return null;
  const pages = await rows('sealedPages').take(id, UNHURRIED);
  const signatures = pages.flatMap(({ value }) => value.entries.map(({ receipt }) => receipt.signature));
  if (![challenge.seal, ...signatures].some((jws) => keys.revoked.has(partsOf(jws)[0].kid))) return null;
  if ((await auditStoredChallenge(tables, id, keys.trust)).status !== 'sound') return 'unsound';
  // The audit has checked the sealed receipts, and not the standings' copies of them.
  const receipts = new Map(
    pages.flatMap(({ value }) => value.entries.map((each) => [each.entrantId, withReceiptSigned(each, keys).receipt])),
  );
  for (const { key } of await rows('finalStandings').take(id, UNHURRIED))
    await rows('finalStandings').update(
      challenge,
      key,
      (was) => ({ ...was, receipt: receipts.get(was.entrantId) ?? was.receipt }),
      UNHURRIED,
    );
  for (const { key } of pages)
    await rows('sealedPages').update(
      challenge,
      key,
      (was) => ({ ...was, entries: was.entries.map((each) => withReceiptSigned(each, keys)) }),
      UNHURRIED,
    );
  const json = textOf(CHALLENGE_LOG.write({ ...challenge, seal: signedAgain(challenge.seal, keys) }), 'json');
  await setText(tables, 'records', CHALLENGE_LOG.keyOf(id, challenge.state.version), 'json', json);
  return 'signed';
}

/** Every fact has a seal. The audit checks the last, whose hash holds all the others' facts, so each claim is made afresh. */
async function signSeries(tables: AdminTables, id: string, keys: Keys): Promise<Outcome> {
  const series = await wholeSeries(tables, id);
  const stale = series?.recent.filter(({ seal }) => keys.revoked.has(partsOf(seal)[0].kid));
  if (stale?.length === 0) return null;
  const { fault } = await auditStoredSeries(tables, id, keys.trust);
  if (fault || !series || !stale) return fault && 'unsound';
  for (const stored of stale) {
    const { version, hash } = stored.commit;
    const seal = keys.signer.jws('fairwheel-series', seriesClaim({ ...series.state, version, hash }));
    await setText(
      tables,
      'records',
      SERIES_LOG.keyOf(id, version),
      'json',
      textOf(SERIES_LOG.write({ ...stored, seal }), 'json'),
    );
  }
  return 'signed';
}

function withReceiptSigned<Holder extends { readonly receipt: Receipt }>(holder: Holder, keys: Keys): Holder {
  const { signature } = holder.receipt;
  return signature === undefined
    ? holder
    : { ...holder, receipt: { ...holder.receipt, signature: signedAgain(signature, keys) } };
}

/** The same claim under the present key, if a revoked key made this JWS. */
function signedAgain(jws: string, { signer, revoked }: Keys): string {
  const [{ kid, typ }, claim] = partsOf(jws);
  return revoked.has(kid) ? signer.jws(typ, claim) : jws;
}

/** Its header and its claim. What is damaged has neither, and is for an audit to name. */
function partsOf(jws = ''): [{ kid?: string; typ: SignedKind }, object] {
  const [header, claim] = jws.split('.', 2).map(jsonIn);
  return [Object(header), Object(claim)];
}

/** An item that has been deleted meanwhile stays deleted. */
async function setText(
  { client, names }: AdminTables,
  table: TableName,
  Key: Item,
  attribute: string,
  S: string,
): Promise<void> {
  const input = {
    TableName: names[table],
    Key,
    UpdateExpression: 'SET #text = :text',
    ConditionExpression: 'attribute_exists(#text)',
    ExpressionAttributeNames: { '#text': attribute },
    ExpressionAttributeValues: { ':text': { S } },
  };
  await conditionHeld(client.send(new UpdateItemCommand(input)));
}
