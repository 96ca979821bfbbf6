import type { VNode } from 'preact';
import { CHALLENGE_DEFAULTS } from '../../../domain/challenge/modes.ts';

/** A moment as a `datetime-local` field holds it: on this browser's clock. */
export function onOwnClock(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function ownZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The usual closing time, as its field holds it. */
export function inAWeek(): string {
  const time = new Date();
  time.setDate(time.getDate() + CHALLENGE_DEFAULTS.days);
  time.setHours(18, 0, 0, 0);
  return onOwnClock(time);
}

/** The first whole hour that is at least so far off, as a field holds it. */
export function hoursOn(hours: number): string {
  const time = new Date();
  time.setHours(time.getHours() + hours + 1, 0, 0, 0);
  return onOwnClock(time);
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
        {label} ({ownZone().replaceAll('_', ' ')})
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
