import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly most?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number from 1 up, which takes effect as it is typed. What is not yet such a number is left to be finished. */
export function NumberField({ label, value, most = Number.MAX_SAFE_INTEGER, onChange }: Props): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={1}
        max={most}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          const number = currentTarget.valueAsNumber;
          if (Number.isInteger(number) && number >= 1) onChange(Math.min(number, most));
        }}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}
