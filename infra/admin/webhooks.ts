import { randomBytes } from 'node:crypto';
import pMap from 'p-map';
import { isoTime } from '../../domain/model/time.ts';
import { ALL, type Delivery, type Webhook } from '../../functions/adapters/dynamodb/shelves.ts';
import { deliver } from '../../functions/webhooks/deliver.ts';
import { dueAtOf, dueRow, messageId } from '../../functions/webhooks/deliveries.ts';
import { SECRET_PREFIX, send } from '../../functions/webhooks/send.ts';
import { type AdminTables, CONCURRENCY, emptyShelf, readSideOf, UNHURRIED } from './tables.ts';

const MOST_WEBHOOKS = 20;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

type Owed = Pick<Delivery, 'tries' | 'lastError'> & { readonly id: string; readonly dueAt?: string };

export interface WebhookSummary {
  readonly id: string;
  readonly url: string;
  readonly createdAt: string;
  readonly owed: readonly Owed[];
  /** Those that were given up on. */
  readonly failed: readonly Owed[];
}

/** Null if it can be a webhook's. */
export function whyNotAReceiver(text: string): string | null {
  const url = text.length <= 2_000 && URL.canParse(text) ? new URL(text) : null;
  if (url === null || !(url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.test(url.hostname))))
    return 'A webhook needs an https:// URL, or an http:// one on this machine, such as http://127.0.0.1:3000/hook.';
  return url.username || url.password
    ? "A webhook's URL cannot hold a name or a password. Its deliveries are signed instead."
    : null;
}

export async function addWebhook(
  tables: AdminTables,
  address: string,
): Promise<{ id: string; url: string; secret: string }> {
  const { webhooks } = readSideOf(tables).shelves;
  const url = new URL(address).href;
  const present = await webhooks.take(ALL, UNHURRIED);
  if (present.length >= MOST_WEBHOOKS)
    throw new Error(`A deployment takes at most ${MOST_WEBHOOKS} webhooks. Remove one first.`);
  const [id, secret] = [`wh_${randomBytes(6).toString('hex')}`, SECRET_PREFIX + randomBytes(32).toString('base64')];
  await webhooks.put(ALL, { key: id, value: { url, secret, createdAt: new Date().toISOString() } }, UNHURRIED);
  return { id, url, secret };
}

export async function listWebhooks(tables: AdminTables): Promise<WebhookSummary[]> {
  const { webhooks, owed, givenUp } = readSideOf(tables).shelves;
  const summary = (delivery: Delivery): Owed => ({
    id: messageId(delivery),
    tries: delivery.tries,
    lastError: delivery.lastError,
  });
  return pMap(await webhooks.take(ALL, UNHURRIED), async ({ key: id, value: { url, createdAt } }) => ({
    ...{ id, url, createdAt },
    owed: (await owed.take(id, UNHURRIED)).map((row) => ({ ...summary(row.value), dueAt: isoTime(dueAtOf(row)) })),
    failed: (await givenUp.take(id, UNHURRIED)).map(({ value }) => summary(value)),
  }));
}

/** Those with this id or URL, or all of them. */
export async function webhooksNamed(
  tables: AdminTables,
  name: string | undefined,
): Promise<(Webhook & { readonly id: string })[]> {
  const all = (await readSideOf(tables).shelves.webhooks.take(ALL, UNHURRIED)).map(({ key, value }) => ({
    id: key,
    ...value,
  }));
  const named = all.filter(
    ({ id, url }) => name === undefined || id === name || (URL.canParse(name) && url === new URL(name).href),
  );
  if (named.length === 0)
    throw new Error(
      name === undefined ? 'There are no webhooks.' : `There is no webhook ${name}. "admin webhooks list" shows them.`,
    );
  return named;
}

/** Sent from this machine. Null if the receiver took it. */
export function testWebhook(webhook: Webhook): Promise<string | null> {
  return send(webhook, {
    id: `msg_test_${randomBytes(8).toString('hex')}`,
    type: 'webhook.test',
    timestamp: new Date().toISOString(),
    data: {},
  });
}

/** Tries now, from this machine, all that has failed. What fails again is owed for another day. Returns each try's error. */
export async function retryWebhook(
  tables: AdminTables,
  webhook: Webhook & { readonly id: string },
): Promise<(string | null)[]> {
  const side = readSideOf(tables);
  const { owed, givenUp } = side.shelves;
  const waiting = (await owed.take(webhook.id, UNHURRIED)).filter(({ value }) => value.tries > 0);
  for (const { key, value } of await givenUp.take(webhook.id, UNHURRIED)) {
    // It is owed again before it is struck out, so an interrupted retry loses nothing.
    const row = dueRow({ ...value, tries: 0 }, Date.now() + 60_000);
    await owed.put(webhook.id, row, UNHURRIED);
    await givenUp.remove(webhook.id, key, UNHURRIED);
    waiting.push(row);
  }
  return pMap(
    waiting,
    async (row) =>
      (await deliver(side, webhook.id, webhook, { ...row, value: { ...row.value, tries: 0 } }, UNHURRIED)).error,
    { concurrency: CONCURRENCY },
  );
}

export async function removeWebhook(tables: AdminTables, id: string): Promise<void> {
  const { webhooks, owed, givenUp } = readSideOf(tables).shelves;
  await webhooks.remove(ALL, id, UNHURRIED);
  await emptyShelf(owed, id);
  await emptyShelf(givenUp, id);
}
