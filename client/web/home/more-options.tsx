import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Rules } from '../../../domain/model/rules.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { RULE_WORDS } from '../../words/rules.ts';
import { wedgeName } from '../../words/wording.ts';
import { Check } from '../parts/forms.tsx';
import { readItem, rulesIn, type TypedRules } from './rule-fields.ts';

/** A rule that stopped a game from starting, and why. */
export interface RuleFailure {
  readonly rule: string;
  readonly text: string;
}

interface Props {
  readonly defaults: Rules;
  readonly typed: TypedRules;
  readonly failure: RuleFailure | null;
  readonly onChange: (typed: TypedRules) => void;
}

export function MoreOptions({ defaults, typed, failure, onChange }: Props): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (failure === null || details.current === null) return;
    details.current.open = true;
    const field = details.current.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: 'center' });
  }, [failure]);
  const changed = Object.values(typed).filter((text) => text.trim() !== '').length;
  return (
    <details class="more" ref={details}>
      <summary>More options{changed > 0 && ` (${changed} changed)`}</summary>
      <div class="rule-grid">
        {rulesIn(defaults).map((name) => {
          const { label, kind } = RULE_WORDS[name];
          const set = (text: string): void => onChange({ ...typed, [name]: text });
          return kind === 'switch' ? (
            <Check
              key={name}
              label={label}
              checked={typed[name] !== 'false'}
              onChange={(on) => set(on ? '' : 'false')}
            />
          ) : (
            <RuleField
              key={name}
              name={name}
              usual={defaults[name]}
              text={typed[name] ?? ''}
              failure={failure?.rule === name ? failure.text : null}
              onChange={set}
            />
          );
        })}
      </div>
      {changed > 0 && (
        <button type="button" onClick={() => onChange({})}>
          Back to the usual rules
        </button>
      )}
    </details>
  );
}

interface FieldProps {
  readonly name: keyof Rules;
  readonly usual: Rules[keyof Rules];
  readonly text: string;
  readonly failure: string | null;
  readonly onChange: (text: string) => void;
}

/** A list has a field for each item, and an empty one after them. Under it stands what was read. */
function RuleField({ name, usual, text, failure, onChange }: FieldProps): VNode {
  const id = useId();
  const { label, kind } = RULE_WORDS[name];
  const typed = text.split('\n');
  const items = kind === 'list' && typed.at(-1) !== '' ? [...typed, ''] : typed;
  const read = items.map((item) => (item.trim() === '' ? undefined : readItem(item, name)));
  const doubt = read.find((value) => value instanceof Refusal)?.detail ?? failure;
  const amounts = read.flatMap((value) =>
    typeof value === 'number' || typeof value === 'string'
      ? wedgeName(name === 'wheel' && value === 0 ? 'lose-a-turn' : value)
      : [],
  );
  const usually = Array.isArray(usual) ? `Usually ${usual.map(wedgeName).join(' · ')}` : '';
  return (
    <div class={`field ${kind}-rule`}>
      <label for={id}>{label}</label>
      <div class="chips">
        {items.map((item, at) => (
          <input
            key={at}
            id={at === 0 ? id : undefined}
            aria-label={at === 0 ? undefined : `${label}, number ${at + 1}`}
            aria-invalid={read[at] instanceof Refusal || (at === 0 && failure !== null && doubt === failure)}
            aria-describedby={`${id}-read`}
            value={item}
            placeholder={
              kind === 'list' ? 'Amount' : name === 'turnSeconds' ? '60 with phones' : String(usual ?? 'No limit')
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
