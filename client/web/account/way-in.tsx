// What is asked of somebody who needs an account or a key, in a dialog or on a screen of its own.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNT_LIMITS } from '../../../functions/api/limits.ts';
import { href } from '../address.ts';
import { keepCreateKey, keyWantedBy } from '../backend.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { KeyForm, takeFocus } from './key-form.tsx';
import { type Session, signedIn } from './session.ts';
import { accountKeyIn, makeAccount, signIn } from './sign-in.ts';

type Wanted = NonNullable<ReturnType<typeof keyWantedBy>>;

const KEY_LABEL = 'Key or sign-in link';

/** Ends with somebody signed in, which the session tells. */
export function WayIn({ first }: { readonly first: 'name' | 'key' }): VNode {
  const [asking, setAsking] = useState(first);
  const [refused, setRefused] = useState<{ readonly name: string; readonly wanted: Wanted } | null>(null);
  const session = signedIn();
  if (session?.stopped) return <SignInAgain session={session} onKey={signIn} />;
  if (refused) return <LetIn wanted={refused.wanted} goOn={async () => signedIn() ?? makeAccount(refused.name)} />;
  const make = (name: string): Promise<void> =>
    makeAccount(name).catch((error) => {
      const wanted = keyWantedBy(error);
      if (wanted === null) throw error;
      setRefused({ name, wanted });
    });
  return asking === 'name' ? (
    <>
      <NameForm onName={make} />
      <button key="key" type="button" onClick={() => setAsking('key')}>
        I have an account
      </button>
    </>
  ) : (
    <>
      <p>Paste the key or the link that you saved, or let your password manager fill it in.</p>
      <KeyForm label={KEY_LABEL} action="Sign in" onKey={signIn} />
      <p class="aside">
        Lost it? A device that is still signed in has it, under your name. Or whoever runs this server can give you a
        new one.
      </p>
      <button key="name" type="button" onClick={() => setAsking('name')}>
        I have no account yet
      </button>
    </>
  );
}

function NameForm({ onName }: { readonly onName: (name: string) => Promise<void> }): VNode {
  const task = useTask();
  return (
    <Form class="stack" onSubmit={(field) => task.run(() => onName(field('name')))}>
      <p>An account keeps your lists and challenges safe, and opens them on any device. It needs only a name.</p>
      <label class="field">
        <span>Your name</span>
        <input name="name" class="large" required maxLength={ACCOUNT_LIMITS.name} autocomplete="name" ref={takeFocus} />
      </label>
      <Failure text={task.failure} />
      <button type="submit" class="primary" aria-busy={task.busy}>
        Make my account
      </button>
    </Form>
  );
}

interface LetInProps {
  readonly wanted: Wanted;
  /** Tries again what the server refused, once a key has been given. */
  readonly goOn: () => Promise<unknown>;
}

/** Asks for what a closed server wants. An account's key will do wherever the create key would. */
export function LetIn({ wanted, goOn }: LetInProps): VNode {
  const onKey = async (text: string): Promise<void> => {
    if (wanted === 'create-key' && accountKeyIn(text) === null) {
      if (!/^[ -~]+$/.test(text)) throw new Error(NOT_THE_KEY);
      keepCreateKey(text);
    } else await signIn(text);
    await goOn().catch((error) => Promise.reject(keyWantedBy(error) ? new Error(NOT_THE_KEY) : error));
  };
  const session = signedIn();
  if (session?.stopped) return <SignInAgain session={session} onKey={onKey} />;
  return wanted === 'create-key' ? (
    <>
      <p>
        This server has a create key. Whoever runs it can give it to you, and this browser will remember it. If you have
        an account, its key works here too. Players need neither.
      </p>
      <KeyForm label="Create key" action="Go on" onKey={onKey} />
    </>
  ) : (
    <>
      <p>
        Only people who have been let in can host here. Ask whoever runs this server for a sign-in link, then open it or
        paste it below. Players do not need one.
      </p>
      <KeyForm label={KEY_LABEL} action="Sign in" onKey={onKey} />
      <p class="aside">
        If you run it, <code>fairwheel admin accounts add NAME</code> prints a link.
      </p>
    </>
  );
}

const NOT_THE_KEY = 'That is not the key.';

export function whyStopped({ name, stopped }: Session): string {
  return stopped === 'account-disabled'
    ? `The account of ${name} has been disabled. Ask whoever runs this server.`
    : `The key of ${name} has stopped working. It was replaced, or the account was deleted.`;
}

function SignInAgain(props: { readonly session: Session; readonly onKey: (text: string) => Promise<void> }): VNode {
  return (
    <>
      <p>
        {whyStopped(props.session)} Sign in with the new key, and the changes that wait in this browser will be sent.
      </p>
      <KeyForm label={KEY_LABEL} action="Sign in" onKey={props.onKey} />
      <p class="aside">
        Whoever runs this server can give you a new key. To use another account,{' '}
        <a href={href('account', 'sign-out')}>sign out</a> first.
      </p>
    </>
  );
}
