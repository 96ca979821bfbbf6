import type { VNode } from 'preact';

/** A moment as a `datetime-local` field holds it: on this browser's clock. */
function onOwnClock(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function TimeField({
  name,
  label,
  initial,
}: {
  readonly name: string;
  readonly label: string;
  readonly initial?: Date;
}): VNode {
  return (
    <label class="field">
      <span>
        {label} ({Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ')})
      </span>
      <input
        name={name}
        type="datetime-local"
        required={initial !== undefined}
        defaultValue={initial && onOwnClock(initial)}
      />
    </label>
  );
}

export function timeIn(field: string): string {
  return new Date(field).toISOString();
}
