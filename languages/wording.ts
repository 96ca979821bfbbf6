// How a refusal is put into words, from its reason and its values.
import type { Reason } from '../domain/refusal.ts';

/** A refusal's `values`, with its `field`. An index in that is `[]`, for any item of a list. */
export type Told = Readonly<Record<string, string | number>>;

/** Undefined where it has nothing better to say than the refusal's code does. */
export type Wording = string | ((told: Told) => string | undefined);

export type Wordings = Readonly<Partial<Record<Reason, Wording>>>;

export function said(wording: Wording | undefined, told: Told): string | undefined {
  return typeof wording === 'function' ? wording(told) : wording;
}
