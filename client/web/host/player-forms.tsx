import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../domain/limits.ts';
import type { PlayerView } from '../../../domain/model/view.ts';
import { t } from '../../../languages/t.ts';
import { money } from '../../words/money.ts';
import { subjectAt } from '../../words/wording.ts';
import { Form, Select } from '../parts/forms.tsx';
import type { RulingProps } from './use-rulings.tsx';

export interface PlayerProps extends RulingProps {
  readonly player: PlayerView;
}

type Change = `${'+' | '-'}${'bank' | 'winnings'}`;

const CHANGES: readonly (readonly [Change, string])[] = [
  ['+bank', t('Add to bank')],
  ['-bank', t('Take from bank')],
  ['+winnings', t('Add to winnings')],
  ['-winnings', t('Take from winnings')],
];

export function Adjust({ handle, game, ruler, player, hasBanks }: PlayerProps & { readonly hasBanks: boolean }): VNode {
  const { seat, ticket } = player;
  const [change, setChange] = useState<Change>(hasBanks ? '+bank' : '+winnings');
  const adjust = (field: (name: string) => string, form: HTMLFormElement): void => {
    const amount = Number(field('amount')) * (change.startsWith('-') ? -1 : 1);
    const account = change.endsWith('bank') ? 'bank' : 'winnings';
    const reason = field('reason');
    const { name, many } = subjectAt(game, seat);
    const by = money(amount, game.rules);
    const words =
      account === 'bank'
        ? t(
            "{many, select, true {Adjust {name}' bank by {amount}: {reason}} other {Adjust {name}'s bank by {amount}: {reason}}}",
            { name, many, amount: by, reason },
          )
        : t(
            "{many, select, true {Adjust {name}' winnings by {amount}: {reason}} other {Adjust {name}'s winnings by {amount}: {reason}}}",
            { name, many, amount: by, reason },
          );
    ruler.once(words, async (idempotencyKey) => {
      await handle.adjust({ seat, amount, reason, account }, { ticket, idempotencyKey });
      // Emptied, so that a second press cannot pay again.
      for (const input of form.querySelectorAll('input')) input.value = '';
    });
  };
  return (
    <Form class="row adjust" onSubmit={adjust}>
      <Select<Change>
        label={t('Money [[label: which account to change]]')}
        value={change}
        onChange={setChange}
        options={CHANGES.filter(([each]) => hasBanks || !each.endsWith('bank'))}
      />
      <label class="field">
        <span>{t('Amount')}</span>
        <input name="amount" type="number" placeholder={money(0, game.rules)} min={1} max={LIMITS.amount} required />
      </label>
      <label class="field">
        <span>{t('Reason')}</span>
        <input name="reason" maxLength={LIMITS.reason} required autocomplete="off" />
      </label>
      <button type="submit">{t('Adjust [[button: change the money of a player]]')}</button>
    </Form>
  );
}

export function Rename({ handle, ruler, player: { seat, ticket } }: PlayerProps): VNode {
  return (
    <Form
      class="row rename"
      onSubmit={(field, form) =>
        ruler.run(() => handle.rename(seat, field('name'), { ticket }).then(() => form.reset()))
      }
    >
      <input
        name="name"
        aria-label={t('New name')}
        placeholder={t('New name')}
        maxLength={LIMITS.name}
        required
        autocomplete="off"
      />
      <button type="submit">{t('Rename [[button]]')}</button>
    </Form>
  );
}
