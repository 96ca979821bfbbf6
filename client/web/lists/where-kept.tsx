import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { onListsChange } from '../kept/lists.ts';
import { useHeard } from '../parts/use-heard.ts';
import { labelOf } from './own-lists.ts';
import { whereInWords } from './where.ts';

/** Beside a list that has been chosen for play. It says nothing of one that is safe in the account. */
export function WhereKept({ id }: { readonly id: string }): VNode | null {
  useHeard(onListsChange);
  const label = labelOf(id);
  if (label === undefined || label.where === 'account') return null;
  const isInConflict = label.where === 'conflict';
  return (
    <p class={isInConflict ? 'doubt' : 'aside'} role="status">
      {whereInWords(label)} {isInConflict && <a href={href('list', id)}>{t('Choose which to keep')}</a>}
    </p>
  );
}
