// What is asked of somebody whom the server has refused: for want of a key, or because theirs has stopped.

import type { VNode } from 'preact';
import { rich, t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { type KeyWanted, keepCreateKey, keyWantedBy } from '../backend.ts';
import { KeyForm } from './key-form.tsx';
import { type Session, signedIn } from './session.ts';
import { accountKeyIn, signIn } from './sign-in.ts';

const NOT_THE_KEY = t('That is not the key.');

interface LetInProps {
  readonly wanted: KeyWanted;
  /** Tries again what the server refused, once a create key has been given. A sign-in is told by the session. */
  readonly goOn: () => Promise<unknown>;
}

/** Asks for what a closed server wants. An account's key will do wherever the create key would. */
export function LetIn({ wanted, goOn }: LetInProps): VNode {
  const onKey = async (text: string): Promise<void> => {
    if (accountKeyIn(text) !== null) return signIn(text);
    if (!/^[ -~]+$/.test(text)) throw new Error(NOT_THE_KEY);
    keepCreateKey(text);
    await goOn().catch((error) => Promise.reject(keyWantedBy(error) ? new Error(NOT_THE_KEY) : error));
  };
  const session = signedIn();
  if (session?.stopped) return <SignInAgain session={session} />;
  return wanted === 'create-key' ? (
    <>
      <p>
        {t(
          'This server has a create key. Whoever runs it can give it to you, and this browser will remember it. If you have an account, its key works here too. Players need neither.',
        )}
      </p>
      <KeyForm
        label={t('Create key [[a noun: the key that lets one create games]]')}
        action={t('Go on [[button]]')}
        onKey={onKey}
      />
    </>
  ) : (
    <>
      <p>
        {t(
          'Only people who have been let in can host here. Ask whoever runs this server for a sign-in link, then open it or paste it below. Players do not need one.',
        )}
      </p>
      <SignInForm />
      <p class="aside">
        {rich('If you run it, {command} prints a link.', {
          command: <code translate={false}>fairwheel admin accounts add NAME</code>,
        })}
      </p>
    </>
  );
}

export function whyStopped({ name, stopped }: Session): string {
  return stopped === 'account-disabled'
    ? t('The account of {name} has been disabled. Ask whoever runs this server.', { name })
    : t('The key of {name} has stopped working. It was replaced, or the account was deleted.', { name });
}

export function SignInAgain({ session }: { readonly session: Session }): VNode {
  return (
    <>
      <p>
        {whyStopped(session)} {t('Sign in with the new key, and the changes that wait in this browser will be sent.')}
      </p>
      <SignInForm />
      <p class="aside">
        {rich('Whoever runs this server can give you a new key. To use another account, <a>sign out</a> first.', {
          a: (words) => <a href={href('account', 'sign-out')}>{words}</a>,
        })}
      </p>
    </>
  );
}

export function SignInForm(): VNode {
  return <KeyForm label={t('Key or sign-in link')} action={t('Sign in [[button]]')} onKey={signIn} />;
}
