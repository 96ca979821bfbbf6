import type { VNode } from 'preact';
import { LIMITS } from '../../../domain/limits.ts';
import { t } from '../../../languages/t.ts';
import { recall } from '../kept/store.ts';

/** It offers the name that this browser last gave. With `another`, that is its label, and it starts empty. */
export function NameField({
  another,
  most = LIMITS.name,
}: {
  readonly another: string | false;
  readonly most?: number;
}): VNode {
  return (
    <label class="field">
      <span>{another || t('Your name')}</span>
      <input
        name="name"
        class="large"
        required
        maxLength={most}
        autocomplete="nickname"
        defaultValue={another ? '' : (recall<string>('name') ?? '')}
      />
    </label>
  );
}
