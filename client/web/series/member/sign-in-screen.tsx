import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { memberOfToken } from '../../../../domain/series/tokens.ts';
import { t } from '../../../../languages/t.ts';
import { redirect } from '../../address.ts';
import { CodeForm, isMemberCode } from '../../game/code-form.tsx';
import { forgetMemberSecret, type KeptMembership, offeredMemberSecret } from '../../kept/memberships.ts';
import { CardPage, Waiting } from '../../parts/page.tsx';
import { useLoad } from '../../parts/use-load.ts';
import { addressOf } from './memberships.ts';
import { signIn, whyRefused } from './sign-in.ts';

/** The member, or why there is none. The secret outlasts a failure that may pass, and so a reload. */
async function tryOffered(): Promise<KeptMembership | string> {
  const secret = offeredMemberSecret();
  if (secret === null) return t('Type your code to sign in.');
  const outcome =
    memberOfToken(secret) || isMemberCode(secret)
      ? await signIn(secret).catch((error) => whyRefused(error) ?? Promise.reject(error))
      : t('This link is not whole. Open it again, or type your code.');
  if (offeredMemberSecret() === secret) forgetMemberSecret();
  return outcome;
}

/** Where a member's link or code leads. */
export function MemberSignIn(): VNode {
  const loaded = useLoad(tryOffered);
  const outcome = loaded.status === 'ready' ? loaded.value : undefined;
  useEffect(() => void (typeof outcome === 'object' && redirect(addressOf(outcome))), [outcome]);
  if (typeof outcome !== 'string')
    return <Waiting loaded={loaded.status === 'ready' ? { status: 'loading' } : loaded} />;
  return (
    <CardPage title={t('Not signed in')}>
      <p role="alert">{outcome}</p>
      <CodeForm label={t('Your code')} action={t('Sign in [[button]]')} />
    </CardPage>
  );
}
