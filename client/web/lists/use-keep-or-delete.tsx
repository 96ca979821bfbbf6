// Keeps or deletes the list that is being edited, and asks wherever that would undo a change made elsewhere.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { onListsChange } from '../kept/lists.ts';
import { useHeard } from '../parts/use-heard.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { type Content, digestOf } from './content.ts';
import {
  type Choice,
  type Conflict,
  conflictOf,
  keepApart,
  keepList,
  labelOf,
  playedOf,
  settleConflict,
} from './own-lists.ts';
import { useSendAndLeave } from './use-send-and-leave.tsx';

interface KeepOrDelete {
  readonly dialog: VNode | null;
  readonly busy: boolean;
  /** The list was edited again while it was being sent. */
  readonly isOvertaken: boolean;
  /** Null deletes the list. `from` is the digest of what the editing began with. */
  commit(content: Content | null, from: string | undefined): void;
  /** For a list that has not been changed. */
  finish(): void;
}

/** `onKept` is told when the editor's draft is no longer the only place that holds the work. */
export function useKeepOrDelete(id: string, isChanged: boolean, onKept: (keptId: string) => void): KeepOrDelete {
  useHeard(onListsChange);
  const sending = useSendAndLeave(isChanged);
  /** With what this browser has come to hold. The work is still only in the draft. */
  const [unkept, setUnkept] = useState<Conflict | null>(null);
  /** The digest of the other version, in the question that was last closed. */
  const [putOff, setPutOff] = useState<string | null>(null);

  const finish = (keptId: string): void => {
    setUnkept(null);
    setPutOff(null);
    onKept(keptId);
    sending.finish(keptId);
  };
  const commit: KeepOrDelete['commit'] = (content, from) => {
    const conflict = keepList(id, content, from);
    if (conflict) setUnkept(conflict);
    else finish(id);
  };
  const settleUnkept = ({ mine, theirs }: Conflict, choice: Choice): void => {
    if (choice === 'mine' && theirs) commit(mine, digestOf(theirs));
    else finish(choice !== 'theirs' && mine ? keepApart(mine, playedOf(id), choice === 'both') : id);
  };

  // An answer would end the editing, so work that is not yet kept holds the question back.
  const isToAsk = !isChanged && !sending.busy;
  const found = isToAsk && labelOf(id)?.where === 'conflict' ? conflictOf(id) : null;
  const kept = found && digestOf(found.theirs) !== putOff ? found : null;
  const question = unkept ? (
    <ConflictDialog
      key="unkept"
      conflict={unkept}
      onChoose={(choice) => settleUnkept(unkept, choice)}
      onClose={() => setUnkept(null)}
    />
  ) : (
    kept && (
      <ConflictDialog
        key="kept"
        conflict={kept}
        onChoose={(choice) => finish(settleConflict(id, choice))}
        onClose={() => setPutOff(digestOf(kept.theirs))}
      />
    )
  );
  return {
    dialog: sending.dialog ?? question,
    busy: sending.busy,
    isOvertaken: sending.isOvertaken,
    commit,
    finish: () => finish(id),
  };
}
