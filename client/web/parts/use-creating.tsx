import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeOf, keepCreateKey } from '../backend.ts';
import { Dialog } from './dialog.tsx';
import { Failure, Form } from './forms.tsx';
import { type Task, useTask } from './use-task.ts';

type Work = () => Promise<unknown>;

/** A task that creates a game. Where the server wants its create key, `dialog` asks for it and the task goes on. */
export function useCreating(): Task & { readonly dialog: VNode | null } {
  const task = useTask();
  const [asking, setAsking] = useState<{ readonly work: Work; readonly wasRefused: boolean } | null>(null);

  const attempt = (work: Work, withNewKey: boolean): void =>
    task.run(() =>
      work().catch((error) => {
        const needsKey = codeOf(error) === 'unauthorized';
        setAsking(needsKey ? { work, wasRefused: withNewKey } : null);
        if (!needsKey) throw error;
      }),
    );

  const dialog = asking && (
    <Dialog title="This server has a create key" onClose={() => setAsking(null)}>
      <Form
        class="stack"
        onSubmit={(field) => {
          keepCreateKey(field('key'));
          attempt(asking.work, true);
        }}
      >
        <p>Whoever runs the server can give it to you. This browser will remember it. Players do not need it.</p>
        <label class="field">
          <span>Create key</span>
          <input name="key" type="password" required autocomplete="off" />
        </label>
        <Failure text={asking.wasRefused && !task.busy ? 'That is not the key.' : null} />
        <button type="submit" class="primary">
          Go on
        </button>
      </Form>
    </Dialog>
  );
  return { ...task, run: (work) => attempt(work, false), dialog };
}
