import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openBackupFile, writeBackup } from '../../infra/admin/backup-file.ts';
import { restore } from '../../infra/admin/restore.ts';
import { openLocalTables, tablesAt } from '../../infra/local/tables.ts';
import { tablesWith } from './interruptions.ts';
import { scratchFolder } from './scratch.ts';

export const newFile = () => join(scratchFolder(), 'term.backup');

export async function backUp(tables) {
  const file = newFile();
  await writeBackup(tables, file);
  return file;
}

export async function restoreFrom(file, tables, ids = []) {
  const reports = [];
  return { ...(await restore(await openBackupFile(file, ids), tables, ids, (each) => reports.push(each))), reports };
}

export async function emptyTables(contents = {}) {
  const tables = await tablesWith(contents);
  onTestFinished(tables.close);
  return tables;
}

/** `andThen` is given the tables before any server runs on them. */
export async function intoNewFolder(file, andThen = async (_tables) => {}) {
  const data = join(scratchFolder(), 'new');
  const tables = await openLocalTables(data);
  await restoreFrom(file, tables)
    .then(() => andThen(tables))
    .finally(tables.close);
  return data;
}

/** The same tables through a client that calls `act` once, just before the first read whose input has all of `texts`. */
export function meeting(server, texts, act) {
  const tables = tablesAt(server.dynamodb);
  onTestFinished(tables.close);
  const met = { tables, acted: null };
  const meet = (next) => async (call) => {
    if (texts.every((text) => JSON.stringify(call.input).includes(text))) met.acted ??= act();
    await met.acted;
    return next(call);
  };
  tables.client.middlewareStack.add(meet, { step: 'initialize' });
  return met;
}
