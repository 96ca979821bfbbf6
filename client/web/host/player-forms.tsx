import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../domain/limits.ts';
import { Form, Select } from '../parts/forms.tsx';
import type { RulingProps } from './add-bot.tsx';

interface Props extends Omit<RulingProps, 'game'> {
  readonly seat: number;
  /** Pins the player, so that a turn which passes while the host types does not redirect the form. */
  readonly onFocus: () => void;
}

type Change = `${'+' | '-'}${'bank' | 'winnings'}`;

const CHANGES: readonly (readonly [Change, string])[] = [
  ['+bank', 'Add to bank'],
  ['-bank', 'Take from bank'],
  ['+winnings', 'Add to winnings'],
  ['-winnings', 'Take from winnings'],
];

export function Adjust({ handle, task, seat, hasBanks, onFocus }: Props & { readonly hasBanks: boolean }): VNode {
  const [change, setChange] = useState<Change>(hasBanks ? '+bank' : '+winnings');
  const adjust = (field: (name: string) => string, form: HTMLFormElement): void =>
    task.run(async () => {
      const amount = Number(field('amount')) * (change.startsWith('-') ? -1 : 1);
      await handle.adjust({
        seat,
        amount,
        reason: field('reason'),
        account: change.endsWith('bank') ? 'bank' : 'winnings',
      });
      // Emptied, so that a second press cannot pay again.
      for (const input of form.querySelectorAll('input')) input.value = '';
    });
  return (
    <Form class="row adjust" onSubmit={adjust} onFocusIn={onFocus}>
      <Select<Change>
        label="Money"
        value={change}
        onChange={setChange}
        options={CHANGES.filter(([each]) => hasBanks || !each.endsWith('bank'))}
      />
      <label class="field">
        <span>Amount</span>
        <input name="amount" type="number" min={1} max={LIMITS.amount} required />
      </label>
      <label class="field">
        <span>Reason</span>
        <input name="reason" maxLength={LIMITS.reason} required autocomplete="off" />
      </label>
      <button type="submit">Adjust</button>
    </Form>
  );
}

export function Rename({ handle, task, seat, onFocus }: Props): VNode {
  return (
    <Form
      class="row rename"
      onFocusIn={onFocus}
      onSubmit={(field, form) => task.run(() => handle.rename(seat, field('name')).then(() => form.reset()))}
    >
      <input
        name="name"
        aria-label="New name"
        placeholder="New name"
        maxLength={LIMITS.name}
        required
        autocomplete="off"
      />
      <button type="submit">Rename</button>
    </Form>
  );
}
