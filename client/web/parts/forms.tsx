import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { copy } from '../browser.ts';
import { UNREACHABLE } from '../explain.ts';
import { Settling } from './settling.tsx';
import { usePulse } from './use-pulse.ts';

interface FormProps {
  readonly class?: string;
  /** `field` gives what a named input holds. */
  readonly onSubmit: (field: (name: string) => string, form: HTMLFormElement) => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps): VNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? '').trim(), event.currentTarget);
      }}
    />
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({ label, value, options, onChange }: SelectProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Failure({ text }: { readonly text: string | null }): VNode | null {
  if (text === null) return null;
  return text === UNREACHABLE ? (
    <Unreachable />
  ) : (
    <p class="failure" role="alert">
      {text}
    </p>
  );
}

function Unreachable(): VNode {
  const [isBack, setBack] = useState(false);
  usePulse(!isBack, () => setBack(true));
  return (
    <p class={isBack ? 'aside' : 'failure'} role="alert">
      {isBack ? t('The connection is back. Try again.') : UNREACHABLE}
    </p>
  );
}

/** A button that copies, and says that it did. */
export function Copy({
  label,
  done,
  text,
}: {
  readonly label: string;
  readonly done: string;
  readonly text: string;
}): VNode {
  const [said, setSaid] = useState<{ readonly text: string; readonly words: string } | null>(null);
  return (
    <button
      type="button"
      onClick={() => setSaid({ text, words: copy(text) ? done : t('This browser will not copy') })}
      aria-live="polite"
    >
      {said?.text === text ? said.words : label}
    </button>
  );
}

interface ConfirmProps {
  readonly label: string;
  /** Who or what it would act on. If that changes between the presses, the question is withdrawn. */
  readonly about?: string | number | undefined;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone: the first press only asks. */
export function Confirm({ label, about, onConfirm }: ConfirmProps): VNode {
  const [asked, setAsked] = useState(false);
  useLayoutEffect(() => setAsked(false), [about]);
  const press = (): void => {
    if (asked) onConfirm();
    setAsked(!asked);
  };
  const button = (
    <button
      type="button"
      class={asked ? 'danger' : ''}
      onClick={press}
      onBlur={() => setAsked(false)}
      aria-live="polite"
    >
      {asked ? t('{label}: sure? [[a button that asks to be pressed again]]', { label }) : label}
    </button>
  );
  return (
    <Settling on={String(asked)} staleKeys={/^$/}>
      {button}
    </Settling>
  );
}
