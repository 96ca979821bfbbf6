import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where the build placed a file for this function. The build makes `import.meta.dirname` the bundle's folder. */
export function bundledPath(file: string): string {
  return join(import.meta.dirname, file);
}

export function readBundled(file: string): string {
  return readFileSync(bundledPath(file), 'utf8');
}
