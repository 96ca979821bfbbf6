import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { Dialog } from '../parts/dialog.tsx';
import { signedIn } from './session.ts';
import { WayIn } from './way-in.tsx';

/** Signs in without leaving the screen. Show it only while nobody has a working key. */
export function SignInButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  const title = signedIn() ? t('Sign in again') : t('Sign in to my account');
  return (
    <>
      <button type="button" class="primary" onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <WayIn first="key" />
        </Dialog>
      )}
    </>
  );
}
