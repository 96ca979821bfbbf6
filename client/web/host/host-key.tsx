// Carries the host's token to another device by the clipboard, so that it is never on a screen or in an address.

import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { backend, codeOf } from '../backend.ts';
import { keepGame } from '../kept/games.ts';
import { Copy } from '../parts/forms.tsx';
import { HostKeyForm } from '../parts/host-key-form.tsx';

export function CopyHostKey({ token }: { readonly token: string }): VNode {
  return <Copy label={t('Copy the host key')} done={t('Host key copied')} text={token} />;
}

export function AskHostKey({ id, onKey }: { readonly id: string; readonly onKey: () => void }): VNode {
  const tryKey = async (hostToken: string): Promise<boolean> => {
    if (!(await isHostKey(id, hostToken))) return false;
    keepGame(id, { hostToken });
    onKey();
    return true;
  };
  return (
    <HostKeyForm
      of="game"
      where={t('On the screen that made the game, choose Host, then Copy the host key.')}
      tryKey={tryKey}
    />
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
