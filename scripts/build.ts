// Writes every bundle to dist/. It does nothing when no source has changed, so it is cheap to run before anything.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../infra/bundles.ts';

const SOURCES = [
  'domain',
  'languages',
  'puzzles',
  'functions',
  'infra',
  'client',
  'scripts',
  'package.json',
  'package-lock.json',
];

function hashOfSources(): string {
  const hash = createHash('sha256');
  const add = (path: string): void => {
    const full = join(packageRoot(), path);
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(join(path, name));
    else hash.update(path).update(readFileSync(full));
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}

const dist = join(packageRoot(), 'dist');
const stamp = join(dist, '.sources');
const sources = hashOfSources();

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== sources) {
  rmSync(dist, { recursive: true, force: true });
  const { buildEverything } = await import('./build/everything.ts');
  await buildEverything();
  writeFileSync(stamp, sources);
}
