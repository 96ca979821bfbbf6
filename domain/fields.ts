// What the contract's schemas are made of. A message reads on from the field's name: "name" + " must be text".
import * as v from 'valibot';
import { badField, type Refusal, refuse, type Values } from './refusal.ts';
import { isPrintable, isWellFormed, lengthOf } from './text/plain.ts';

type Schema<Type> = v.GenericSchema<Type>;

type Frozen<Type> = Type extends object ? { readonly [Key in keyof Type]: Frozen<Type[Key]> } : Type;

/** The type that a schema describes, as readonly data. */
export type Infer<Described extends v.GenericSchema> = Frozen<v.InferOutput<Described>>;

/** The type of an object that has these fields. */
export type InferFields<Fields extends v.ObjectEntries> = Infer<v.ObjectSchema<Fields, undefined>>;

const FAULTS = new Map<string, Values>();

/** A schema's message, whose refusal also says what is wrong as data, for a screen in another language. */
export function faulting(message: string, values: Values<'fault'> & Values): string {
  FAULTS.set(message, values);
  return message;
}

/** Gives a field the sentence that the OpenAPI document prints beside it. */
export function about<Type>(description: string, schema: Schema<Type>): Schema<Type> {
  return v.pipe(schema, v.description(description));
}

export function optional<Type>(description: string, schema: Schema<Type>): v.OptionalSchema<Schema<Type>, undefined> {
  return v.optional(about(description, schema));
}

/** `ignoring` takes out what the text may hold although it cannot be printed. */
export function text(max: number, ignoring = (value: string): string => value): Schema<string> {
  return v.pipe(
    v.string('must be text'),
    v.metadata({ maxLength: max }),
    v.check(
      (value) => lengthOf(value) <= max,
      faulting(`must be at most ${max} characters`, { fault: 'too-long', most: max }),
    ),
    v.check(isWellFormed, faulting('must be well-formed Unicode', { fault: 'hidden' })),
    v.check(
      (value) => isPrintable(ignoring(value)),
      faulting('must not hold hidden control or direction-changing characters', { fault: 'hidden' }),
    ),
  );
}

/** Text of one line that shows as something. */
export function line(max: number): Schema<string> {
  return v.pipe(
    text(max),
    v.check(
      (value) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value),
      faulting('must not hold control characters', { fault: 'hidden' }),
    ),
    v.check(
      (value) => /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(value),
      faulting('must not be blank', { fault: 'blank' }),
    ),
  );
}

export function hex(digits: number): Schema<string> {
  const message = `must be ${digits} lower-case hex digits`;
  return v.pipe(v.string(message), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`), message));
}

export function whole(min: number, max: number): Schema<number> {
  const message = faulting(`must be a whole number from ${min} to ${max}`, { fault: 'whole', least: min, most: max });
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export const integer: Schema<number> = v.pipe(v.number(), v.integer());

/** ISO 8601 in UTC. */
export const time: Schema<string> = v.pipe(v.string(), v.isoTimestamp());

/** For a field that is true or absent. */
export const yes: Schema<true> = v.literal(true, 'must be true');

export function list<Item>(item: Schema<Item>, max: number): Schema<readonly Item[]> {
  const message = faulting(`must be a list of 1 to ${max} items`, { fault: 'items', least: 1, most: max });
  return v.pipe(v.array(item, message), v.minLength(1, message), v.maxLength(max, message));
}

/** In a reply it is an open set: a later release may add to it. */
export function oneOf<const Option extends string>(options: readonly Option[]): Schema<Option> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

/** A set that no release may add to. */
export function closedSet<const Option extends string>(options: readonly Option[]): Schema<Option> {
  return v.pipe(oneOf(options), v.metadata({ 'x-closed': true }));
}

/** An object schema whose fields are all optional would take `[]` for `{}`. */
export const notAList = v.pipe(
  v.any(),
  v.check((value) => !Array.isArray(value), 'must be an object'),
);

/** Says what is wrong in one sentence that names the field. */
export function refusalOf(issue: v.BaseIssue<unknown>): Refusal {
  const field = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1, 81);
  if (issue.type !== 'strict_object') {
    const { message } = issue.issues?.find(({ kind }) => kind === 'validation') ?? issue;
    return badField(field, message, FAULTS.get(message));
  }
  if (issue.expected === 'Object') return badField(field, 'must be an object');
  return refuse(issue.expected === 'never' ? 'unknown-field' : 'missing-field', { field });
}
