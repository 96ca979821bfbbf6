import { REASONS } from './reasons.ts';
import { keysOf } from './tables.ts';
import { LANGUAGE_NAMES } from './text/language-names.ts';

export type RefusalCode = keyof typeof REASONS;
export type Reason = { [Code in RefusalCode]: keyof (typeof REASONS)[Code] }[RefusalCode];

/** `field` is the field of the request that is at fault. Any refusal may have one, whether or not it says so. */
export type Values<Name extends string = string> = Readonly<Record<Name, string | number> & { field?: string }>;

type SentenceOf<Id extends Reason> = Extract<(typeof REASONS)[RefusalCode], Record<Id, string>>[Id];
type NamesIn<Sentence> = Sentence extends `${string}{${infer Slot}}${infer Rest}`
  ? (Slot extends `${infer Name},${string}` ? Name : Slot) | NamesIn<Rest>
  : never;
type NamesOf<Id extends Reason> = Id extends Reason ? NamesIn<SentenceOf<Id>> : never;

/** A no, with its reason. It is returned, never thrown, and `detail` is English for a player to read. */
export class Refusal {
  readonly code: RefusalCode;
  readonly reason: Reason;
  readonly values: Values;
  readonly detail: string;
  readonly field: string | undefined;

  constructor({ code, reason, values }: Pick<Refusal, 'code' | 'reason' | 'values'>, detail: string) {
    this.code = code;
    this.reason = reason;
    this.values = values;
    this.detail = detail;
    this.field = values.field;
  }

  /** The same refusal, of one field of a larger request. */
  within(field: string, label = JSON.stringify(field)): Refusal {
    return new Refusal({ ...this, values: { ...this.values, field } }, `${label}: ${this.detail}`);
  }
}

export function refuse<Id extends Reason>(
  reason: Id,
  ...values: [NamesOf<Id>] extends [never] ? [Values<never>?] : [Values<NamesOf<Id>>]
): Refusal;
export function refuse(reason: Reason, values: Values = {}): Refusal {
  for (const code of keysOf(REASONS)) {
    const { [reason]: sentence }: Partial<Record<Reason, string>> = REASONS[code];
    if (sentence !== undefined) return new Refusal({ code, reason, values }, filled(sentence, values));
  }
  throw new Error(`There is no reason "${reason}".`);
}

/** For a schema's own message, which reads on from the field's name: "seat" + " must be a whole number". */
export function badField(field: string, wrong: string, values: Values = {}): Refusal {
  return new Refusal(refuse('invalid-field', { ...values, field }), `${JSON.stringify(field)} ${wrong}.`);
}

function roundedUp(seconds: number): string {
  const [unit, size] = seconds > 5_400 ? ['hour', 3_600] : seconds > 90 ? ['minute', 60] : ['second', 1];
  const count = Math.ceil(seconds / size);
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

function filled(sentence: string, values: Values): string {
  const languages: Readonly<Record<string, string>> = LANGUAGE_NAMES;
  return sentence.replace(/\{(\w+)(?:, (\w+))?\}/g, (_, name: string, style?: string) => {
    const value = String(values[name]);
    if (style === 'money') return `$${value}`;
    if (style === 'language') return languages[value] ?? value;
    if (style === 'puzzles') return value === '1' ? '1 puzzle' : `${value} puzzles`;
    if (style === 'time') return roundedUp(Number(value));
    return name === 'field' ? JSON.stringify(value) : value;
  });
}
