import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { Later } from '../parts/later.tsx';
import type { TypedRules } from './rule-fields.ts';
import type { RuleGridProps } from './rule-grid.tsx';

export function changesIn(typed: TypedRules): number {
  return Object.values(typed).filter((text) => text.trim() !== '').length;
}

export function MoreOptions(props: RuleGridProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const changed = changesIn(props.typed);
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{changed > 0 ? t('More options ({changed} changed)', { changed }) : t('More options')}</summary>
      {(isOpen || changed > 0) && <Later isPart>{({ RuleGrid }) => <RuleGrid {...props} />}</Later>}
      {changed > 0 && (
        <button type="button" onClick={() => props.onChange({})}>
          {t('Back to the usual rules')}
        </button>
      )}
    </details>
  );
}
