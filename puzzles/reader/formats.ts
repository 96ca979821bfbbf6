import { t } from '../../languages/t.ts';
import { LIST_LIMITS } from './options.ts';
import { type Unreadable, unreadable } from './reading.ts';

const ADVICE = t('Save the list as text, CSV, JSON or .xlsx.');

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, t('The file is a PDF.')],
  [/^\xD0\xCF.\xE0/, t('The file is an old or password-protected Office file.')],
  [/^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a)/, t('The file is a picture.')],
  [/^\{\\rtf/, t('The file is rich text (RTF).')],
  [/^\s*<(?:\?xml|!doctype|html|table|meta|(?![biu]>)\w+>\s*<\w)/i, t('The file is a web page or XML.')],
];

export function notAList(whatItIs: string): Unreadable {
  return unreadable(`${whatItIs} ${ADVICE}`);
}

function startOf(input: Uint8Array | string): string {
  return typeof input === 'string' ? input.slice(0, 2000) : String.fromCharCode(...input.subarray(0, 2000));
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Names a format that people mistake for a list, by how the file begins. */
export function foreignFormat(input: Uint8Array | string): Unreadable | undefined {
  const start = startOf(input);
  const match = SIGNATURES.find(([signature]) => signature.test(start));
  return match && notAList(match[1]);
}

export function isBinary(text: string): boolean {
  const start = startOf(text);
  return (start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > 2 + start.length / 50;
}

/** Whether the bytes are for decoding, and not a workbook or a format that is refused by name. */
export function isText(bytes: Uint8Array): boolean {
  return bytes.length <= LIST_LIMITS.bytes && !isZip(bytes) && foreignFormat(bytes) === undefined;
}
