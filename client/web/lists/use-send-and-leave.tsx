// What follows the keeping of a list in this browser: an account if there is none, the sending, and any bad news.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { signedIn } from '../account/session.ts';
import { useAccountFirst } from '../account/use-account-first.tsx';
import { go, href } from '../address.ts';
import { isBrowserList } from '../kept/lists.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Settling } from '../parts/settling.tsx';
import { useTask } from '../parts/use-task.ts';
import { conflictOf, isAtRisk, labelOf, trySending } from './own-lists.ts';
import { offerToAccount } from './sync.ts';
import { whereInWords, whyNotInAccount } from './where.ts';

interface SendAndLeave {
  readonly dialog: VNode | null;
  readonly busy: boolean;
  /** The screen stayed, because the list was edited again while it was being sent. */
  readonly isOvertaken: boolean;
  /** Leaves the screen when all is done, unless the list turns out to be in conflict or has been edited again. */
  finish(id: string): void;
}

interface News {
  readonly title: string;
  readonly words: string;
}

/** Goes back to the screen that asked for a list. */
export function leaveList(): void {
  const back = recall<string>('after-list');
  forget('after-list');
  go(back ?? href('home'));
}

/** `isChanged` says that the screen has edits which are not kept. */
export function useSendAndLeave(isChanged = false): SendAndLeave {
  const account = useAccountFirst();
  const task = useTask();
  const [news, setNews] = useState<News | null>(null);
  const [isOvertaken, setOvertaken] = useState(false);
  const isChangedNow = useRef(isChanged);
  isChangedNow.current = isChanged;
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  const finish = (id: string): void => {
    // All that the screen had has just been kept, though it may not be drawn again before the sending ends.
    isChangedNow.current = false;
    setOvertaken(false);
    task.run(async () => {
      if (labelOf(id)) keep('puzzles', id);
      const isToAsk = isBrowserList(id) && !signedIn() && !recall<boolean>('without-account');
      if (isToAsk && (await account.ensure())) offerToAccount(id);
      await trySending(id);
      setOvertaken(isChangedNow.current);
      if (!isShown.current || isChangedNow.current || conflictOf(id)) return;
      const found = newsOf(id);
      if (found) setNews(found);
      else leaveList();
    });
  };
  const dialog = news && (
    <Dialog title={news.title} onClose={() => setNews(null)}>
      <p>{news.words}</p>
      <Settling on={news.title}>
        <button type="button" class="primary" onClick={leaveList}>
          {t('Use it anyway [[a list]]')}
        </button>
      </Settling>
    </Dialog>
  );
  return { dialog: account.dialog ?? dialog, busy: task.busy, isOvertaken, finish };
}

function newsOf(id: string): News | null {
  const label = labelOf(id);
  const why = label && whyNotInAccount(label);
  if (label && isAtRisk(id)) {
    const words = t('This browser cannot save the list, so it will last only as long as this tab.');
    return { title: t('The list is not saved'), words: `${words} ${why ?? ''}` };
  }
  return label && why ? { title: t('It is not in your account'), words: whereInWords(label) } : null;
}
