// What is asked of somebody who needs an account, in a dialog or on a screen of its own.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNT_LIMITS } from '../../../functions/api/limits.ts';
import { t } from '../../../languages/t.ts';
import { type KeyWanted, keyWantedBy } from '../backend.ts';
import { takeFocus } from '../parts/focus.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { LetIn, SignInAgain, SignInForm } from './let-in.tsx';
import { makeAccount } from './make-account.ts';
import { signedIn } from './session.ts';

/** Ends with somebody signed in, which the session tells. */
export function WayIn({ first }: { readonly first: 'name' | 'key' }): VNode {
  const [asking, setAsking] = useState(first);
  const [refused, setRefused] = useState<{ readonly name: string; readonly wanted: KeyWanted } | null>(null);
  const session = signedIn();
  if (session?.stopped) return <SignInAgain session={session} />;
  if (refused) return <LetIn wanted={refused.wanted} goOn={() => makeAccount(refused.name)} />;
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
        {t('I have an account')}
      </button>
    </>
  ) : (
    <>
      <p>{t('Paste the key or the link that you saved, or let your password manager fill it in.')}</p>
      <SignInForm />
      <p class="aside">
        {t(
          'Lost it? A device that is still signed in has it, under your name. Or whoever runs this server can give you a new one.',
        )}
      </p>
      <button key="name" type="button" onClick={() => setAsking('name')}>
        {t('I have no account yet')}
      </button>
    </>
  );
}

function NameForm({ onName }: { readonly onName: (name: string) => Promise<void> }): VNode {
  const task = useTask();
  return (
    <Form class="stack" onSubmit={(field) => task.run(() => onName(field('name')))}>
      <p>{t('An account keeps your lists and challenges safe, and opens them on any device. It needs only a name.')}</p>
      <label class="field">
        <span>{t('Your name')}</span>
        <input name="name" class="large" required maxLength={ACCOUNT_LIMITS.name} autocomplete="name" ref={takeFocus} />
      </label>
      <Failure text={task.failure} />
      <button type="submit" class="primary" aria-busy={task.busy}>
        {t('Make my account')}
      </button>
    </Form>
  );
}
