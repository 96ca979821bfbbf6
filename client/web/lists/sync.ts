// Keeps this browser's copies of an account's lists in step with the server. It never polls: it asks when a screen
// needs a list, and tries again only while something is unsent.
import { t } from '../../../languages/t.ts';
import { backoff } from '../../sdk/backoff.ts';
import { hasCode } from '../../sdk/errors.ts';
import { onSessionChange, signedIn, workingKey } from '../account/session.ts';
import {
  ACCOUNT_LISTS,
  accountLabels,
  browserLabels,
  isBrowserList,
  type ListLabel,
  listLabels,
  noteListsChanged,
} from '../kept/lists.ts';
import { forget, keysUnder } from '../kept/store.ts';
import { amendBrowserLabel } from './browser-lists.ts';
import { accountLabel, copyOf, forgetCopy, hasUnsentPlays, keepCopy, keepSummary } from './cache.ts';
import { countGames, hasOpenGames } from './count-games.ts';
import { exchange, fetchList } from './exchange.ts';
import { cutLines, inTurn, type Line, openLine } from './line.ts';
import { beginMove, finishMove } from './move.ts';
import { whyNotInAccount } from './where.ts';

const RETRY_MS = { first: 4_000, longest: 60_000 } as const;

const retry: { tries: number; timer?: ReturnType<typeof setTimeout> } = { tries: 0 };

addEventListener('online', sendWaiting);
onSessionChange(sendWaiting);

/** Fetches the account's labels, and sends what is unsent. After a failure, what is unsent is tried again by itself. */
export async function syncLists(): Promise<void> {
  if (workingKey() === null) return;
  const line = openLine();
  await retried(async () => {
    await fetchLabels(line);
    // The other side may have changed again, or given way.
    for (const { id, where } of accountLabels()) if (where === 'conflict') await inTurn(id, () => fetchList(line, id));
    const played = accountLabels().flatMap(({ id }) => (hasOpenGames(id) ? id : []));
    await sendEach(line, [...new Set([...waitingIds(), ...played])]);
  });
}

/** Sends what one list has that is unsent, with what has been played in its games. */
export function sendList(id: string): Promise<void> {
  return retried(() => send(openLine(), id));
}

/** Fetches the newest version of one list. What it has that is unsent follows, and is not waited for. */
export async function refreshList(id: string): Promise<void> {
  const line = openLine();
  try {
    await inTurn(id, () => fetchList(line, id));
  } finally {
    sendList(id).catch(() => {});
  }
}

/** Tries again a list that the server refused, or begins to move one that belongs to this browser. */
export function offerToAccount(id: string): void {
  const [accountId, copy] = [signedIn()?.id, copyOf(id)];
  if (accountId && isBrowserList(id)) beginMove(id, accountId);
  else if (copy.edit) keepCopy(id, { ...copy, edit: { ...copy.edit, refusal: undefined } });
}

/**
 * Resolves to each chosen list that stayed, whether this try or an earlier one found that it must. Fails if the server
 * cannot be reached. The lists that have not gone then wait, as any that is unsent does.
 */
export async function moveListsToAccount(chosen: readonly string[]): Promise<{ name: string; why: string }[]> {
  const chosenLabels = (): ListLabel[] => listLabels().filter(({ id }) => chosen.includes(id));
  const ids = chosenLabels().flatMap(({ id, where }) =>
    where === 'browser' || (where === 'unsent' && isBrowserList(id)) ? id : [],
  );
  const line = openLine();
  for (const id of ids) offerToAccount(id);
  await retried(() => sendEach(line, ids));
  return chosenLabels()
    .filter(({ id, where }) => isBrowserList(id) || where === 'browser' || where === 'too-large')
    .map((label) => ({ name: label.name, why: whyNotInAccount(label) ?? t('The account has another version of it.') }));
}

/** The names of the lists whose changes signing out would lose. */
export function unsentLists(): string[] {
  return accountLabels().flatMap(({ name, where }) => (where === 'account' ? [] : name));
}

/** A list that was on its way to the account goes back to being this browser's. */
export function forgetAccountLists(): void {
  cutLines();
  clearTimeout(retry.timer);
  for (const key of keysUnder(ACCOUNT_LISTS)) forget(key);
  for (const { id, moving } of browserLabels()) if (moving) amendBrowserLabel(id, { moving: undefined });
  noteListsChanged();
}

/** A label that changes while the reply is on its way is newer than the reply. */
async function fetchLabels(line: Line): Promise<void> {
  const stampOf = (id: string): string => {
    const { where, updatedAt, shareId } = accountLabel(id) ?? {};
    return [where, updatedAt, shareId].join();
  };
  const before = new Map(accountLabels().map(({ id }) => [id, stampOf(id)]));
  const isAsItWas = (id: string): boolean => (before.has(id) ? before.get(id) === stampOf(id) : !accountLabel(id));
  const summaries = await line.ask((account) => account.lists());
  for (const { id, where } of accountLabels())
    if (where === 'account' && isAsItWas(id) && !summaries.some((summary) => summary.id === id)) forgetCopy(id);
  for (const summary of summaries) if (isAsItWas(summary.id)) keepSummary(summary);
}

function send(line: Line, id: string): Promise<void> {
  return inTurn(id, async () => {
    await finishMove(line, id);
    await exchange(line, id);
    await countGames(id);
    await exchange(line, id);
  });
}

/** A list that fails holds up no other, unless they would all fail alike. */
async function sendEach(line: Line, ids: readonly string[]): Promise<void> {
  const failures: unknown[] = [];
  for (const id of ids) {
    await send(line, id).catch((error) => {
      if (hasCode(error, 'unreachable', 'bad-reply', 'throttled', 'unavailable', 'unauthorized')) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}

function waitingIds(): string[] {
  const accountId = signedIn()?.id;
  return [
    ...browserLabels().filter(({ moving }) => moving && moving.to === accountId),
    ...accountLabels().filter(({ id, where }) => where === 'unsent' || hasUnsentPlays(id)),
  ].map(({ id }) => id);
}

function sendWaiting(): void {
  if (workingKey() === null) return;
  retried(() => sendEach(openLine(), waitingIds())).catch(() => {});
}

/** Only the timer's own tries lengthen its wait, however often a person has tried meanwhile. */
function tryAgain(): void {
  retry.tries++;
  sendWaiting();
}

/** A browser does not always notice that a connection is back, so a failure also sets a timer. */
async function retried(work: () => Promise<void>): Promise<void> {
  try {
    await work();
    retry.tries = 0;
  } catch (error) {
    clearTimeout(retry.timer);
    if (waitingIds().length > 0) retry.timer = setTimeout(tryAgain, backoff(retry.tries, RETRY_MS));
    throw error;
  }
}
