// The line to the server for an account's lists. Work that outlives its account's session ends without a trace.
import { t } from '../../../languages/t.ts';
import type { AccountHandle } from '../../sdk/account.ts';
import { hasCode } from '../../sdk/errors.ts';
import { holderOf, noteRefusal, signedIn } from '../account/session.ts';

export interface Line {
  /** Throws in place of a reply that comes after signing out, so that nothing of it is kept. */
  ask<Reply>(request: (account: AccountHandle) => Promise<Reply>): Promise<Reply>;
  readonly accountId: string;
}

let cuts = 0;
const turns = new Map<string, Promise<unknown>>();

export function cutLines(): void {
  cuts++;
}

export function openLine(): Line {
  const [accountId = '', openedAt] = [signedIn()?.id, cuts];
  const key = (): string => {
    const session = signedIn();
    if (session?.id !== accountId || cuts !== openedAt) throw new Error(t('You are not signed in.'));
    if (session.stopped) throw new Error(t("Your account's key has stopped working. Sign in again."));
    return session.key;
  };
  return {
    accountId,
    async ask(request) {
      try {
        return await request(holderOf(key()).account);
      } catch (error) {
        noteRefusal(error);
        throw error;
      } finally {
        key();
      }
    },
  };
}

/** One piece of work at a time for each list, in this tab. Tabs that race are told apart by the list's version. */
export function inTurn<Value>(listId: string, work: () => Promise<Value>): Promise<Value> {
  const turn = (turns.get(listId) ?? Promise.resolve()).then(work, work);
  turns.set(listId, turn);
  return turn;
}

/** The server will not take this list, however often it is sent. */
export function isRefusalOfList(error: unknown): boolean {
  return hasCode(error, 'invalid-request', 'too-large', 'not-allowed-now');
}
