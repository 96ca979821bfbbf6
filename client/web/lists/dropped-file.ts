// A file stays bytes until the table is edited, because the list's language decides how it is decoded.
import type { Chosen } from './chosen.ts';
import type { Content } from './content.ts';

export interface DroppedFile {
  readonly name: string;
  /** Its bytes, in a form that a draft can hold. */
  readonly base64: string;
  /** It takes the place of the table and the typed text, but only once it gives puzzles. */
  readonly replaces: boolean;
  readonly chosen?: Chosen | undefined;
  /** The name that it gave to a list that had none. */
  readonly gaveName?: string | undefined;
  /** What the list was written in, if the file gave it a language of its own. */
  readonly optionsBefore?: Content['options'] | undefined;
}

/** A function takes only so many arguments. */
const BYTES_A_CALL = 8_192;

export function base64Of(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL)
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_A_CALL));
  return btoa(binary);
}

export function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
