import { buildCli } from './cli.ts';
import { writeCredits } from './credits.ts';
import { buildFunctions } from './functions.ts';
import { buildLibraries } from './libraries.ts';
import { buildWeb } from './web.ts';

export async function buildEverything(): Promise<void> {
  await buildFunctions();
  await buildWeb();
  await Promise.all([buildCli(), buildLibraries()]);
  writeCredits();
}
