// JSON as people paste it: with what stood before it in a program, a record a line, or without its outer brackets.
import { fullParse } from './json-full.ts';
import type { Json } from './json-nodes.ts';
import { quickParse } from './json-quick.ts';

/** A list copied from a program still has its `const words =`, with any type, and the comments above it. */
const ASSIGNMENT =
  /^\s*(?:(?:#|\/\/).*[\r\n]\s*){0,20}(?:(?:export|const|let|var) +){0,2}[\w.]+(?:: [^=\n]{1,80}| *)=\s*(?=[[{])/;
const OPENING = /^\s*(?:\{|\[\s*(?:["'{[\]]|\(["']|\/[/*]|\d+\s*,|$))/;

/** The closing quote is optional, so that one left open is passed over once. */
const QUOTED = String.raw`(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?)`;
const FIELD = /^\s*(["'])(?:(?!\1).)*\1\s*:\s*(?:\{|\[\s*["'{[]|(["']).*\2 *, *(?:\/\/.*)?[\r\n])/;
const TOKENS = new RegExp(String.raw`${QUOTED}|//.*|/\*[^]*?(?:\*/|$)|[[\]{},]`, 'g');

function startOf(text: string): string {
  return text
    .slice(0, 1000)
    .replace(ASSIGNMENT, '')
    .replace(/^(?:\s*\/\/.*\n)+/, '');
}

export function isJson(text: string): boolean {
  const start = startOf(text);
  return OPENING.test(start) || FIELD.test(start);
}

/** Throws as `fullParse` does. Nothing that is added or taken away moves a line. */
export function parseText(text: string): Json {
  const source = text
    .replace(ASSIGNMENT, (head) => head.replace(/[^\n]/g, ''))
    .trimEnd()
    .replace(/;$/, '');
  if (FIELD.test(startOf(text))) return parse(`{${source}\n}`);
  if (/^\s*\{.*\}[ \t\r]*\n\s*\{/.test(source)) return parse(`[${source.replace(/\}[ \t\r]*\n/g, '},\n')}]`);
  return quickParse(source) ?? (hasOuterComma(source) ? parse(`[${source}\n]`) : fullParse(source));
}

function parse(source: string): Json {
  return quickParse(source) ?? fullParse(source);
}

function hasOuterComma(source: string): boolean {
  let depth = 0;
  for (const [token] of source.matchAll(TOKENS)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token === ',' && depth === 0) return true;
  }
  return false;
}
