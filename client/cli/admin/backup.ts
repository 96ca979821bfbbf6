import { type Command, Option } from 'commander';
import { keysOf, tableOf } from '../../../domain/tables.ts';
import type { Backup, Obstacle, Restored } from '../../../infra/admin/backup.ts';
import type { BackupNames } from '../../../infra/admin/backup-tables.ts';
import type { AdminTables } from '../../../infra/admin/tables.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { CliError } from '../errors.ts';
import { type Flags, onTables, withTables } from './on-tables.ts';

interface RestoreFlags extends Flags, Partial<BackupNames> {
  readonly from?: string;
}

type Tallies = Readonly<Record<Restored['type'], { all: number; restored: number }>>;

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  differs: 'differs from the backup. To replace it, delete it first',
  deleting: 'is being deleted. Wait a minute, or run that delete again first',
  alone: 'is an entry. Restore its challenge',
  seriesless: 'is a challenge of a series that is not here. Restore the series',
  ownerless: 'is a list, and its account is not here. Restore the account',
  full: 'does not fit, since its account has all the lists that it may. Have its owner delete one first',
  'lets-in': 'has a key here that the backup has replaced or disabled. Run "admin accounts reset" or "disable" on it',
};

export function backupCommand(): Command {
  return onTables(
    'backup',
    'Write every game, challenge, series, account and key to one file, which holds secrets.',
    'backup term-1.backup',
  )
    .argument('<file>', 'a new file, or an earlier backup to replace')
    .action((file: string, flags: Flags) => withTables(flags, (tables) => backUp(tables, file)));
}

async function backUp(tables: AdminTables, file: string): Promise<void> {
  const { writeBackup } = await import('../../../infra/admin/backup-file.ts');
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  const { games, challenges, series, accounts, lists } = await writeBackup(tables, file, stopping.signal).catch(
    (error: unknown) => {
      throw stopping.signal.aborted ? new CliError('Stopped. No backup was written.') : error;
    },
  );
  console.log(`Backed up ${counted(games, 'game')} and ${counted(challenges, 'challenge')} to ${file}.`);
  if (series > 0) console.log(`It has ${series} series too.`);
  if (accounts > 0) console.log(`It has ${counted(accounts, 'account')} too, with ${counted(lists, 'list')}.`);
  console.log('It holds answers, names and the signing key, so keep it private.');
}

export function restoreCommand(): Command {
  return onTables(
    'restore',
    'Put back what is missing from a backup, and overwrite nothing; exit 1 if any cannot be.',
    'restore --from term-1.backup --stack Fairwheel',
  )
    .argument('[ids...]', 'only these games, challenges, series, accounts, lists (ACCOUNT/LIST) and webhooks')
    .addOption(
      new Option('--from <file>', 'a file that "admin backup" wrote').conflicts(['events', 'secrets', 'records']),
    )
    .option('--events <table>', "in place of a file, DynamoDB's restored copy of a stack's events table")
    .option('--secrets <table>', 'the restored copy of the secrets table')
    .option('--records <table>', 'the restored copy of the records table, which challenges, accounts and old keys need')
    .action(async (ids: string[], { from, events, secrets, records, ...flags }: RestoreFlags) => {
      if (from !== undefined) {
        // A file that is refused must not leave a new data folder behind.
        const backup = await (await import('../../../infra/admin/backup-file.ts')).openBackupFile(from, ids);
        return withTables({ ...flags, mayCreate: true }, (live) => restoreInto(live, backup, ids));
      }
      // Commander would report a missing option ahead of the misspelt flag that was meant for it.
      if (!flags.stack || !events || !secrets)
        throw new CliError('Give --from and a file, or else --stack, --events and --secrets.', 2);
      const { backupInTables } = await import('../../../infra/admin/backup-tables.ts');
      return withTables(flags, async (live) =>
        restoreInto(live, await backupInTables(live, { events, secrets, records }, ids), ids),
      );
    });
}

async function restoreInto(live: AdminTables, backup: Backup, ids: readonly string[]): Promise<void> {
  const { restore } = await import('../../../infra/admin/restore.ts');
  const tallies: Tallies = tableOf(['game', 'challenge', 'series', 'account', 'list'], () => ({ all: 0, restored: 0 }));
  let [left, keysBack] = [0, 0];
  const { items, keysToRevoke, webhooksLeft } = await restore(backup, live, ids, (restored) => {
    tallies[restored.type].all++;
    if (restored.items > 0) tallies[restored.type].restored++;
    if (restored.obstacle) left++;
    if (restored.key === 'works') keysBack++;
    if (restored.obstacle || restored.items > 0) console.log(plainText(lineOf(restored)));
  });
  if (items > 0) console.log(`Keys and webhooks: ${counted(items, 'item')} put back`);
  for (const kid of keysToRevoke)
    console.log(`The key ${kid} is revoked in the backup, and listed here. Run "admin keys revoke" on it.`);
  for (const { id, url } of webhooksLeft)
    console.log(plainText(`The webhook ${id} for ${url} was left out. If you still want it, restore it by its id.`));
  if (keysBack > 0)
    console.log(
      'Accounts that were missing have the keys and shares that they had in the backup. Disable any that should not be back.',
    );
  console.log(summaryOf(tallies));
  if (left > 0) throw new CliError(`${left} could not be restored.`);
}

function lineOf({ id, name, items, obstacle, challengeId, key }: Restored): string {
  const subject = name === undefined ? id : `${id} (${name})`;
  if (obstacle) return `${subject}: ${OBSTACLES[obstacle]}${challengeId ? `, ${challengeId}` : ''}`;
  const stopped = key === 'stopped' ? '. Its key had been stopped, so it is disabled until "admin accounts reset"' : '';
  return `${subject}: ${counted(items, 'item')} put back${stopped}`;
}

function summaryOf(tallies: Tallies): string {
  const met = keysOf(tallies).filter((type) => tallies[type].all > 0);
  const parts = met.map(
    (type) => `${tallies[type].restored} of ${tallies[type].all} ${type === 'series' ? type : `${type}s`}`,
  );
  const last = parts.pop() ?? '0 of 0 games';
  return `Restored ${parts.length > 0 ? `${parts.join(', ')}, and ` : ''}${last}.`;
}
