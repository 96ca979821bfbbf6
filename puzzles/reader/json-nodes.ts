import type { Row } from './rows.ts';

/** A JSON value and the line where it begins. Of the literals, only a number has any text. */
export type Json =
  | { readonly type: 'Array'; readonly line: number; readonly items: readonly Json[] }
  | { readonly type: 'Object'; readonly line: number; readonly fields: readonly Field[] }
  | { readonly type: 'String' | 'Literal'; readonly line: number; readonly text: string };

export interface Field {
  readonly key: string;
  readonly value: Json;
}

export function isList(node: Json | undefined): boolean {
  return node?.type === 'Array' || node?.type === 'Object';
}

export function itemsOf(node: Json | undefined): readonly Json[] {
  return node?.type === 'Array' ? node.items : [];
}

export function fieldsOf(node: Json): readonly Field[] {
  return node.type === 'Object' ? node.fields : [];
}

export function valuesOf(node: Json): readonly Json[] {
  return node.type === 'Array' ? node.items : fieldsOf(node).map(({ value }) => value);
}

export function textOf(node: Json | undefined): string {
  return node?.type === 'String' || node?.type === 'Literal' ? node.text : '';
}

function rowOf(node: Json, cells: readonly string[], section: string | undefined): Row {
  return { line: node.line, text: cells.join(', '), cells, gap: false, section };
}

/** JSON whose keys say nothing, as rows: arrays or objects within an array, or an object's keys beside their values. */
export function tableIn(node: Json, section?: string): Row[] {
  const fields = fieldsOf(node);
  if (fields.some(({ value }) => isList(value))) {
    return fields.flatMap(({ key, value }) => tableIn(value, fields.length > 1 ? key : section));
  }
  if (node.type === 'Object') return fields.map(({ key, value }) => rowOf(value, [key, textOf(value)], section));
  return itemsOf(node).flatMap((item) => {
    const values = valuesOf(item);
    return values.length > 0 && values.every(isList)
      ? tableIn(item, section)
      : rowOf(item, isList(item) ? values.map(textOf) : [textOf(item)], section);
  });
}
