import type { VNode } from 'preact';
import { CHALLENGE_LIMITS } from '../../../domain/limits.ts';
import { t } from '../../../languages/t.ts';
import { Form } from '../parts/forms.tsx';

interface Props {
  readonly isBusy: boolean;
  readonly onRename: (name: string) => void;
}

/** For a challenge's entrant, or a series' member. */
export function RenameForm({ isBusy, onRename }: Props): VNode {
  return (
    <Form class="row" onSubmit={(field) => onRename(field('name'))}>
      <label class="field">
        <span>{t('New name')}</span>
        <input name="name" required maxLength={CHALLENGE_LIMITS.name} autocomplete="off" />
      </label>
      <button type="submit" aria-busy={isBusy}>
        {t('Rename [[button]]')}
      </button>
    </Form>
  );
}
