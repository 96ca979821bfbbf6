import type { VNode } from 'preact';
import { takeFocus } from '../parts/focus.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';

interface Props {
  readonly label: string;
  readonly action: string;
  readonly onKey: (text: string) => Promise<unknown>;
}

/** Takes a key or a sign-in link, pasted or filled in by a password manager. */
export function KeyForm({ label, action, onKey }: Props): VNode {
  const task = useTask();
  return (
    <Form class="stack" onSubmit={(field) => task.run(() => onKey(field('key')))}>
      <input name="username" autocomplete="username" hidden />
      <label class="field">
        <span>{label}</span>
        <input name="key" type="password" required autocomplete="current-password" ref={takeFocus} />
      </label>
      <Failure text={task.failure} />
      <button type="submit" class="primary" aria-busy={task.busy}>
        {action}
      </button>
    </Form>
  );
}
