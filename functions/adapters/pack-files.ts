// Packs are files beside the functions that need them: packs.json lists them, and packs/N.json holds the Nth.
import type { Pack, PackSummary } from '../../domain/text/pack.ts';
import { readBundled } from './bundled-files.ts';

let summaries: readonly PackSummary[] | undefined;
const packs = new Map<number, Pack>();

export function packSummaries(): readonly PackSummary[] {
  const known: readonly PackSummary[] = summaries ?? JSON.parse(readBundled('packs.json'));
  summaries = known;
  return known;
}

export function packNamed(name: string): Pack | null {
  const index = packSummaries().findIndex((summary) => summary.name === name);
  if (index === -1) return null;
  const pack: Pack = packs.get(index) ?? JSON.parse(readBundled(`packs/${index}.json`));
  packs.set(index, pack);
  return pack;
}
