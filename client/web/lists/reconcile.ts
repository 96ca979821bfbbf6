// This browser's copy of one of an account's lists, and what to do about it. All of it is pure.
//
// A version rises when a list is only played, so versions say nothing of who edited what. An edit names the content
// that it was made from instead, and is in conflict exactly while the account holds any other.
import type { List } from '../../../functions/api/account-replies.ts';
import type { NewList } from '../../sdk/account.ts';
import type { Plays, Where } from '../kept/lists.ts';
import { bodyOf, type Content, contentOf, digestOf, NOTHING, roomIn } from './content.ts';
import { hasChanges } from './differences.ts';
import { allPlayed, indexesOf } from './played.ts';

export interface Edit {
  /** Null deletes the list. */
  readonly content: Content | null;
  /** The digest of what it may replace. */
  readonly from: string;
  /** The digests of what has been sent since, any of which may have arrived with no reply. */
  readonly sent: readonly string[];
  readonly at: string;
  /** What the server said, if it refused it. */
  readonly refusal?: string | undefined;
}

export interface Copy {
  /** What the account was last seen to hold. Null if it has no such list, and absent if that is not known. */
  readonly stored?: List | null | undefined;
  readonly edit?: Edit | undefined;
}

export type Step =
  | { readonly kind: 'fetch' }
  | { readonly kind: 'delete'; readonly expectedVersion: number }
  | { readonly kind: 'put'; readonly expectedVersion: number; readonly body: NewList; readonly isEdit: boolean };

export function storedContent({ stored }: Copy): Content | null {
  return stored ? contentOf(stored) : null;
}

/** What is shown and played here. A deletion that is in conflict leaves the account's list in view. */
export function shownContent(copy: Copy): Content | null {
  return copy.edit && !isInConflict(copy) ? copy.edit.content : (copy.edit?.content ?? storedContent(copy));
}

export function isInConflict(copy: Copy): boolean {
  return copy.edit !== undefined && copy.stored !== undefined && copy.edit.from !== digestOf(storedContent(copy));
}

export function whereIs(copy: Copy): Where {
  const { edit } = copy;
  if (edit === undefined) return 'account';
  if (isInConflict(copy)) return 'conflict';
  if (edit.content && roomIn(edit.content) < 0) return 'too-large';
  return edit.refusal === undefined ? 'unsent' : 'browser';
}

/** An edit on top of one that is unsent takes its place. `from` is the digest of what the editor began with. */
export function edited(copy: Copy, content: Content | null, from: string, at: string): Copy {
  const { edit = { from, sent: [] } } = copy;
  const stored = copy.stored === undefined && edit.from === NOTHING ? null : copy.stored;
  return { stored, edit: { content, from: edit.from, sent: edit.sent, at } };
}

/** Its owner has seen what the account holds, and wants the edit in its place. */
export function overruling(copy: Copy): Copy {
  return { ...copy, edit: copy.edit && { ...copy.edit, from: digestOf(storedContent(copy)), sent: [] } };
}

export function sending(copy: Copy): Copy {
  const { edit } = copy;
  return { ...copy, edit: edit && { ...edit, sent: [...new Set([...edit.sent, digestOf(edit.content)])] } };
}

/** Takes in what the account holds now, whoever put it there. */
export function learning(copy: Copy, theirs: List | null): Copy {
  const { edit } = copy;
  const learnt = { stored: theirs };
  const digest = digestOf(storedContent(learnt));
  if (edit === undefined || digest === digestOf(edit.content) || wasBuiltOn(copy, storedContent(learnt))) return learnt;
  const arrived = edit.sent.indexOf(digest);
  return { ...learnt, edit: arrived === -1 ? edit : { ...edit, from: digest, sent: edit.sent.slice(arrived + 1) } };
}

/** The edit arrived with no reply, and was then taken further on another device. */
function wasBuiltOn(copy: Copy, theirs: Content | null): boolean {
  const { content = null, sent = [] } = copy.edit ?? {};
  if (!content || !theirs || copy.stored === undefined || isInConflict(copy)) return false;
  return sent.join() === digestOf(content) && hasChanges(theirs, { from: storedContent(copy), to: content });
}

/** Null when there is nothing to send. What has been played goes even while an edit cannot. */
export function nextStep(copy: Copy, plays: Plays): Step | null {
  const { stored, edit } = copy;
  if (stored === undefined) return { kind: 'fetch' };
  const expectedVersion = stored?.version ?? 0;
  const isEdit = whereIs(copy) === 'unsent';
  const content = edit && isEdit ? edit.content : storedContent(copy);
  // A new list that is deleted before its reply comes may be in the account all the same.
  if (content === null) return isEdit ? (stored ? { kind: 'delete', expectedVersion } : { kind: 'fetch' }) : null;
  if (!isEdit && plays.answers.length === 0 && !plays.forgotten) return null;
  const played = indexesOf(allPlayed(stored, plays), content);
  if (!isEdit && played.join() === stored?.played.join()) return null;
  return { kind: 'put', expectedVersion, body: { ...bodyOf(content), played }, isEdit };
}
