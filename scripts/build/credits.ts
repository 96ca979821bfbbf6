// The bundles hold other people's libraries, whose licences ask to be passed on with them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type OutputFile } from 'esbuild';
import { packageRoot } from '../../infra/bundles.ts';

/** A plugin's namespace and a colon may come before a path. */
const PACKAGE_FOLDER = /[^:]*node_modules\/(@[^/]+\/)?[^/]+/;
const bundled = new Set<string>();

/** esbuild's `build`, which also notes each package that it takes code from. */
export async function buildCredited(options: BuildOptions): Promise<{ outputFiles: OutputFile[]; metafile: Metafile }> {
  const { outputFiles = [], metafile } = await build({ ...options, absWorkingDir: packageRoot(), metafile: true });
  for (const { inputs } of Object.values(metafile.outputs))
    for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
      const [folder] = PACKAGE_FOLDER.exec(path) ?? [];
      if (folder && bytesInOutput > 0) bundled.add(resolve(packageRoot(), folder));
    }
  return { outputFiles, metafile };
}

/** Packages that have the same licence, word for word, share one copy of it. */
export function writeCredits(): void {
  const namesOf = new Map<string, string[]>();
  for (const folder of [...bundled].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    const text = texts.join('\n\n') || `Licence: ${license}`;
    namesOf.set(text, [...(namesOf.get(text) ?? []), `${name} ${version}`]);
  }
  const sections = Array.from(namesOf, ([text, names]) => `${names.join('\n')}\n\n${text}\n`);
  writeFileSync(join(packageRoot(), 'dist/CREDITS.txt'), sections.join(`\n${'='.repeat(80)}\n\n`));
}
