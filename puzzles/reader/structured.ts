// JSON, YAML and lists copied from programs, parsed into one kind of tree.

import { type Node as JsonNode, type ParseError, parseTree } from 'jsonc-parser';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Language } from '../../domain/text/alphabets.ts';
import { t } from '../../languages/t.ts';
import { excerpt } from './excerpt.ts';
import { most, type Opened, openedAs } from './grid.ts';
import { LIST_LIMITS } from './options.ts';
import { TOO_MANY_PARTS, type Unreadable, unreadable } from './reading.ts';
import { type Field, gridOfTree, type Tree } from './tree.ts';
import { columnName } from './vocabulary.ts';

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,4000}"|'(?:[^'\\\n]|\\.){0,4000}'`;
/** What programs write and JSON does not: single quotes, bare keys, round brackets, `#` comments and other nulls. */
const PROGRAM = new RegExp(
  String.raw`${STRING}|//.*|#.*|[()]|\b(?:NULL|None)\b|(?<![\p{L}\w$])[\p{L}\w$]{1,80}(?=\s*:)`,
  'gu',
);
const PREAMBLE =
  /^(?:\s*(?:#|\/\/).*\n)*\s*(?:(?:export |default |const |let |var )*[\w.$]+(?::[^=\n]{1,80})? *=\s*|export default )?(?=[[{]\s*(?:["'[{(\]}\d#/]|[\p{L}_$][\p{L}\w$]*\s*:))/u;
const TUPLE = new RegExp(
  String.raw`^\s*(?:\(\s*(?:\d+\s*,\s*)?(?:${STRING})|'[^'\n]*'\s*,\s*(?:${STRING})|"[^"\n]*",\s+"[^"\n]*",)`,
);
/** The fields of an object, copied without its braces. */
const FIELDS = new RegExp(String.raw`^\s*(?:${STRING})\s*:\s*(?:["'{]|\[\s*["'{[])`);
const YAML =
  /^ *(?:- )?[^\s:#][^:\n]{0,80}:.*\n +[\p{L}_]{1,30}: |^[\p{L}_]+:\n +- [\p{L}_]+: |^ {1,20}- [^#\n]{1,200} # /mu;
/** A second rule makes the top a Markdown file's front matter. */
const YAML_START = /^\s*---\n+(?:- |\S.*:)(?![\s\S]*\n---)/;
const DEEPEST = 40;

/** Null if the text is none of these. */
export function openStructured(text: string, language: Language): Opened | Unreadable | null {
  if (FIELDS.test(text.slice(0, 20_000))) return openStructured(`{${text}\n}`, language);
  const start = text.slice(0, 20_000);
  const lines = start.split('\n').filter((line) => line.trim() !== '');
  const preamble = /^\s*\[\d[^\]"'\n]*\] *[\p{L}\n]/u.test(start) ? null : PREAMBLE.exec(start);
  const isTuples = preamble === null && most(lines, (line) => TUPLE.test(line));
  const isYaml =
    (YAML.test(start) || YAML_START.test(start)) && lines.slice(0, 400).every((line) => /^\s|^- |^#|^---|:/.test(line));
  if (preamble === null && !isTuples && !isYaml) return null;
  const tree = preamble
    ? jsonTree(preamble[0].replace(/[^\n]/g, '') + text.slice(preamble[0].length), false)
    : isTuples
      ? jsonTree(text, true)
      : yamlTree(text);
  const note = preamble
    ? t('The file is JSON.')
    : isTuples
      ? t('The lines are from a program.')
      : t('The file is YAML.');
  return 'kind' in tree ? tree : openedAs(gridOfTree(tree, language), note);
}

function asJson(token: string): string {
  if (token.startsWith('"')) return token.replaceAll("\\'", "'");
  if (token.startsWith("'"))
    return `"${token.slice(1, -1).replace(/\\.|"/g, (part) => (part === "\\'" ? "'" : part === '"' ? '\\"' : part))}"`;
  if (token === '(' || token === ')') return token === '(' ? '[' : ']';
  return /^[#/]/.test(token) ? '' : /^(NULL|None)$/.test(token) ? 'null' : `"${token}"`;
}

/** The text is read as the items of one list, so that JSON Lines and items without their brackets read too. */
function jsonTree(text: string, isTuples: boolean): Tree | Unreadable {
  if (text.split(/[[{:]|(?<=["'\d\]}el]) *,/, LIST_LIMITS.parts).length === LIST_LIMITS.parts) return TOO_MANY_PARTS;
  const json = text.replace(PROGRAM, asJson).trimEnd().replace(/;$/, '');
  const wrapped = `[${isTuples ? json.replace(/^ *(".*?),? *$/gm, '[$1],').replace(/^(.*\]) *[,;]? *$/gm, '$1,') : json}\n]`;
  const lines = new LineCounter();
  for (const { index } of wrapped.matchAll(/^/gm)) lines.addNewLine(index);
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const treeOf = ({ type, offset, value, children = [] }: JsonNode, depth = 0): Tree => {
    if (depth > DEEPEST) throw new RangeError('Too deep');
    const line = lineAt(offset);
    if (type === 'array') return { line, items: children.map((child) => treeOf(child, depth + 1)) };
    if (type !== 'object') return { line, text: String(value ?? '') };
    return {
      line,
      fields: children.flatMap(({ children: [key, child] = [] }) =>
        key && child ? [[String(key.value), treeOf(child, depth + 1)] as const] : [],
      ),
    };
  };
  try {
    const errors: ParseError[] = [];
    const root = parseTree(wrapped, errors, { allowTrailingComma: true });
    const items = new Set(root?.children?.map(({ offset }) => offset));
    const broken = isTuples
      ? wrapped.split('\n').findIndex((line) => /^\W*\[/.test(line) && !/\],\s*$/.test(line)) + 1
      : 0;
    const wrong = broken || errors.filter(({ offset }) => !items.has(offset)).map(({ offset }) => lineAt(offset))[0];
    if (wrong && isTuples)
      return unreadable(
        t('Line {line}, "{text}", has broken quotes or brackets.', {
          line: wrong,
          text: excerpt(text.split('\n')[wrong - 1] ?? ''),
        }),
      );
    if (wrong || root === undefined)
      return unreadable(t('The file is not valid JSON: see line {line}.', { line: String(wrong) }));
    return treeOf(root.children?.length === 1 && root.children[0] && !isTuples ? root.children[0] : root);
  } catch (error) {
    if (error instanceof RangeError) return unreadable(t('The file is not valid JSON: it nests too deeply.'));
    throw error;
  }
}

function yamlTree(text: string): Tree | Unreadable {
  if (text.length > LIST_LIMITS.yamlBytes)
    return unreadable(t('The file is YAML of more than 1 MB. Split it, or save it as JSON or CSV.'));
  const lineCounter = new LineCounter();
  // With this schema every value is text, so that the answer "no" is not read as false.
  const {
    contents,
    errors: [error],
  } = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, lineCounter });
  const lineOf = (node: unknown): number => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;
  const textOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? '') : '');
  const anchors = new Map<string, { readonly tree: Tree; readonly size: number }>();
  let size = 0;
  const treeOf = (node: unknown, depth: number, line = lineOf(node), key = 'answer'): Tree => {
    const before = size++;
    let tree: Tree = { line, text: textOf(node) };
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      size += anchor?.size ?? 0;
      tree = { ...(anchor?.tree ?? { text: `*${node.source}` }), line };
    } else if (depth > DEEPEST) size = Infinity;
    else if (isSeq(node)) tree = { line, items: node.items.map((item) => treeOf(item, depth + 1)) };
    else if (isMap(node)) {
      const fields = node.items.flatMap(({ key, value }): Field[] => {
        const inner = treeOf(value, depth + 1, lineOf(key), textOf(key));
        return textOf(key) === '<<' && inner.fields ? [...inner.fields] : [[textOf(key), inner]];
      });
      tree = { line, fields };
      // "Null" is a word, so it stays where it is the answer.
    } else if (isScalar(node) && node.type === 'PLAIN' && /^(?:~|null)$/i.test(textOf(node)))
      if (columnName(key)?.column !== 'answer') tree = { line, text: '' };
    if (isNode(node) && !isAlias(node) && node.anchor) anchors.set(node.anchor, { tree, size: size - before });
    return tree;
  };
  if (error)
    return unreadable(
      t('The file is not valid YAML: see line {line}.', { line: lineCounter.linePos(error.pos[0]).line }),
    );
  const tree = treeOf(contents, 0);
  return size <= LIST_LIMITS.parts ? tree : unreadable(t('The file is YAML that nests or repeats itself too much.'));
}
