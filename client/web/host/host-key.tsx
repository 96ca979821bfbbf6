// Carries the host's token to another device by the clipboard, so that it is never on a screen or in an address.

import type { VNode } from 'preact';
import { backend, codeOf } from '../backend.ts';
import { keepGame } from '../kept/games.ts';
import { Copy, Failure, Form } from '../parts/forms.tsx';
import { CardPage } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';

export function CopyHostKey({ token }: { readonly token: string }): VNode {
  return <Copy label="Copy the host key" done="Host key copied" text={token} />;
}

export function AskHostKey({ id, onKey }: { readonly id: string; readonly onKey: () => void }): VNode {
  const task = useTask();
  const accept = (hostToken: string): void =>
    task.run(async () => {
      if (!(await isHostKey(id, hostToken))) throw new Error("That is not this game's host key.");
      keepGame(id, { hostToken });
      onKey();
    });
  return (
    <CardPage title="Host this game">
      <Form class="stack" onSubmit={(field) => accept(field('key'))}>
        <p>
          On the screen that made the game, choose Host, then Copy the host key. Send it to yourself, and paste it here.
        </p>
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

/** Asks for a ruling that cannot apply. That is refused either way, and the refusal says whether the key fits. */
async function isHostKey(id: string, token: string): Promise<boolean> {
  const handle = await backend().open(id, { token });
  try {
    await (handle.game.status === 'lobby' ? handle.resume() : handle.start());
    return true;
  } catch (error) {
    const code = codeOf(error);
    if (code === 'unauthorized' || code === 'forbidden') return false;
    if (code === 'not-allowed-now' || code === 'game-over') return true;
    throw error;
  }
}
