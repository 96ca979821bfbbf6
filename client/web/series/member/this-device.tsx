// How a member carries on elsewhere, hands this device to somebody else, or leaves it.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rich, t } from '../../../../languages/t.ts';
import { shownName } from '../../../words/entries.ts';
import { href, redirect } from '../../address.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { isLent } from '../../kept/store.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Copy } from '../../parts/forms.tsx';
import { signOut } from './memberships.ts';

export function leave(member: KeptMembership): void {
  redirect(href('series', member.seriesId, 'who'));
  signOut(member);
}

interface Props {
  readonly member: KeptMembership;
  /** Undefined until the server has answered. Signing out needs no connection. */
  readonly code: string | undefined;
  /** They joined by name, so no slip has their code. */
  readonly hasNoSlip: boolean;
}

export function ThisDevice({ member, code, hasNoSlip }: Props): VNode {
  const [asked, setAsked] = useState<'code' | 'sign-out' | null>(null);
  const close = (): void => setAsked(null);
  const name = <bdi>{shownName(member.name)}</bdi>;
  const shownCode = code && (
    <>
      <p class="member-code">{code}</p>
      <Copy label={t('Copy my code')} done={t('Copied [[said by a button once it has copied]]')} text={code} />
    </>
  );
  return (
    <div class="row this-device">
      <button type="button" class="quiet" disabled={!code} onClick={() => setAsked('code')}>
        {t('My code')}
      </button>
      {!isLent() && (
        <>
          <a class="button quiet" href={href('series', member.seriesId, 'who')}>
            {t('Not me [[button: somebody else is using this device]]')}
          </a>
          <button type="button" class="quiet" onClick={() => setAsked('sign-out')}>
            {t('Sign out [[button]]')}
          </button>
        </>
      )}
      {asked === 'code' && (
        <Dialog title={t('Your code')} onClose={close}>
          <p>{t('Type it in the code box on another device to carry on there. Whoever has it can play as you.')}</p>
          {shownCode}
        </Dialog>
      )}
      {asked === 'sign-out' && (
        <Dialog title={t('Sign out?')} onClose={close}>
          <p>
            {hasNoSlip && code
              ? rich(
                  'This device forgets {name}. Your results stay, and you need your code to come back, so write it down first.',
                  { name },
                )
              : rich('This device forgets {name}. Your results stay, and you need your code to come back.', { name })}
          </p>
          {hasNoSlip && shownCode}
          <button type="button" class="danger" onClick={() => leave(member)}>
            {t('Sign out of this device')}
          </button>
        </Dialog>
      )}
    </div>
  );
}
