import type { VNode } from 'preact';
import { MEMBER_CODE_LENGTH } from '../../../domain/series/tokens.ts';
import { t } from '../../../languages/t.ts';
import { go, href } from '../address.ts';
import { offerMemberSecret } from '../kept/memberships.ts';
import { Form } from '../parts/forms.tsx';

export function isMemberCode(typed: string): boolean {
  return typed.replace(/[\s-]/g, '').length === MEMBER_CODE_LENGTH;
}

/** A pasted link leads where it points on this server, with an invitation's token if it has one. */
function addressOf(typed: string): string {
  if (isMemberCode(typed)) return offerMemberSecret(typed);
  return (
    /#\/(challenge|series|join|play)\/\w[\w/]*(\?token=[\w.-]*[\w-])?/.exec(typed)?.[0] ??
    href('join', typed.replace(/\s/g, ''))
  );
}

export function CodeForm({
  label,
  action = t('Join [[button]]'),
}: {
  readonly label: string;
  readonly action?: string;
}): VNode {
  return (
    <Form class="row join" onSubmit={(field) => go(addressOf(field('code')))}>
      <label class="field">
        <span>{label}</span>
        <input name="code" class="large" required autocomplete="off" autocapitalize="characters" spellcheck={false} />
      </label>
      <button type="submit">{action}</button>
    </Form>
  );
}
