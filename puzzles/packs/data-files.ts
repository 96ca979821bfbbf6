import { readFileSync } from 'node:fs';

/** The lines of a file in `data/`, less the empty ones. */
export function linesOf(name: string): string[] {
  return readFileSync(new URL(`data/${name}.txt`, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '');
}
