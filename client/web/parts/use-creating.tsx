import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { LetIn } from '../account/let-in.tsx';
import { despiteStoppedKey, onSessionChange, workingKey } from '../account/session.ts';
import { IS_EMBEDDED } from '../address.ts';
import { type KeyWanted, keyWantedBy } from '../backend.ts';
import { Dialog } from './dialog.tsx';
import { type Task, useTask } from './use-task.ts';

type Work = () => Promise<unknown>;

/**
 * A task that creates a game or a challenge. An account's key that has stopped is left out, since the caller may
 * create without one. Where the server wants a key, `dialog` asks for it and the task goes on.
 */
export function useCreating(): Task & { readonly dialog: VNode | null } {
  const task = useTask();
  const [asking, setAsking] = useState<{ readonly work: Work; readonly wanted: KeyWanted } | null>(null);

  const run = (work: Work): void => {
    setAsking(null);
    task.run(() =>
      despiteStoppedKey(work).catch((error) => {
        const wanted = keyWantedBy(error);
        if (wanted === null || IS_EMBEDDED) throw error;
        setAsking({ work, wanted });
      }),
    );
  };
  // They may sign in here, or by a link that opens in another tab.
  useLayoutEffect(() => (asking ? onSessionChange(() => workingKey() && run(asking.work)) : undefined), [asking]);

  /** A wrong key is for the dialog to report, and any other failure for the screen. */
  const withCreateKey = (work: Work): Promise<void> =>
    work().then(
      () => setAsking(null),
      (error) => (keyWantedBy(error) ? Promise.reject(error) : run(() => Promise.reject(error))),
    );

  const dialog = asking && (
    <Dialog title={t('Hosting here needs a key')} onClose={() => setAsking(null)}>
      <LetIn wanted={asking.wanted} goOn={() => withCreateKey(asking.work)} />
    </Dialog>
  );
  return { ...task, run, dialog };
}
