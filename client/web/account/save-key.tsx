// The ways to have an account's key somewhere other than this browser.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { signInLink } from '../../../functions/api/account-key.ts';
import { t } from '../../../languages/t.ts';
import { BRAND_NAME } from '../brand.ts';
import { download, ownUrl, publicUrl } from '../browser.ts';
import { takeFocus } from '../parts/focus.ts';
import { Copy, Failure, Form } from '../parts/forms.tsx';
import { Qr } from '../parts/qr.tsx';
import { useTask } from '../parts/use-task.ts';
import { offerToPasswordManager, userNameOf } from './password-manager.ts';
import { noteKeySaved, replaceKey, type Session } from './session.ts';
import { useSession } from './use-session.ts';

export function SaveKey(): VNode | null {
  const session = useSession();
  if (session === null) return null;
  return session.replacing ? <Replacing /> : <Ways key={session.key} session={session} />;
}

function Ways({ session }: { readonly session: Session }): VNode {
  const [isShown, setShown] = useState(false);
  const link = signInLink((publicUrl() ?? ownUrl()).replace(/\/$/, ''), session.key);
  return (
    <>
      <p>
        {t(
          "The key signs you in: there is no email or password. Whoever has it can see your lists and your pupils' marks, so keep it to yourself.",
        )}
      </p>
      <PasswordForm session={session} />
      <div class="row">
        <Copy label={t('Copy my sign-in link')} done={t('Sign-in link copied')} text={link} />
        <button
          type="button"
          onClick={() =>
            download(`${t('fairwheel-key [[the name of a file]]')}.txt`, 'text/plain', keyFile(session, link))
          }
        >
          {t('Download it [[the key]]')}
        </button>
        <button type="button" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          {isShown ? t('Hide the QR code') : t('Show it as a QR code')}
        </button>
      </div>
      {isShown ? (
        <div class="own-link">
          <Qr text={link} label={t('QR code that signs you in')} />
          <div class="stack">
            <p>{t('Scan it to sign in on a phone, or keep a photo of it.')}</p>
            <p class="aside" translate={false}>
              {link}
            </p>
            {publicUrl() === null && <p class="doubt">{t('Only this computer can reach that address.')}</p>}
          </div>
        </div>
      ) : (
        <p class="aside">{t('Do not show the QR code while a projector is on.')}</p>
      )}
      {!session.isSaved && (
        <button type="button" class="primary" onClick={() => noteKeySaved(session.key)}>
          {t('I have saved it')}
        </button>
      )}
    </>
  );
}

/** A password manager offers to save what a form held when it was submitted and went away. */
export function PasswordForm({ session }: { readonly session: Session }): VNode {
  const [isOffered, setOffered] = useState(false);
  const offer = (): void => {
    offerToPasswordManager(session);
    setOffered(true);
  };
  if (isOffered) {
    return (
      <p class="panel" role="status" tabIndex={-1} ref={takeFocus}>
        {t('Your browser or password manager should now offer to save it. If it does not, save the link instead.')}
      </p>
    );
  }
  return (
    <Form class="row" onSubmit={offer}>
      <label class="field">
        <span>{t("Account [[the name of a user's account]]")}</span>
        <input name="username" autocomplete="username" value={userNameOf(session)} readOnly />
      </label>
      <label class="field">
        <span>{t("Key [[an account's secret key]]")}</span>
        {/* Some managers pass over a password that is read-only, so typing is undone instead. */}
        <input
          name="password"
          type="password"
          autocomplete="new-password"
          value={session.key}
          onInput={({ currentTarget }) => Object.assign(currentTarget, { value: session.key })}
        />
      </label>
      <button type="submit">{t('Save in my password manager')}</button>
    </Form>
  );
}

/** The key that this browser has may already have stopped, so it is not offered for saving. */
function Replacing(): VNode {
  const task = useTask();
  return (
    <>
      <p role="status">{t('The new key has not arrived yet. Stay signed in here until it has.')}</p>
      <Failure text={task.failure} />
      <button type="button" class="primary" aria-busy={task.busy} onClick={() => task.run(replaceKey)}>
        {t('Fetch the new key')}
      </button>
    </>
  );
}

function keyFile({ name, key }: Session, link: string): string {
  return `${t('{brand} account: {name}', { brand: BRAND_NAME, name })}\n\n${t('Open this link to sign in. Keep it to yourself.')}\n${link}\n\n${t('Or press Sign in, and paste this key.')}\n${key}\n`;
}
