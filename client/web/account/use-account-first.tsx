import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { keep } from '../kept/store.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Settling } from '../parts/settling.tsx';
import { onSessionChange, signedIn, workingKey } from './session.ts';
import { WayIn } from './way-in.tsx';

type Answer = 'signed-in' | 'without' | 'closed';

interface AccountFirst {
  readonly dialog: VNode | null;
  /** Tells somebody who chose to go on without an account from somebody who closed the dialog. */
  ask(): Promise<Answer>;
  /** True once somebody is signed in. */
  ensure(): Promise<boolean>;
}

/** For what belongs in an account. It asks nothing of somebody who is signed in. */
export function useAccountFirst(): AccountFirst {
  const [isOpen, setOpen] = useState(false);
  const waiting = useRef<((answer: Answer) => void)[]>([]);
  const settle = (answer: Answer): void => {
    setOpen(false);
    for (const resolve of waiting.current.splice(0)) resolve(answer);
  };
  // They may sign in by a link, which opens in another tab.
  useLayoutEffect(() => onSessionChange(() => workingKey() && settle('signed-in')), []);

  const ask = async (): Promise<Answer> => {
    if (workingKey()) return 'signed-in';
    setOpen(true);
    return new Promise((resolve) => waiting.current.push(resolve));
  };
  const goWithout = (): void => {
    keep('without-account', true);
    settle('without');
  };
  const dialog = isOpen ? (
    <Dialog title={signedIn() ? t('Sign in again') : t('Keep your work')} onClose={() => settle('closed')}>
      <WayIn first="name" />
      <Settling on="account" staleKeys={/^$/}>
        <button type="button" class="quiet" onClick={goWithout}>
          {t('Go on in this browser only')}
        </button>
      </Settling>
    </Dialog>
  ) : null;
  return { dialog, ask, ensure: async () => (await ask()) === 'signed-in' };
}
