import type { VNode } from 'preact';
import { usePreview } from '../lists/dealing.tsx';
import { NoBots } from './bots-note.tsx';

export function BotsAndList({ listId }: { readonly listId: string }): VNode | null {
  const list = usePreview(listId);
  return list && list.writing.language !== 'en' ? <NoBots /> : null;
}
