import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Pack } from '../domain/text/pack.ts';
import { readPackFolder } from '../puzzles/files/folder.ts';
import { packageRoot } from './bundles.ts';

/**
 * A construct cannot wait, and reading a workbook does, so each file is read by a program of its own. That also keeps
 * the reader's libraries out of the construct's bundle.
 */
export function operatorPacks(folder: string): Pack[] {
  const program = join(packageRoot(), 'dist', 'cli', 'print-reading.js');
  return readPackFolder(folder, (path, language) =>
    JSON.parse(execFileSync(process.execPath, [program, path, language], { encoding: 'utf8', maxBuffer: Infinity })),
  );
}
