// How each shelf was left, so that Back finds it the same. It is in memory, so no other tab or later visitor sees it.
import { onSessionChange, signedIn } from '../account/session.ts';

export type Noun = 'lists' | 'challenges' | 'series';

export interface View {
  readonly search: string;
  readonly isOpen: boolean;
}

const views = new Map<Noun, View>();
onSessionChange(() => signedIn() === null && views.clear());

export function viewOf(noun: Noun): View {
  return views.get(noun) ?? { search: '', isOpen: false };
}

export function keepView(noun: Noun, view: View): void {
  views.set(noun, view);
}
