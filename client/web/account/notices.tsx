// What the page says about the account unasked. Any of it may be on a projector, so none of it shows the key.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { Dialog } from '../parts/dialog.tsx';
import { whyStopped } from './let-in.tsx';
import { MoveOffer } from './move-offer.tsx';
import { SaveKey } from './save-key.tsx';
import { SignInButton } from './sign-in-button.tsx';
import { useSession } from './use-session.ts';

export function HomeNotices(): VNode {
  return (
    <>
      <KeyNotice />
      <MoveOffer />
    </>
  );
}

/** Says that the key has stopped, or that it has not been saved. */
export function KeyNotice(): VNode | null {
  const session = useSession();
  if (session?.stopped) {
    return (
      <div class="notice wide">
        <p role="alert">
          {whyStopped(session)} {t('Nothing that you have changed here is lost.')}
        </p>
        <SignInButton />
      </div>
    );
  }
  return session && !session.isSaved ? <Reminder /> : null;
}

function Reminder(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="notice wide">
      <p>
        <b>{t("Your account's key is only in this browser.")}</b>{' '}
        {t('Save it, to sign in elsewhere or if the browser is cleared.')}
      </p>
      <button type="button" class="primary" onClick={() => setOpen(true)}>
        {t('Save my key')}
      </button>
      {isOpen && (
        <Dialog title={t('Save your key')} onClose={() => setOpen(false)}>
          <SaveKey />
        </Dialog>
      )}
    </div>
  );
}
