// Finds the messages in the source: each call of `t` or `rich`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Argument, parseSync, Visitor } from 'oxc-parser';
import { packageRoot } from '../../infra/bundles.ts';

const FOLDERS = ['client/web', 'client/words', 'puzzles'];

type Span = readonly [start: number, end: number];

export interface Call {
  readonly file: string;
  readonly message: string;
  /** The names of the values that it passes. */
  readonly values: readonly string[];
  readonly whole: Span;
  readonly literal: Span;
}

export function callsIn(file: string, source: string): Call[] {
  if (!source.includes('languages/t.ts')) return [];
  const calls: Call[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first, second], start, end }): void {
      if (callee.type !== 'Identifier' || !['t', 'rich'].includes(callee.name)) return;
      const values = namesIn(second);
      if (first?.type !== 'Literal' || typeof first.value !== 'string' || values === null)
        throw new Error(
          `${file}: a message is one quoted string, and its values are written out: ${source.slice(start, end)}`,
        );
      calls.push({ file, message: first.value, values, whole: [start, end], literal: [first.start, first.end] });
    },
  }).visit(parseSync(file, source).program);
  return calls;
}

function namesIn(values: Argument | undefined): string[] | null {
  if (values === undefined) return [];
  if (values.type !== 'ObjectExpression') return null;
  const names = values.properties.flatMap((each) =>
    each.type === 'Property' && each.key.type === 'Identifier' && !each.computed ? each.key.name : [],
  );
  return names.length === values.properties.length ? names : null;
}

/** Those that may have messages, in a steady order. */
export function sourceFiles(): string[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(join(packageRoot(), folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => join(folder, file))
      .sort(),
  );
}

export function allCalls(): Call[] {
  return sourceFiles().flatMap((file) => callsIn(file, readFileSync(join(packageRoot(), file), 'utf8')));
}
