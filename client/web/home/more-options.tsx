import type { VNode } from 'preact';
import { modes } from '../../../domain/modes/modes.ts';
import type { ModeName, Rules } from '../../sdk/index.ts';
import { RULE_WORDS } from '../../words/rules.ts';
import { Check } from '../parts/forms.tsx';
import { pacing } from './new-game.ts';
import { rulesIn, type TypedRules } from './rule-fields.ts';

interface Props {
  readonly mode: ModeName;
  readonly typed: TypedRules;
  readonly onChange: (typed: TypedRules) => void;
}

export function MoreOptions({ mode, typed, onChange }: Props): VNode {
  const defaults: Rules = { ...modes[mode].defaults, ...pacing(mode, { rounds: Number(typed.rounds) }) };
  const changed = Object.values(typed).filter((text) => text.trim() !== '').length;
  return (
    <details class="more">
      <summary>More options{changed > 0 && ` (${changed} changed)`}</summary>
      <div class="rule-grid">
        {rulesIn(defaults).map((name) => {
          const { label, kind } = RULE_WORDS[name];
          const set = (text: string): void => onChange({ ...typed, [name]: text });
          if (kind === 'switch') {
            return (
              <Check
                key={name}
                label={label}
                checked={typed[name] !== 'false'}
                onChange={(on) => set(on ? '' : 'false')}
              />
            );
          }
          return (
            <label key={name} class={`field ${kind}-rule`}>
              <span>{label}</span>
              <input
                value={typed[name] ?? ''}
                placeholder={kind === 'limit' ? '60 with phones' : [defaults[name]].flat().join(', ')}
                inputMode={kind === 'list' ? 'text' : 'decimal'}
                onInput={({ currentTarget }) => set(currentTarget.value)}
              />
            </label>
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
