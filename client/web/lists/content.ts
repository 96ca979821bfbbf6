// What a list says, apart from where it is kept and what has been played of it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Language } from '../../../domain/text/alphabets.ts';
import type { OwnAlphabet } from '../../../domain/text/own-alphabet.ts';
import type { Puzzle } from '../../../domain/text/puzzle.ts';
import type { List } from '../../../functions/api/account-replies.ts';
import { ACCOUNT_LIMITS } from '../../../functions/api/limits.ts';
import type { NewList } from '../../sdk/account.ts';

/** A row that is not played, until it is mended and taken back. */
export interface LeftOut {
  readonly puzzle: Puzzle;
  readonly reason: string;
}

export interface Content {
  readonly name: string;
  readonly options: { readonly language: Language; readonly alphabet?: OwnAlphabet | undefined };
  readonly puzzles: readonly Puzzle[];
  readonly leftOut: readonly LeftOut[];
}

/** The digest of a list that is not there: one that is new, or deleted. */
export const NOTHING = 'nothing';

export function contentOf({
  title,
  language = 'en',
  alphabet,
  puzzles,
  leftOut = [],
}: Pick<List, 'title' | 'language' | 'alphabet' | 'puzzles' | 'leftOut'>): Content {
  return { name: title, options: { language, alphabet }, puzzles, leftOut };
}

/** As the API takes it, with nothing played. Empty cells are left off, because they count towards its size. */
export function bodyOf({ name, options: { language, alphabet }, puzzles, leftOut }: Content): NewList {
  return {
    title: titleOf(name),
    ...(alphabet ? { alphabet: { letters: alphabet.letters, vowels: alphabet.vowels } } : { language }),
    puzzles: puzzles.map(cellsOf),
    ...(leftOut.length > 0 && { leftOut: leftOut.map(({ puzzle, reason }) => ({ puzzle: cellsOf(puzzle), reason })) }),
    played: [],
  };
}

export function cellsOf({ answer, category, clue, also = [] }: Puzzle): Puzzle & { also?: string[] } {
  return { answer, ...(category && { category }), ...(clue && { clue }), ...(also.length > 0 && { also: [...also] }) };
}

/** A list may be named after a file, whose name can hold anything. */
export function titleOf(name: string): string {
  const line = name.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Bidi_Control}\p{Surrogate}]/gu, '');
  return Array.from(line).slice(0, ACCOUNT_LIMITS.listTitle).join('');
}

/** Equal for two lists that an account would hold alike. */
export function digestOf(content: Content | null): string {
  return content === null ? NOTHING : bytesToHex(sha256(bytesOf(content)));
}

/** The bytes that an account has left for what has been played of it. Below zero, it is too large. */
export function roomIn(content: Content): number {
  return ACCOUNT_LIMITS.listBytes - bytesOf(content).length;
}

function bytesOf(content: Content): Uint8Array {
  return utf8ToBytes(JSON.stringify(bodyOf(content)));
}
