import { Command, Option } from 'commander';
import { MODES } from '../../../domain/model/names.ts';
import type { GameFilter } from '../../../infra/admin/list-games.ts';
import type { AdminTables } from '../../../infra/admin/tables.ts';
import { plainText } from '../../words/plain-text.ts';
import { accountsCommand } from '../admin/accounts.ts';
import { backupCommand, restoreCommand } from '../admin/backup.ts';
import { challengesCommand } from '../admin/challenges.ts';
import { deleteCommand } from '../admin/delete.ts';
import { gameLine } from '../admin/game-line.ts';
import { keysCommand } from '../admin/keys.ts';
import { type Flags, onTables, progressOf, withTables } from '../admin/on-tables.ts';
import { forgetCommand, rebuildCommand, retryCommand } from '../admin/read-side.ts';
import { webhooksCommand } from '../admin/webhooks.ts';
import { DAY_MS, parseDate } from '../dates.ts';

const STATUSES = ['lobby', 'playing', 'paused', 'ended', 'deleting', 'damaged'];

export function adminCommand(): Command {
  return new Command('admin')
    .description("Work straight on a backend's tables.")
    .addHelpText('after', '\nExample:\n  fairwheel admin games --stack Fairwheel')
    .addCommand(accountsCommand())
    .addCommand(challengesCommand())
    .addCommand(
      onTables('games', 'List games, oldest first.', 'games --since 2027-01-01 --player Ada')
        .option('--since <date>', 'created on or after this UTC date, or ISO time', (text) => parseDate(text, 0))
        .option('--until <date>', 'created on or before it', (text) => parseDate(text, DAY_MS - 1))
        .addOption(new Option('--mode <mode>', 'of this mode').choices(MODES))
        .addOption(new Option('--status <status>', 'with this status').choices(STATUSES))
        .option('--player <name>', 'with a player, an entrant or a member whose name has this in it')
        .option('--user <id>', 'with a player to whom your server gave this "userId"')
        .option('--json', 'print { games }')
        .action((flags) => withTables(flags, (tables) => games(tables, flags))),
    )
    .addCommand(
      onTables('verify', 'Audit every game, challenge and series; exit 1 if any fails.', 'verify --stack Fairwheel')
        .option('--json', 'print { games, challenges, series }')
        .action((flags) => withTables(flags, (tables) => verify(tables, flags))),
    )
    .addCommand(deleteCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
    .addCommand(rebuildCommand())
    .addCommand(retryCommand())
    .addCommand(forgetCommand())
    .addCommand(keysCommand())
    .addCommand(webhooksCommand());
}

async function games(tables: AdminTables, flags: Flags & GameFilter): Promise<void> {
  const { listGames } = await import('../../../infra/admin/list-games.ts');
  const found = await listGames(tables, flags);
  const heading = `${'ID'.padEnd(32)}  CREATED (UTC)     MODE     STATUS    COMMITS  PLAYERS`;
  if (flags.json) console.log(JSON.stringify({ games: found }));
  else console.log(found.length === 0 ? 'No games.' : [heading, ...found.map(gameLine)].join('\n'));
}

async function verify(tables: AdminTables, { json }: Flags): Promise<void> {
  const { verifyAll } = await import('../../../infra/admin/verify.ts');
  const { games, challenges, series } = await verifyAll(tables, progressOf('Checked'));
  const checks = [...games, ...challenges, ...series];
  if (checks.some(({ fault }) => fault !== null)) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ games, challenges, series }));
  for (const { id, status, fault } of checks) {
    const where =
      fault &&
      ('version' in fault
        ? fault.version && ` at commit ${fault.version}`
        : 'entrantId' in fault && fault.entrantId && ` in the entry of ${fault.entrantId}`);
    if (fault) console.log(plainText(`${id} is ${status}${where || ''}: ${fault.detail}`));
    else if (status === 'deleting') console.log(`${id} is half deleted. Run "admin delete" again.`);
  }
  console.log(games.length === 0 ? 'No games.' : tallyOf(games));
  if (challenges.length > 0) console.log(`Challenges: ${tallyOf(challenges)}`);
  if (series.length > 0) console.log(`Series: ${tallyOf(series)}`);
}

function tallyOf(checks: readonly { readonly status: string }[]): string {
  const tally = new Map<string, number>();
  for (const { status } of checks) tally.set(status, (tally.get(status) ?? 0) + 1);
  return `${Array.from(tally, ([status, n]) => `${n} ${status}`).join(', ')}.`;
}
