import type { ComponentChildren, VNode } from 'preact';
import { Failure, Form } from './forms.tsx';
import { CardPage } from './page.tsx';
import { useTask } from './use-task.ts';

interface Props {
  readonly of: 'game' | 'challenge' | 'series';
  /** Where the key is found. */
  readonly where: string;
  /** Takes the controls, or resolves to false if the key does not fit. */
  readonly tryKey: (key: string) => Promise<boolean>;
  /** Another way in, offered first. */
  readonly children?: ComponentChildren;
}

export function HostKeyForm({ of, where, tryKey, children }: Props): VNode {
  const task = useTask();
  const accept = (key: string): void =>
    task.run(async () => {
      if (!(await tryKey(key))) throw new Error(`That is not this ${of}'${of === 'series' ? '' : 's'} host key.`);
    });
  return (
    <CardPage title={`Host this ${of}`}>
      {children}
      <Form class="stack" onSubmit={(field) => accept(field('key'))}>
        <p>{where} Send it to yourself, and paste it here.</p>
        <label class="field">
          <span>Host key</span>
          <input name="key" type="password" required autocomplete="off" />
        </label>
        <Failure text={task.failure} />
        <button type="submit" class="primary">
          Take the controls
        </button>
      </Form>
    </CardPage>
  );
}
