// `npm run messages`: gives each catalogue an empty line for each new message, drops those that are no longer used, and
// says what is left to do.
import { writeFileSync } from 'node:fs';
import { allCalls } from './messages/calls.ts';
import { catalogueFile, readCatalogues } from './messages/catalogues.ts';
import { droppedLines, faultsInCatalogue, faultsInSource } from './messages/faults.ts';

const calls = allCalls();
const faults = faultsInSource(calls);
for (const { language, messages: had } of faults.length === 0 ? readCatalogues() : []) {
  const messages = new Map(calls.map(({ message }) => [message, had.get(message) ?? '']));
  for (const line of droppedLines({ language, messages: had }, calls)) console.log(line);
  writeFileSync(catalogueFile(language), `${JSON.stringify(Object.fromEntries(messages), null, 2)}\n`);
  faults.push(...faultsInCatalogue({ language, messages }, calls));
}
console.log(faults.join('\n') || 'Every message is translated.');
process.exitCode = faults.length === 0 ? 0 : 1;
