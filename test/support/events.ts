import { readFileSync } from 'node:fs';

/** The whole lines that `serve --events` has written so far. */
export function eventsIn(file) {
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
