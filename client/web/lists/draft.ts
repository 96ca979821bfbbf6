// A list that is being edited outlasts a reload, or a look at another screen. Each tab has its own.
import { markDrafts } from '../kept/store.ts';
import type { Chosen } from './chosen.ts';
import type { Content } from './content.ts';
import type { DroppedFile } from './dropped-file.ts';
import type { Table } from './table.ts';

export interface Draft extends Pick<Content, 'name' | 'options'> {
  readonly id: string;
  /** The digest of the kept list that the editing began from. Released pages kept none. */
  readonly from?: string;
  readonly table: Table;
  /** What is typed in the box, and not yet in the table. */
  readonly text: string;
  /** What the person has said of how that text is read. */
  readonly chosen?: Chosen | undefined;
  /** A file that is not yet in the table. */
  readonly file?: DroppedFile | undefined;
}

const PREFIX = 'fairwheel.draft.';

function keyOf(listId: string | undefined): string {
  return PREFIX + (listId ?? 'new');
}

export function savedDraft(listId: string | undefined): Draft | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(listId)) ?? 'null');
  } catch {
    return null;
  }
}

/** Null forgets it. False if it could not be saved. */
export function saveDraft(listId: string | undefined, draft: Draft | null): boolean {
  try {
    if (draft === null) sessionStorage.removeItem(keyOf(listId));
    else sessionStorage.setItem(keyOf(listId), JSON.stringify(draft));
    markDrafts();
    return true;
  } catch {
    return false;
  }
}
