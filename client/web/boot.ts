// The page's one inline script. A class arrives at once, so a throttled Lambda may refuse a file, and a browser never
// asks again for a module that failed. Each file is therefore fetched into the cache, until it comes, before any runs.
import { backoff } from '../sdk/backoff.ts';
import { wantedLanguage } from './language.ts';

interface Start {
  /** The entry, then the chunks that it cannot start without. */
  readonly scripts: readonly [string, ...string[]];
  readonly loading: string;
}

/** The build puts each language's here. */
declare const STARTS: Readonly<Record<string, Start>>;

const RETRY_MS = { first: 400, longest: 5_000 };
const MOST_TRIES = 12;

async function arrives(url: string): Promise<boolean> {
  try {
    const response = await fetch(url);
    // Only a body that was read to its end is cached.
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

async function warm(url: string): Promise<void> {
  for (let tries = 1; !(await arrives(url)) && tries < MOST_TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, backoff(tries, RETRY_MS)));
  }
}

const language = wantedLanguage();
const start = STARTS[language];
if (start) {
  document.documentElement.lang = language;
  document.getElementById('loading')?.append(start.loading);
  await Promise.all(start.scripts.map(warm));
  await import(start.scripts[0]);
}
