// The list that the editor holds, saved for this tab as it changes.

import { useEffect, useState } from 'preact/hooks';
import { href } from '../address.ts';
import { digestOf } from './content.ts';
import { type Draft, saveDraft, savedDraft } from './draft.ts';
import { heldList, newListId } from './own-lists.ts';
import { EMPTY, tableOf } from './table.ts';
import { USUAL_LANGUAGE } from './usual-language.ts';

export interface Editing {
  readonly draft: Draft;
  /** The editor's own address. */
  readonly address: string;
  /** It differs from the list that is kept. */
  readonly isChanged: boolean;
  /** All of it would outlast a reload. */
  readonly isSaved: boolean;
  change(changes: Partial<Draft>): void;
  discard(): void;
  /** Goes on from the list that has just been kept, unless that was a deletion. */
  restartFrom(keptId: string): void;
}

function draftOf(id: string | undefined): Draft {
  const kept = id === undefined ? null : heldList(id);
  const { language = USUAL_LANGUAGE, alphabet } = kept?.options ?? {};
  return {
    id: id ?? newListId(),
    from: digestOf(kept),
    name: kept?.name ?? '',
    options: { language, alphabet },
    table: kept ? tableOf(kept) : EMPTY,
    text: '',
  };
}

/** With no id, a new list. */
export function useDraft(openedId: string | undefined): Editing {
  const [id, setId] = useState(openedId);
  const [draft, setDraft] = useState(() => savedDraft(id) ?? draftOf(id));
  const [isChanged, setChanged] = useState(() => savedDraft(id) !== null);
  const [isSaved, setSaved] = useState(true);
  useEffect(() => {
    const fits = !isChanged || saveDraft(id, draft);
    // A file that is too large is still on the disk, and must not cost the rest of the work.
    if (!fits && draft.file) saveDraft(id, { ...draft, file: undefined });
    setSaved(fits);
  }, [isChanged, id, draft]);

  const discard = (): void => {
    saveDraft(id, null);
    setChanged(false);
  };
  return {
    draft,
    address: id === undefined ? href('list') : href('list', id),
    isChanged,
    isSaved,
    change: (changes) => {
      setDraft((was) => ({ ...was, ...changes }));
      setChanged(true);
    },
    discard,
    restartFrom: (keptId) => {
      discard();
      if (heldList(keptId) === null) return;
      setDraft(draftOf(keptId));
      setId(keptId);
      // A reload during what follows opens the list that was kept.
      history.replaceState(history.state, '', href('list', keptId));
    },
  };
}
