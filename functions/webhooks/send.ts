// One try at a delivery, as the Standard Webhooks specification describes it.

import { createHmac } from 'node:crypto';
import type { Webhook } from '../adapters/dynamodb/rows.ts';
import type { Failure } from '../jobs/try-job.ts';
import type { News } from './news.ts';

export const SECRET_PREFIX = 'whsec_';
/** It leaves a few seconds of a job's try for making the message. */
export const REPLY_WITHIN_MS = 15_000;
const GONE = 410;

interface Message extends News {
  readonly id: string;
}

/** Null when the receiver answered 2xx, and otherwise why not. It follows no redirect, and reads no reply. */
export async function send(webhook: Webhook, { id, ...message }: Message): Promise<Failure | null> {
  const body = JSON.stringify(message);
  const now = Math.floor(Date.now() / 1_000);
  const signatures = [webhook, ...stillSigning(webhook)].map(({ secret }) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${now}.${body}`).digest('base64')}`;
  });
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Fairwheel',
    'webhook-id': id,
    'webhook-timestamp': String(now),
    'webhook-signature': signatures.join(' '),
  };
  try {
    const reply = await fetch(webhook.url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(REPLY_WITHIN_MS),
    });
    reply.body?.cancel().catch(() => undefined);
    if (reply.ok) return null;
    const retryAfterSeconds = secondsIn(reply.headers.get('retry-after') ?? '');
    return { error: `HTTP ${reply.status}`, retryAfterSeconds, isFinal: reply.status === GONE };
  } catch (error) {
    return { error: causeOf(error) };
  }
}

export function stillSigning({ retired = [] }: Webhook): NonNullable<Webhook['retired']> {
  return retired.filter(({ until }) => Date.parse(until) > Date.now());
}

/** `Retry-After` is a number of seconds, or a date. Anything else asks for no wait. */
function secondsIn(retryAfter: string): number {
  return /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1_000 || 0;
}

/** A code alone: an error's message may quote the URL, and a URL may hold a token. */
function causeOf(error: unknown): string {
  if (error instanceof Error && error.name === 'TimeoutError') return `no answer in ${REPLY_WITHIN_MS / 1_000} s`;
  const cause = error instanceof Error ? error.cause : undefined;
  return cause instanceof Error && 'code' in cause ? String(cause.code) : 'no connection';
}
