import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pack, PackSummary } from '../domain/text/pack.ts';
import { BRANDING_FILE, type Branding } from '../functions/api/branding.ts';
import { bundleFolder } from './bundles.ts';

/** The functions that have pack files beside them. Only those that deal have the answers. */
export const PACK_FUNCTIONS: readonly string[] = ['create', 'challenge-create', 'packs'];

/** Adds packs to one of those functions' folders. A pack replaces an earlier one of the same name. */
export function writePacks(name: string, folder: string, packs: readonly Pack[]): void {
  const index = join(folder, 'packs.json');
  const summaries: PackSummary[] = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : [];
  for (const pack of packs) {
    const replaced = summaries.findIndex((summary) => summary.name === pack.name);
    const at = replaced === -1 ? summaries.length : replaced;
    summaries[at] = { name: pack.name, language: pack.language, size: pack.puzzles.length };
    if (name === 'packs') continue;
    mkdirSync(join(folder, 'packs'), { recursive: true });
    writeFileSync(join(folder, 'packs', `${at}.json`), JSON.stringify(pack));
  }
  writeFileSync(index, JSON.stringify(summaries));
}

/** What an operator adds to the functions' own files. */
export interface Additions {
  readonly packs: readonly Pack[];
  readonly branding: Branding | undefined;
}

/** The folder to run a function from: its bundle's, or a copy under `scratch` with an operator's additions. */
export function folderWith(name: string, { packs, branding }: Additions, scratch: string): string {
  const hasPacks = packs.length > 0 && PACK_FUNCTIONS.includes(name);
  if (!hasPacks && !(branding && name === 'web')) return bundleFolder(name);
  const folder = join(scratch, name);
  cpSync(bundleFolder(name), folder, { recursive: true });
  if (hasPacks) writePacks(name, folder, packs);
  else writeFileSync(join(folder, BRANDING_FILE), JSON.stringify(branding));
  return folder;
}
