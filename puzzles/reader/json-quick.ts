// With the library's parser alone, a list past the limit takes seconds to refuse. A test holds the two to one result.
import type { Field, Json } from './json-nodes.ts';

const BARE_KEY = /[A-Za-z_$][\w$]*/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?/y;
const LINE_COMMENT = /\/\/[^\r\n\u2028\u2029]*/y;
const STRING_END = { '"': /["\\\r\n\u2028\u2029]/g, "'": /['\\\r\n\u2028\u2029]/g } as const;
const ESCAPE = /\\(?:["'\\/bfnrt]|u[\da-fA-F]{4})/y;
const DEEPEST = 100;

/**
 * Parses JSON as it is usually written: strict, or with bare keys, single quotes, `//` comments and trailing commas.
 * It gives nothing for a mistake or a rarer form. Unlike `JSON.parse` it keeps lines and repeated keys.
 */
export function quickParse(source: string): Json | undefined {
  let at = 0;
  let line = 1;

  const take = (token: RegExp): string | undefined => {
    token.lastIndex = at;
    if (!token.test(source)) return undefined;
    const start = at;
    at = token.lastIndex;
    return source.slice(start, at);
  };

  /** Moves to the next character that is no space or comment. */
  const next = (): string => {
    for (;;) {
      const char = source.charAt(at);
      if (char === '\n' || (char === '\r' && source[at + 1] !== '\n')) line++;
      if (char === ' ' || char === '\n' || char === '\r' || char === '\t') at++;
      else if (char !== '/' || take(LINE_COMMENT) === undefined) return char;
    }
  };

  const skip = (char: string): boolean => next() === char && ++at > 0;

  const quoted = (quote: keyof typeof STRING_END): string | undefined => {
    const end = STRING_END[quote];
    let text = '';
    for (at++; ; ) {
      end.lastIndex = at;
      if (!end.test(source)) return undefined;
      text += source.slice(at, end.lastIndex - 1);
      at = end.lastIndex - 1;
      if (source[at] === quote) break;
      const escaped = take(ESCAPE);
      if (escaped === undefined) return undefined;
      text += escaped === "\\'" ? "'" : JSON.parse(`"${escaped}"`);
    }
    at++;
    return text;
  };

  const field = (depth: number): Field | undefined => {
    const char = next();
    const key = char === '"' || char === "'" ? quoted(char) : take(BARE_KEY);
    const inner = key !== undefined && skip(':') ? value(depth) : undefined;
    return key !== undefined && inner ? { key, value: inner } : undefined;
  };

  const series = <T>(member: (depth: number) => T | undefined, close: string, depth: number): T[] | undefined => {
    const members: T[] = [];
    for (at++; !skip(close); ) {
      const each = depth < DEEPEST ? member(depth + 1) : undefined;
      if (each === undefined || (!skip(',') && next() !== close)) return undefined;
      members.push(each);
    }
    // An array that has grown by pushing keeps spare room, which a copy does not.
    return members.slice();
  };

  const value = (depth: number): Json | undefined => {
    const char = next();
    const start = line;
    if (char === '[') {
      const items = series(value, ']', depth);
      return items && { type: 'Array', line: start, items };
    }
    if (char === '{') {
      const fields = series(field, '}', depth);
      return fields && { type: 'Object', line: start, fields };
    }
    if (char === '"' || char === "'") {
      const text = quoted(char);
      return text === undefined ? undefined : { type: 'String', line, text };
    }
    const literal = take(LITERAL);
    if (literal === undefined) return undefined;
    return { type: 'Literal', line, text: /\d/.test(literal) ? String(Number(literal)) : '' };
  };

  const root = value(0);
  return next() === '' ? root : undefined;
}
