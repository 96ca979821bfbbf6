import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rich, t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { isUnsaved } from '../kept/store.ts';
import { Dialog } from '../parts/dialog.tsx';
import { takeLostFocus } from '../parts/focus.ts';
import { Confirm, Failure } from '../parts/forms.tsx';
import { CardPage, Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { MoveOffer } from './move-offer.tsx';
import { KeyNotice } from './notices.tsx';
import { SaveKey } from './save-key.tsx';
import { holderOf, noteRefusal, replaceKey, type Session } from './session.ts';
import { SignInButton } from './sign-in-button.tsx';
import { signOut } from './sign-out.ts';
import { SignOutQuestion } from './sign-out-question.tsx';
import { useSession } from './use-session.ts';

export function AccountScreen({ view }: { readonly view: string | undefined }): VNode {
  const session = useSession();
  const [farewell, setFarewell] = useState<string | null>(null);
  if (session === null && farewell !== null) return <Farewell key="farewell" title={farewell} />;
  if (session && view === 'sign-out') {
    return (
      <CardPage title={t('Sign out [[button]]')}>
        <SignOutQuestion session={session} onDone={() => setFarewell(t('You have signed out'))} />
        <a href={href('home')}>{t('Stay signed in')}</a>
      </CardPage>
    );
  }
  return (
    <Page title={t('Your account')} layout="account">
      {session ? (
        <div class="row">
          <h2 class="title">
            <bdi>{session.name}</bdi>
          </h2>
          <a class="button" href={href('account', 'sign-out')}>
            {t('Sign out [[button]]')}
          </a>
        </div>
      ) : (
        <div class="card">
          <p>{t('Nobody is signed in on this browser.')}</p>
          <SignInButton />
        </div>
      )}
      {session?.stopped && <KeyNotice />}
      <MoveOffer isStanding />
      {session && !session.stopped && (
        <>
          <KeyCard session={session} />
          <DeleteCard session={session} onDeleted={() => setFarewell(t('Your account is deleted'))} />
        </>
      )}
    </Page>
  );
}

function KeyCard({ session }: { readonly session: Session }): VNode {
  const task = useTask();
  const [firstKey] = useState(session.key);
  return (
    <section class="card">
      <h2>{t('Your key')}</h2>
      {session.key !== firstKey && !session.isSaved && (
        <p class="notice" role="status" tabIndex={-1} ref={takeLostFocus}>
          {t(
            'You have a new key, and the old one has stopped. Save this one, and sign in with it on your other devices.',
          )}
        </p>
      )}
      {task.busy ? <p role="status">{t('Replacing your key…')}</p> : <SaveKey />}
      {!session.replacing && (
        <>
          <p class="aside">
            {t(
              'If somebody else has seen the key, or you stayed signed in somewhere, replace it. The old one stops at once, on every other device.',
            )}
          </p>
          <Confirm label={t('Replace my key')} onConfirm={() => task.run(replaceKey)} />
        </>
      )}
    </section>
  );
}

function DeleteCard({ session, onDeleted }: { readonly session: Session; readonly onDeleted: () => void }): VNode {
  const task = useTask();
  const [isAsking, setAsking] = useState(false);
  const remove = async (): Promise<void> => {
    try {
      await holderOf(session.key).account.delete();
    } catch (error) {
      noteRefusal(error);
      throw error;
    }
    onDeleted();
    signOut('leave');
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {t('Delete my account')}
      </button>
      {isAsking && (
        <Dialog title={t('Delete your account?')} onClose={() => setAsking(false)}>
          <p>
            {rich('The account of {name} and all its lists will be deleted, on every device. This cannot be undone.', {
              name: <bdi>{session.name}</bdi>,
            })}
          </p>
          <p>
            {t(
              'Its challenges and series go on for their entrants, but you will no longer see their marks. Download any marks and lists that you need first.',
            )}
          </p>
          <Failure text={task.failure} />
          <div class="stack" aria-busy={task.busy}>
            <Confirm label={t('Delete it for good')} onConfirm={() => task.run(remove)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Farewell({ title }: { readonly title: string }): VNode {
  return (
    <CardPage title={title}>
      <p role="status">{t("Your key and your account's things are gone from this browser.")}</p>
      {isUnsaved('challenges') && (
        <p class="doubt">
          {t("This browser blocks storage, so the tab's history may still hold them. Close this tab.")}
        </p>
      )}
      <a class="button primary" href={href('home')}>
        {t('Back to the start')}
      </a>
    </CardPage>
  );
}
