import { parse, type ValueNode } from '@humanwhocodes/momoa';
import type { Json } from './json-nodes.ts';

/** Parses all of JSON5. Throws an error that ends in "(line:column)", or a RangeError if it is nested too deeply. */
export function fullParse(source: string): Json {
  return jsonOf(parse(source, { mode: 'json5' }).body);
}

function jsonOf(node: ValueNode): Json {
  const { line } = node.loc.start;
  switch (node.type) {
    case 'Array':
      return { type: 'Array', line, items: node.elements.map(({ value }) => jsonOf(value)) };
    case 'Object': {
      const fields = node.members.map(({ name, value }) => ({
        key: name.type === 'String' ? name.value : name.name,
        value: jsonOf(value),
      }));
      return { type: 'Object', line, fields };
    }
    case 'String':
      return { type: 'String', line, text: node.value };
    default:
      return { type: 'Literal', line, text: node.type === 'Number' ? String(node.value) : '' };
  }
}
