import { type ListLabel, listLabels, onListsChange } from '../kept/lists.ts';
import { useHeard } from '../parts/use-heard.ts';

/** The last changed first. A label with no time was kept by a released page, which put the newest last. */
export function useLists(): ListLabel[] {
  useHeard(onListsChange);
  return listLabels()
    .toReversed()
    .sort((one, other) => (other.updatedAt ?? '').localeCompare(one.updatedAt ?? ''));
}
