// How a member carries on elsewhere, hands this device to somebody else, or leaves it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href, redirect } from '../../address.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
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
  const shownCode = code && (
    <>
      <p class="member-code">{code}</p>
      <Copy label="Copy my code" done="Copied" text={code} />
    </>
  );
  return (
    <div class="row this-device">
      <button type="button" class="quiet" disabled={!code} onClick={() => setAsked('code')}>
        My code
      </button>
      <a class="button quiet" href={href('series', member.seriesId, 'who')}>
        Not me
      </a>
      <button type="button" class="quiet" onClick={() => setAsked('sign-out')}>
        Sign out
      </button>
      {asked === 'code' && (
        <Dialog title="Your code" onClose={close}>
          <p>Type it in the code box on another device to carry on there. Whoever has it can play as you.</p>
          {shownCode}
        </Dialog>
      )}
      {asked === 'sign-out' && (
        <Dialog title="Sign out?" onClose={close}>
          <p>
            This device forgets <bdi>{member.name}</bdi>. Your results stay, and you need your code to come back
            {hasNoSlip && code ? ', so write it down first.' : '.'}
          </p>
          {hasNoSlip && shownCode}
          <button type="button" class="danger" onClick={() => leave(member)}>
            Sign out of this device
          </button>
        </Dialog>
      )}
    </div>
  );
}
