import type { VNode } from 'preact';
import { rich, t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { ownUrl, publicUrl } from '../browser.ts';
import type { ListLabel } from '../kept/lists.ts';
import { Dialog } from '../parts/dialog.tsx';
import { takeLostFocus } from '../parts/focus.ts';
import { Confirm, Copy, Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { keepShareId } from './cache.ts';
import { inTurn, openLine } from './line.ts';
import { sendList } from './sync.ts';

interface Props {
  readonly label: ListLabel;
  /** The editor has changes that are not kept. */
  readonly isChanged: boolean;
  readonly onClose: () => void;
}

/** A list that waits to be sent goes first, since the server may not have it at all. */
async function setShared(id: string, isShared: boolean): Promise<void> {
  const line = openLine();
  if (isShared) await sendList(id);
  await inTurn(id, async () =>
    keepShareId(id, await line.ask((account) => (isShared ? account.share(id) : account.unshare(id).then(() => null)))),
  );
}

export function ShareDialog({ label: { id, shareId, where }, isChanged, onClose }: Props): VNode {
  const task = useTask();
  const link = shareId && (publicUrl() ?? ownUrl()) + href('shared', shareId);
  return (
    <Dialog title={t('Share this list')} onClose={onClose}>
      <p>
        {rich(
          'A colleague who opens the link can copy the list into their own account. <b>Whoever has the link sees the answers</b>, so do not give it to players.',
          { b: (words) => <b>{words}</b> },
        )}
      </p>
      {link ? (
        <>
          <label class="field">
            <span>{t('Link to the list')}</span>
            <input readOnly value={link} ref={takeLostFocus} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
          {publicUrl() === null && <p class="doubt">{t('This server can be reached only from this computer.')}</p>}
          <div class="row" aria-busy={task.busy}>
            <Copy label={t('Copy the link')} done={t('Copied [[a link]]')} text={link} />
            <Confirm label={t('Withdraw the link')} onConfirm={() => task.run(() => setShared(id, false))} />
          </div>
          <p class="aside">
            {t('The link shows your later changes too. Withdrawing it leaves the copies that were made.')}
          </p>
        </>
      ) : (
        <button
          type="button"
          class="primary"
          aria-busy={task.busy}
          ref={takeLostFocus}
          onClick={() => task.run(() => setShared(id, true))}
        >
          {t('Make a link')}
        </button>
      )}
      {(isChanged || where !== 'account') && (
        <p class="doubt">
          {t('The link shows the list as your account has it, without the changes that are only here.')}
        </p>
      )}
      <Failure text={task.failure} />
    </Dialog>
  );
}
