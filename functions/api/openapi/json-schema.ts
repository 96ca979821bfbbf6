// Valibot's schemas as JSON Schema. A request's is exact. A reply's leaves room for what a later release adds.
import { type ConversionConfig, type JsonSchema, toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';

export type Json = Readonly<Record<string, unknown>>;

/** Checks that JSON Schema cannot express, such as well-formed Unicode, are left out. */
const CONFIG = { target: 'draft-2020-12', typeMode: 'output', ignoreActions: ['check'] } satisfies ConversionConfig;

const BOUNDS = ['minimum', 'maximum', 'minItems', 'maxItems', 'maxLength'];

export function refTo(name: string): { readonly $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

export function requestSchema(schema: GenericSchema): JsonSchema {
  const json = toJsonSchema(schema, CONFIG);
  return rewrite(json, (key, value) => (key === '$schema' || key === 'x-closed' ? undefined : value));
}

export function replySchemas(named: Record<string, GenericSchema>): Record<string, JsonSchema> {
  const json = toJsonSchemaDefs(named, {
    ...CONFIG,
    overrideRef: ({ referenceId }) => refTo(referenceId).$ref,
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === 'custom' ? { type: 'object' } : undefined),
  });
  return rewrite(json, (key, value) => {
    const isLimit = (BOUNDS.includes(key) && typeof value === 'number') || (key === 'additionalProperties' && !value);
    if (isLimit || key === 'x-closed') return undefined;
    return value?.enum && !('x-closed' in value) ? openSet(value) : value;
  });
}

/** Not an `enum`, so that a generated client accepts the values that a later release adds. */
function openSet({ enum: values = [], description = '', ...rest }: JsonSchema): Json {
  const others = `An open set: expect others than ${values.map((value) => `\`${value}\``).join(', ')}.`;
  return { ...rest, description: `${description} ${others}`.trim(), 'x-extensible-enum': values };
}

function rewrite<Tree>(tree: Tree, replacer: (key: string, value: JsonSchema | null) => unknown): Tree {
  return JSON.parse(JSON.stringify(tree, replacer));
}
