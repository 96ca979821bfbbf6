import { nameKey } from '../text/plain.ts';

/** Somebody on a class list. `ref` is the host's own id for them, such as an email. */
export interface Person {
  readonly name: string;
  readonly ref?: string | undefined;
}

/** The same for "Quill, Mara" and "Mara QUILL", as two exports of one class may write her. */
export function wordsOfName(name: string): string {
  return nameKey(name.replaceAll(',', ' ')).split(' ').sort().join(' ');
}
