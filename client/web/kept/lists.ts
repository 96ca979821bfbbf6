// A host's puzzle lists. They stay in this browser: a game is sent only the puzzles that it needs.
import type { ListOptions } from '../../../puzzles/reader/options.ts';
import type { Puzzle } from '../../sdk/index.ts';
import { forget, keep, recall } from './store.ts';

interface ListLabel {
  readonly id: string;
  readonly name: string;
  readonly size: number;
}

interface KeptList {
  readonly name: string;
  readonly text: string;
  readonly options: ListOptions;
  readonly puzzles: readonly Puzzle[];
}

export function listLabels(): ListLabel[] {
  return recall<ListLabel[]>('lists') ?? [];
}

export function keptList(id: string): KeptList | null {
  return recall<KeptList>(`list.${id}`);
}

/** Whether the list will outlive this tab. */
export function keepList(id: string, list: KeptList): boolean {
  const isSaved = keep(`list.${id}`, list);
  keep('lists', [...otherLabels(id), { id, name: list.name, size: list.puzzles.length }]);
  return isSaved;
}

export function forgetList(id: string): void {
  forget(`list.${id}`);
  keep('lists', otherLabels(id));
}

function otherLabels(id: string): ListLabel[] {
  return listLabels().filter((label) => label.id !== id);
}
