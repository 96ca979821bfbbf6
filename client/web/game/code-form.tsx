import type { VNode } from 'preact';
import { go, href } from '../address.ts';
import { Form } from '../parts/forms.tsx';

/** A pasted link leads where it points on this server, with an invitation's token if it has one. */
function addressOf(typed: string): string {
  return (
    /#\/(challenge|join|play)\/\w[\w/]*(\?token=[\w.-]*[\w-])?/.exec(typed)?.[0] ??
    href('join', typed.replace(/\s/g, ''))
  );
}

export function CodeForm({ label }: { readonly label: string }): VNode {
  return (
    <Form class="row join" onSubmit={(field) => go(addressOf(field('code')))}>
      <label class="field">
        <span>{label}</span>
        <input name="code" class="large" required autocomplete="off" autocapitalize="characters" spellcheck={false} />
      </label>
      <button type="submit">Join</button>
    </Form>
  );
}
