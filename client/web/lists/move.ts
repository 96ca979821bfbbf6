// Moves a list from this browser to the account, under the same id, so that a move which is made twice makes one list.
import type { List } from '../../../functions/api/account-replies.ts';
import { hasCode } from '../../sdk/errors.ts';
import { explain } from '../explain.ts';
import { type BrowserLabel, keepPlays, playsOf } from '../kept/lists.ts';
import { amendBrowserLabel, browserLabel, browserList, forgetBrowserList, keepBrowserList } from './browser-lists.ts';
import { forgetCopy, keepCopy } from './cache.ts';
import { bodyOf, type Content, digestOf, NOTHING, roomIn } from './content.ts';
import { isRefusalOfList, type Line } from './line.ts';
import { indexesOf, playsAfter } from './played.ts';
import { learning } from './reconcile.ts';
import { gatherSitting } from './sittings.ts';

/** From here on the list waits to be sent, through a reload too. */
export function beginMove(id: string, accountId: string): void {
  const [content, { moving } = {}] = [browserList(id), browserLabel(id)];
  if (content === null) return;
  const isTooLarge = roomIn(content) < 0;
  const sent = moving?.to === accountId ? moving.sent : [];
  amendBrowserLabel(id, { isTooLarge, why: undefined, moving: isTooLarge ? undefined : { to: accountId, sent } });
}

/** The browser's list is forgotten only once the account has it. One that the server refuses stays, with the reason. */
export async function finishMove(line: Line, id: string): Promise<void> {
  const [content, { moving } = {}] = [browserList(id), browserLabel(id)];
  if (content === null || moving?.to !== line.accountId) return;
  const sent = [...new Set([...moving.sent, digestOf(content)])];
  amendBrowserLabel(id, { moving: { ...moving, sent } });
  gatherSitting(id);
  try {
    const theirs = await put(line, id, content);
    const now = browserList(id);
    if (now) handOver(id, now, sent, theirs);
  } catch (error) {
    if (!isRefusalOfList(error)) throw error;
    amendBrowserLabel(id, { moving: undefined, isTooLarge: hasCode(error, 'too-large'), why: explain(error) });
  }
}

/** For a new list that the account cannot take. It is this browser's from then on, so signing out need not lose it. */
export function leaveInBrowser(id: string, content: Content, why: Pick<BrowserLabel, 'why' | 'isTooLarge'>): void {
  const plays = playsOf(id);
  forgetCopy(id);
  keepBrowserList(id, content);
  amendBrowserLabel(id, why);
  keepPlays(id, plays);
}

/** An earlier try may have arrived, in which case the account's list is read instead. */
function put(line: Line, id: string, content: Content): Promise<List> {
  const body = { ...bodyOf(content), played: indexesOf(playsOf(id).answers, content) };
  return line
    .ask((account) => account.putList(id, body, { expectedVersion: 0 }))
    .catch((error) =>
      hasCode(error, 'stale-version') ? line.ask((account) => account.list(id)) : Promise.reject(error),
    );
}

/** Whatever the account's list lacks of the browser's becomes an edit of it, like any other. */
function handOver(id: string, content: Content, sent: readonly string[], theirs: List): void {
  const edit = { content, from: NOTHING, sent, at: new Date().toISOString() };
  const copy = learning({ stored: null, edit }, theirs);
  const plays = playsAfter(playsOf(id), null, theirs, copy.edit?.content ?? null);
  if (copy.edit && !keepCopy(id, copy, theirs.shareId)) return;
  forgetBrowserList(id);
  keepCopy(id, copy, theirs.shareId);
  keepPlays(id, plays);
}
