import { isText } from '../formats.ts';
import { decoded } from '../read.ts';
import { readClass } from './read-decoded.ts';
import type { ClassOptions, ClassReading } from './reading.ts';

/** Reads a class list from a file's bytes. It never throws. */
export async function readClassFile(bytes: Uint8Array, options: ClassOptions): Promise<ClassReading> {
  const source = isText(bytes) ? decoded(bytes, options) : bytes;
  return 'kind' in source ? source : readClass(source, options);
}
