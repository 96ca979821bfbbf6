// The lists that belong to this browser and to no account, kept as every release has kept them.
import { type BrowserLabel, browserLabels, noteListsChanged } from '../kept/lists.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { withRoomMade } from './cache.ts';
import type { Content } from './content.ts';
import { unplayedLines } from './unplayed-lines.ts';

interface KeptList extends Omit<Content, 'leftOut'> {
  readonly leftOut?: Content['leftOut'];
  /** The first release kept the text that the puzzles were read from, and no `leftOut`. */
  readonly text?: string;
}

/** A list is read at every render, and matching a long text to its puzzles is slow. */
const matched = new Map<string, { readonly text: string; readonly leftOut: Content['leftOut'] }>();

function leftOutOfText(id: string, { text = '', puzzles }: KeptList): Content['leftOut'] {
  const known = matched.get(id);
  const leftOut = known?.text === text ? known.leftOut : unplayedLines(text, puzzles);
  matched.set(id, { text, leftOut });
  return leftOut;
}

export function browserList(id: string): Content | null {
  const kept = recall<KeptList>(`list.${id}`);
  if (kept === null) return null;
  const { name, options, puzzles, leftOut = leftOutOfText(id, kept) } = kept;
  return { name, options: { language: options.language ?? 'en', alphabet: options.alphabet }, puzzles, leftOut };
}

export function browserLabel(id: string): BrowserLabel | undefined {
  return browserLabels().find((label) => label.id === id);
}

export function keepBrowserList(id: string, content: Content): void {
  const { moving } = browserLabel(id) ?? {};
  withRoomMade(id, () => keep(`list.${id}`, content satisfies KeptList));
  const label = { id, name: content.name, size: content.puzzles.length, updatedAt: new Date().toISOString(), moving };
  keepLabels([...browserLabels().filter((other) => other.id !== id), label]);
}

export function amendBrowserLabel(id: string, changes: Partial<BrowserLabel>): void {
  keepLabels(browserLabels().map((label) => (label.id === id ? { ...label, ...changes } : label)));
}

export function forgetBrowserList(id: string): void {
  forget(`list.${id}`);
  forget(`plays.${id}`);
  keepLabels(browserLabels());
}

function keepLabels(labels: readonly BrowserLabel[]): void {
  if (labels.length > 0) keep('lists', labels);
  else forget('lists');
  noteListsChanged();
}
