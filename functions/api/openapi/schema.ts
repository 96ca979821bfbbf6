// JSON Schemas that carry the type that they describe, so that the compiler holds each to the domain's own.

export type Json = Readonly<Record<string, unknown>>;

export interface Schema<Type> {
  readonly json: Json;
  /** The named schemas that `json` refers to, however deeply. */
  readonly components: Readonly<Record<string, Json>>;
  readonly isOptional?: true;
  /** Never set. It makes the type invariant: a schema that allows more or less than its type does not compile. */
  readonly exactly?: (value: Type) => Type;
}

export type Untyped = Omit<Schema<unknown>, 'exactly'>;

/** A schema for every field of a type, and for no other. */
export type Fields<Type> = unknown extends Type
  ? Record<string, never>
  : { readonly [Field in keyof Required<Type>]: Schema<Type[Field]> };

export function componentsOf(parts: readonly Untyped[]): Record<string, Json> {
  return Object.fromEntries(parts.flatMap(({ components }) => Object.entries(components)));
}

function leaf<Type>(json: Json): Schema<Type> {
  return { json, components: {} };
}

export const string = leaf<string>({ type: 'string' });
export const integer = leaf<number>({ type: 'integer' });
export const number = leaf<number>({ type: 'number' });
export const boolean = leaf<boolean>({ type: 'boolean' });
export const time = leaf<string>({ type: 'string', format: 'date-time' });
/** A field that is true or absent. */
export const flag = optional(constant(true));

export function hex(digits: number): Schema<string> {
  return leaf({ type: 'string', pattern: `^[0-9a-f]{${digits}}$` });
}

export function constant<const Value extends string | boolean>(value: Value): Schema<NoInfer<Value>> {
  return leaf({ type: typeof value, const: value });
}

export function closedSet<const Values extends readonly string[]>(values: Values): Schema<Values[number]> {
  return leaf({ type: 'string', enum: values });
}

/** Not an `enum`, so that a generated client accepts the values that a later release adds. */
export function openSet<const Values extends readonly string[]>(values: Values): Schema<Values[number]> {
  const description = `An open set: expect others than ${values.map((value) => `\`${value}\``).join(', ')}.`;
  return leaf({ type: 'string', description, 'x-extensible-enum': values });
}

export function about<Type>(description: string, schema: Schema<Type>): Schema<Type> {
  return { ...schema, json: { ...schema.json, description: `${description} ${schema.json.description ?? ''}`.trim() } };
}

export function optional<Type>(schema: Schema<Type>): Schema<NoInfer<Type> | undefined> {
  return { json: schema.json, components: schema.components, isOptional: true };
}

export function nullable<Type>({ json, components }: Schema<Type>): Schema<NoInfer<Type> | null> {
  const isSimple = typeof json.type === 'string' && !('enum' in json) && !('x-extensible-enum' in json);
  return { json: isSimple ? { ...json, type: [json.type, 'null'] } : { oneOf: [json, { type: 'null' }] }, components };
}

export function array<Item>({ json, components }: Schema<Item>): Schema<readonly NoInfer<Item>[]> {
  return { json: { type: 'array', items: json }, components };
}

export function either<One, Other>(one: Schema<One>, other: Schema<Other>): Schema<NoInfer<One | Other>> {
  return union([one, other]);
}

/** The caller answers for the members being exactly the type's. */
export function union<Type>(members: readonly Untyped[]): Schema<Type> {
  return { json: { oneOf: members.map(({ json }) => json) }, components: componentsOf(members) };
}

export function dictionary<Value>({ json, components }: Schema<Value>): Schema<Readonly<Record<string, Value>>> {
  return { json: { type: 'object', additionalProperties: json }, components };
}

/** Other fields are allowed, since a later release may add some. */
export function objectOf(fields: Readonly<Record<string, Untyped>>): Untyped {
  const entries = Object.entries(fields);
  const properties = Object.fromEntries(entries.map(([name, { json }]) => [name, json]));
  const required = entries.filter(([, { isOptional }]) => !isOptional).map(([name]) => name);
  return { json: { type: 'object', properties, required }, components: componentsOf(Object.values(fields)) };
}

export function object<Type>(fields: Fields<Type> & Readonly<Record<keyof Type, Untyped>>): Schema<Type> {
  return objectOf(fields);
}

export function named<Type>(name: string, { json, components }: Schema<Type>): Schema<Type> {
  return { json: { $ref: `#/components/schemas/${name}` }, components: { ...components, [name]: json } };
}
