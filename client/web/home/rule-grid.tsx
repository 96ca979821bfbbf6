import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ModeName } from '../../../domain/model/names.ts';
import type { Rules, Wedge } from '../../../domain/model/rules.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { LOCALE } from '../../../languages/locale.ts';
import { t } from '../../../languages/t.ts';
import { RULE_WORDS } from '../../words/rules.ts';
import { wedgeName } from '../../words/wording.ts';
import { Check } from '../parts/forms.tsx';
import { chosenCurrency } from './currency.ts';
import { CurrencyField } from './currency-field.tsx';
import { pacing } from './pacing.ts';
import { faultsIn, type RuleFault, reasonsOf } from './rule-faults.ts';
import { readItem, rulesIn, type TypedRules } from './rule-fields.ts';

export interface RuleGridProps {
  readonly mode: ModeName;
  readonly typed: TypedRules;
  /** What stopped the last start, until a rule is changed. */
  readonly stoppedBy: readonly RuleFault[] | null;
  readonly onChange: (typed: TypedRules) => void;
}

export function RuleGrid({ mode, typed, stoppedBy, onChange }: RuleGridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = stoppedBy && grid.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    first?.closest('details')?.setAttribute('open', '');
    first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: 'center' });
  }, [stoppedBy]);
  const defaults = { ...modes[mode].defaults, ...pacing(mode, { rounds: Number(typed.rounds) }) };
  const [currency, setCurrency] = useState(chosenCurrency);
  const faults = stoppedBy ?? faultsIn(mode, typed);
  return (
    <div class="rule-grid" ref={grid}>
      {'wheel' in defaults && <CurrencyField onChange={setCurrency} />}
      {rulesIn(defaults).map((name) => {
        const { label, kind } = RULE_WORDS[name];
        const set = (text: string): void => onChange({ ...typed, [name]: text });
        return kind === 'switch' ? (
          <Check key={name} label={label} checked={typed[name] !== 'false'} onChange={(on) => set(on ? '' : 'false')} />
        ) : (
          <RuleField
            key={name}
            name={name}
            usual={defaults[name]}
            currency={currency}
            text={typed[name] ?? ''}
            faults={faults.filter(({ rule }) => rule === name)}
            onChange={set}
          />
        );
      })}
    </div>
  );
}

interface FieldProps {
  readonly name: keyof Rules;
  readonly usual: Rules[keyof Rules];
  readonly currency: string;
  readonly text: string;
  readonly faults: readonly RuleFault[];
  readonly onChange: (text: string) => void;
}

/** A list has a field for each item, and an empty one after them. Under it stands what was read. */
function RuleField({ name, usual, currency, text, faults, onChange }: FieldProps): VNode {
  const id = useId();
  const { label, kind } = RULE_WORDS[name];
  const typed = text.split('\n');
  const items = kind === 'list' && typed.at(-1) !== '' ? [...typed, ''] : typed;
  const read = items.map((item) => (item.trim() === '' ? undefined : readItem(item, name)));
  const doubt = faults.length > 0 ? reasonsOf(faults) : null;
  const nameOf = (wedge: Wedge): string => wedgeName(wedge, { currency });
  const amounts = read.flatMap((value) =>
    typeof value === 'number' || typeof value === 'string'
      ? nameOf(name === 'wheel' && value === 0 ? 'lose-a-turn' : value)
      : [],
  );
  const usually = Array.isArray(usual) ? t('Usually {amounts}', { amounts: usual.map(nameOf).join(' · ') }) : '';
  return (
    <div class={`field ${kind}-rule`}>
      <label for={id}>{label}</label>
      <div class="chips">
        {items.map((item, at) => (
          <input
            key={at}
            id={at === 0 ? id : undefined}
            aria-label={
              at === 0
                ? undefined
                : t('{label}, number {number} [[one field of a list of amounts]]', { label, number: at + 1 })
            }
            aria-invalid={read[at] !== undefined && faults.some(({ box = at }) => box === at)}
            aria-describedby={`${id}-read`}
            value={item}
            placeholder={
              kind === 'list'
                ? t('Amount')
                : name === 'turnSeconds'
                  ? t('60 with phones [[the usual number of seconds]]')
                  : typeof usual === 'number'
                    ? usual.toLocaleString(LOCALE, { useGrouping: false })
                    : t('No limit')
            }
            inputMode={name === 'wheel' ? 'text' : 'decimal'}
            onInput={({ currentTarget }) =>
              onChange(items.with(at, currentTarget.value).join('\n').replace(/\n+$/, ''))
            }
          />
        ))}
      </div>
      <small id={`${id}-read`} class={doubt ? 'doubt' : 'aside'}>
        {doubt ?? (kind === 'amount' || kind === 'list' ? amounts.join(' · ') || usually : '')}
      </small>
    </div>
  );
}
