import type { VNode } from 'preact';

/** A moment as a `datetime-local` field holds it: on this browser's clock. */
export function onOwnClock(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

interface Props {
  readonly label: string;
  readonly value: string;
  readonly isRequired?: boolean;
  readonly onChange: (value: string) => void;
}

export function TimeField({ label, value, isRequired = false, onChange }: Props): VNode {
  return (
    <label class="field">
      <span>
        {label} ({Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ')})
      </span>
      <input
        type="datetime-local"
        required={isRequired}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function timeIn(field: string): string {
  return new Date(field).toISOString();
}
