// The ways to have an account's key somewhere other than this browser.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { signInLink } from '../../../functions/api/account-key.ts';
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
        The key signs you in: there is no email or password. Whoever has it can see your lists and your pupils' marks,
        so keep it to yourself.
      </p>
      <PasswordForm session={session} />
      <div class="row">
        <Copy label="Copy my sign-in link" done="Sign-in link copied" text={link} />
        <button type="button" onClick={() => download('fairwheel-key.txt', 'text/plain', keyFile(session, link))}>
          Download it
        </button>
        <button type="button" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          {isShown ? 'Hide the QR code' : 'Show it as a QR code'}
        </button>
      </div>
      {isShown ? (
        <div class="own-link">
          <Qr text={link} label="QR code that signs you in" />
          <div class="stack">
            <p>Scan it to sign in on a phone, or keep a photo of it.</p>
            <p class="aside" translate={false}>
              {link}
            </p>
            {publicUrl() === null && <p class="doubt">Only this computer can reach that address.</p>}
          </div>
        </div>
      ) : (
        <p class="aside">Do not show the QR code while a projector is on.</p>
      )}
      {!session.isSaved && (
        <button type="button" class="primary" onClick={() => noteKeySaved(session.key)}>
          I have saved it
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
        Your browser or password manager should now offer to save it. If it does not, save the link instead.
      </p>
    );
  }
  return (
    <Form class="row" onSubmit={offer}>
      <label class="field">
        <span>Account</span>
        <input name="username" autocomplete="username" value={userNameOf(session)} readOnly />
      </label>
      <label class="field">
        <span>Key</span>
        {/* Some managers pass over a password that is read-only, so typing is undone instead. */}
        <input
          name="password"
          type="password"
          autocomplete="new-password"
          value={session.key}
          onInput={({ currentTarget }) => Object.assign(currentTarget, { value: session.key })}
        />
      </label>
      <button type="submit">Save in my password manager</button>
    </Form>
  );
}

/** The key that this browser has may already have stopped, so it is not offered for saving. */
function Replacing(): VNode {
  const task = useTask();
  return (
    <>
      <p role="status">The new key has not arrived yet. Stay signed in here until it has.</p>
      <Failure text={task.failure} />
      <button type="button" class="primary" aria-busy={task.busy} onClick={() => task.run(replaceKey)}>
        Fetch the new key
      </button>
    </>
  );
}

function keyFile({ name, key }: Session, link: string): string {
  return `Fairwheel account: ${name}\n\nOpen this link to sign in. Keep it to yourself.\n${link}\n\nOr press Sign in, and paste this key.\n${key}\n`;
}
