import { sha256Hex } from '../model/hash.ts';

/** Names a word that must never be said, so that no file has to spell it out. Case does not matter. */
export function wordDigest(word: string): string {
  return sha256Hex(word.toUpperCase()).slice(0, 12);
}
