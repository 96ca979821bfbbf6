import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { useAccountFirst } from '../account/use-account-first.tsx';
import { isBrowserList, onListsChange } from '../kept/lists.ts';
import { Failure } from '../parts/forms.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { useTask } from '../parts/use-task.ts';
import type { Content } from './content.ts';
import { DownloadList } from './download-list.tsx';
import { labelOf } from './own-lists.ts';
import { ShareDialog } from './share-dialog.tsx';
import { offerToAccount, sendList } from './sync.ts';
import { whereInWords } from './where.ts';

interface Props {
  readonly id: string;
  /** What the editor shows, kept or not. */
  readonly content: Content;
  readonly isChanged: boolean;
}

/** Where a list is kept, and the ways to take it elsewhere. */
export function ListTools({ id, content, isChanged }: Props): VNode {
  useHeard(onListsChange);
  const account = useAccountFirst();
  const task = useTask();
  const [isSharing, setSharing] = useState(false);
  const label = labelOf(id);
  const moveToAccount = (): void =>
    task.run(async () => {
      if (!(await account.ensure())) return;
      offerToAccount(id);
      await sendList(id);
    });
  return (
    <div class="stack">
      {label && (
        <p class={label.where === 'account' || label.where === 'unsent' ? 'aside' : 'doubt'} role="status">
          {whereInWords(label)} {label.shareId && t('It is shared by a link.')}
        </p>
      )}
      <div class="row">
        {label?.where === 'browser' && (
          <button type="button" class="quiet" aria-busy={task.busy} onClick={moveToAccount}>
            {t('Move it to my account')}
          </button>
        )}
        {label && !isBrowserList(id) && (
          <button type="button" class="quiet" onClick={() => setSharing(true)}>
            {t('Share [[button: a list]]')}
          </button>
        )}
        {content.puzzles.length > 0 && <DownloadList content={content} />}
      </div>
      <Failure text={label?.where === 'account' ? null : task.failure} />
      {account.dialog}
      {isSharing && label && <ShareDialog label={label} isChanged={isChanged} onClose={() => setSharing(false)} />}
    </div>
  );
}
