import { Command, Option } from 'commander';
import { MODES } from '../../../domain/model/names.ts';
import type { GameFilter, GameSummary } from '../../../infra/admin/list-games.ts';
import type { AdminTables } from '../../../infra/admin/tables.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { accountsCommand } from '../admin/accounts.ts';
import { backupCommand, restoreCommand } from '../admin/backup.ts';
import { keysCommand } from '../admin/keys.ts';
import { agree, type Flags, onTables, progressOf, withTables } from '../admin/on-tables.ts';
import { forgetCommand, rebuildCommand, retryCommand } from '../admin/read-side.ts';
import { webhooksCommand } from '../admin/webhooks.ts';
import { DAY_MS, parseDate } from '../dates.ts';
import { CliError } from '../errors.ts';

const STATUSES = ['lobby', 'playing', 'paused', 'ended', 'deleting', 'damaged'];

export function adminCommand(): Command {
  return new Command('admin')
    .description("Work straight on a backend's tables.")
    .addHelpText('after', '\nExample:\n  fairwheel admin games --stack Fairwheel')
    .addCommand(accountsCommand())
    .addCommand(
      onTables('games', 'List games, oldest first.', 'games --since 2027-01-01 --player Ada')
        .option('--since <date>', 'created on or after this UTC date, or ISO time', (text) => parseDate(text, 0))
        .option('--until <date>', 'created on or before it', (text) => parseDate(text, DAY_MS - 1))
        .addOption(new Option('--mode <mode>', 'of this mode').choices(MODES))
        .addOption(new Option('--status <status>', 'with this status').choices(STATUSES))
        .option('--player <name>', 'in whose log is a name with this in it')
        .option('--json', 'print { games }')
        .action((flags) => withTables(flags, (tables) => games(tables, flags))),
    )
    .addCommand(
      onTables('verify', 'Audit every game and challenge; exit 1 if any fails.', 'verify --stack Fairwheel')
        .option('--json', 'print { games, challenges }')
        .action((flags) => withTables(flags, (tables) => verify(tables, flags))),
    )
    .addCommand(
      onTables(
        'delete',
        'Delete one game, or a challenge with all its entries, for good.',
        'delete 3f9c1e0b7a5d4c2e8f6a1b0c9d8e7f6a --stack Fairwheel',
      )
        .argument('<id>', "the game's or the challenge's id")
        .option('--yes', 'do not ask first')
        .action((id, flags) => withTables(flags, (tables) => remove(tables, id, flags))),
    )
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
    .addCommand(rebuildCommand())
    .addCommand(retryCommand())
    .addCommand(forgetCommand())
    .addCommand(keysCommand())
    .addCommand(webhooksCommand());
}

function row({ id, createdAt, mode, status, commits, players }: GameSummary): string {
  const cells = [id, (createdAt ?? '?').slice(0, 16).padEnd(16), (mode ?? '?').padEnd(7), status.padEnd(8)];
  return plainText([...cells, String(commits).padStart(7), players.join(', ')].join('  '));
}

async function games(tables: AdminTables, flags: Flags & GameFilter): Promise<void> {
  const { listGames } = await import('../../../infra/admin/list-games.ts');
  const found = await listGames(tables, flags);
  const heading = `${'ID'.padEnd(32)}  CREATED (UTC)     MODE     STATUS    COMMITS  PLAYERS`;
  if (flags.json) console.log(JSON.stringify({ games: found }));
  else console.log(found.length === 0 ? 'No games.' : [heading, ...found.map(row)].join('\n'));
}

async function verify(tables: AdminTables, { json }: Flags): Promise<void> {
  const { verifyAll } = await import('../../../infra/admin/verify.ts');
  const { games, challenges } = await verifyAll(tables, progressOf('Checked'));
  const checks = [...games, ...challenges];
  if (checks.some(({ fault }) => fault !== null)) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ games, challenges }));
  for (const { id, status, fault } of checks) {
    const where =
      fault &&
      ('version' in fault
        ? fault.version && ` at commit ${fault.version}`
        : fault.entrantId && ` in the entry of ${fault.entrantId}`);
    if (fault) console.log(plainText(`${id} is ${status}${where || ''}: ${fault.detail}`));
    else if (status === 'deleting') console.log(`${id} is half deleted. Run "admin delete" again.`);
  }
  console.log(games.length === 0 ? 'No games.' : tallyOf(games));
  if (challenges.length > 0) console.log(`Challenges: ${tallyOf(challenges)}`);
}

function tallyOf(checks: readonly { readonly status: string }[]): string {
  const tally = new Map<string, number>();
  for (const { status } of checks) tally.set(status, (tally.get(status) ?? 0) + 1);
  return `${Array.from(tally, ([status, n]) => `${n} ${status}`).join(', ')}.`;
}

async function remove(tables: AdminTables, id: string, flags: Flags): Promise<void> {
  const [{ storedItems }, { summaryOf }, { createdIn, deleteGames }, { challengeTitle, deleteChallenge }] =
    await Promise.all([
      import('../../../infra/admin/tables.ts'),
      import('../../../infra/admin/list-games.ts'),
      import('../../../infra/admin/delete-game.ts'),
      import('../../../infra/admin/delete-challenge.ts'),
    ]);
  const isId = /^[\w-]{1,64}$/.test(id);
  const items = isId ? await storedItems(tables, id) : [];
  const title = isId && items.length === 0 ? await challengeTitle(tables, id) : undefined;
  if (title !== undefined) {
    await agree(
      flags,
      plainText(`${id}  ${title ?? 'A challenge that is damaged or half deleted'}`),
      'Deleting a challenge cannot be undone.',
      'Delete this challenge and all its entries for good?',
    );
    return console.log(
      `Deleted the challenge ${id} and ${counted(await deleteChallenge(tables, id), 'entry', 'entries')}.`,
    );
  }
  if (items.length === 0) throw new CliError(`There is no game ${id}.`);
  const challengeId = createdIn(items)?.challengeId;
  if (challengeId)
    throw new CliError(
      `${id} is an entry, and its challenge's standings need it. Delete the challenge ${challengeId} whole, or have its host remove the entrant.`,
    );
  await agree(flags, row(summaryOf(id, items)), 'Deleting a game cannot be undone.', 'Delete this game for good?');
  console.log(`Deleted ${id}: its secrets and ${await deleteGames(tables, [id])} commits.`);
}
