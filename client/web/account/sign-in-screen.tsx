import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { rich, t } from '../../../languages/t.ts';
import type { Account } from '../../sdk/index.ts';
import { href, redirect } from '../address.ts';
import { syncLists } from '../lists/sync.ts';
import { CardPage, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { PasswordForm } from './save-key.tsx';
import { signedIn, workingKey } from './session.ts';
import { accountKeyIn, ownerOf, signInAs } from './sign-in.ts';
import { SignOutQuestion } from './sign-out-question.tsx';
import { useFetched } from './use-fetched.ts';
import { useSession } from './use-session.ts';
import { WayIn } from './way-in.tsx';

/** `linked` is what followed the screen's name in a sign-in link. */
export function SignInScreen({ linked }: { readonly linked: string | undefined }): VNode {
  return linked ? <ByLink accountKey={accountKeyIn(linked) ?? linked} /> : <ByHand />;
}

function ByHand(): VNode {
  useSession();
  const isIn = workingKey() !== null;
  useEffect(() => void (isIn && redirect(href('home'))), [isIn]);
  return <CardPage title={t('Sign in [[button]]')}>{!isIn && <WayIn first="key" />}</CardPage>;
}

function ByLink({ accountKey }: { readonly accountKey: string }): VNode {
  const session = useSession();
  useFetched(syncLists);
  const loaded = useLoad(async (): Promise<Account> => {
    const owner = await ownerOf(accountKey);
    if ((signedIn()?.id ?? owner.id) === owner.id) signInAs(owner, accountKey);
    return owner;
  });
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} failure={t('That link did not sign you in')} />;
  if (session === null) return <Waiting loaded={{ status: 'loading' }} />;
  const owner = loaded.value;
  if (session.id !== owner.id) {
    return (
      <CardPage key="other" title={t('Another account is signed in')}>
        <p>
          {rich('This link is for the account of {owner}. To use it here, first sign out of the account of {name}.', {
            owner: <b>{owner.name}</b>,
            name: <b>{session.name}</b>,
          })}
        </p>
        <SignOutQuestion session={session} onDone={() => signInAs(owner, accountKey)} />
        <a href={href('home')}>{t('Stay signed in as {name}', { name: session.name })}</a>
      </CardPage>
    );
  }
  return (
    <CardPage key="own" title={t('You are signed in')}>
      <h2 class="title">
        <bdi>{owner.name}</bdi>
      </h2>
      <p>
        {t(
          "This browser now opens that account's lists and challenges. On a shared computer, sign out when you finish.",
        )}
      </p>
      <a class="button primary" href={href('home')}>
        {t('Go to the home screen')}
      </a>
      <PasswordForm session={session} />
      <a href={href('account', 'sign-out')}>{t('Not you? Sign out')}</a>
    </CardPage>
  );
}
