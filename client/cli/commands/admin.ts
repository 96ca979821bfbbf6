import { createInterface } from 'node:readline/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { MODES } from '../../../domain/model/names.ts';
import type { BackupNames } from '../../../infra/admin/backup-tables.ts';
import type { GameFilter, GameSummary } from '../../../infra/admin/list-games.ts';
import type { Obstacle } from '../../../infra/admin/restore-games.ts';
import type { AdminTables } from '../../../infra/admin/tables.ts';
import { DEFAULTS } from '../../../infra/local/defaults.ts';
import { plainText } from '../../words/plain-text.ts';
import { CliError } from '../errors.ts';

interface Flags {
  readonly data?: string;
  readonly stack?: string;
  readonly region?: string;
  readonly json?: boolean;
  readonly yes?: boolean;
}

const STATUSES = ['lobby', 'playing', 'paused', 'ended', 'deleting', 'damaged'];
const DAY_MS = 24 * 60 * 60 * 1_000;

const RESTORE_HELP = `
Nothing is overwritten, so it can be run again. It exits 1 if a game could not be restored.

Example:
  fairwheel admin restore --stack Fairwheel --events restored-events --secrets restored-secrets`;

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  differs: 'differs from the backup. To replace it, delete it first',
  deleting: 'is being deleted. Run that delete again first',
};

export function adminCommand(): Command {
  return new Command('admin')
    .description("Work straight on a backend's tables.")
    .addHelpText('after', '\nExample:\n  fairwheel admin games --stack Fairwheel')
    .addCommand(
      onTables('games', 'List games, oldest first.', 'games --since 2027-01-01 --player Ada')
        .option('--since <date>', 'created on or after this UTC date, or ISO time', (text) => parseDate(text, 0))
        .option('--until <date>', 'created on or before it', (text) => parseDate(text, DAY_MS - 1))
        .addOption(new Option('--mode <mode>', 'of this mode').choices(MODES))
        .addOption(new Option('--status <status>', 'with this status').choices(STATUSES))
        .option('--player <name>', 'in which somebody with this in their name ever had a seat')
        .option('--json', 'print { games }')
        .action((flags) => withTables(flags, (tables) => games(tables, flags))),
    )
    .addCommand(
      onTables('verify', 'Audit every game; exit 1 if any fails.', 'verify --stack Fairwheel')
        .option('--json', 'print { games }')
        .action((flags) => withTables(flags, (tables) => verify(tables, flags))),
    )
    .addCommand(
      onTables('delete', 'Delete one game for good.', 'delete 3f9c1e0b7a5d4c2e8f6a1b0c9d8e7f6a --stack Fairwheel')
        .argument('<id>', "the game's id")
        .option('--yes', 'do not ask first')
        .action((id, flags) => withTables(flags, (tables) => remove(tables, id, flags))),
    )
    .addCommand(
      new Command('restore')
        .description("Copy games from a backup's tables into a stack's own.")
        .argument('[ids...]', 'only these games')
        .option('--stack <name>', 'the stack to restore into, reached with your own AWS credentials')
        .option('--region <region>', "the stack's region, if not your default")
        .option('--events <table>', 'the restored copy of the events table')
        .option('--secrets <table>', 'the restored copy of the secrets table')
        .addHelpText('after', RESTORE_HELP)
        .action((ids, { events, secrets, ...flags }) => {
          // Commander would report a missing option ahead of the misspelt flag that was meant for it.
          if (!flags.stack || !events || !secrets) throw new CliError('Give --stack, --events and --secrets.', 2);
          return withTables(flags, (tables) => restore(tables, { events, secrets }, ids));
        }),
    );
}

function onTables(name: string, description: string, example: string): Command {
  return new Command(name)
    .description(description)
    .option('--data <folder>', `a local data folder (default: ${DEFAULTS.data})`)
    .addOption(
      new Option('--stack <name>', 'a deployed stack, reached with your own AWS credentials').conflicts('data'),
    )
    .option('--region <region>', "the stack's region, if not your default")
    .addHelpText('after', `\nExample:\n  fairwheel admin ${example}`);
}

/** A bare date is a whole UTC day: `intoDay` says which end of it is meant. */
function parseDate(text: string, intoDay: number): number {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/.exec(text) ?? [];
  const isRealDay = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  if (!isRealDay || Number.isNaN(Date.parse(text))) {
    throw new InvalidArgumentError('Write it as 2027-01-09, or as 2027-01-09T18:00:00Z.');
  }
  return Date.parse(text) + (time === undefined ? intoDay : 0);
}

async function withTables(flags: Flags, use: (tables: AdminTables) => Promise<void>): Promise<void> {
  const tables = await openTables(flags);
  try {
    await use(tables);
  } finally {
    await tables.close();
  }
}

async function openTables({ stack, region, data = DEFAULTS.data }: Flags): Promise<AdminTables> {
  if (stack !== undefined) return (await import('../../../infra/admin/stack-tables.ts')).openStackTables(stack, region);
  if (region !== undefined) throw new CliError('--region goes with --stack.', 2);
  const { holdsTables } = await import('../../../infra/local/embedded-database.ts');
  // Opening would make empty tables, and a mistyped folder would then seem to hold no games.
  if (!holdsTables(data))
    throw new CliError(`There is no data folder at ${data}. Name one with --data, or a stack with --stack.`);
  return (await import('../../../infra/local/tables.ts')).openLocalTables(data);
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
  const { verifyGames } = await import('../../../infra/admin/verify-games.ts');
  const checks = await verifyGames(tables, (done, total) => {
    if (process.stderr.isTTY) process.stderr.write(`\rChecked ${done} of ${total}${done === total ? '\n' : ''}`);
    else if (done % 100 === 0 || done === total) console.error(`Checked ${done} of ${total}`);
  });
  if (checks.some(({ fault }) => fault !== null)) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ games: checks }));
  const tally = new Map<string, number>();
  for (const { id, status, fault } of checks) {
    tally.set(status, (tally.get(status) ?? 0) + 1);
    if (fault)
      console.log(
        plainText(`${id} is ${status}${fault.version ? ` at commit ${fault.version}` : ''}: ${fault.detail}`),
      );
  }
  console.log(tally.size === 0 ? 'No games.' : `${Array.from(tally, ([status, n]) => `${n} ${status}`).join(', ')}.`);
}

async function remove(tables: AdminTables, id: string, { yes }: Flags): Promise<void> {
  const [{ storedItems }, { summaryOf }, { deleteGame }] = await Promise.all([
    import('../../../infra/admin/tables.ts'),
    import('../../../infra/admin/list-games.ts'),
    import('../../../infra/admin/delete-game.ts'),
  ]);
  const items = /^[\w-]{1,64}$/.test(id) ? await storedItems(tables, id) : [];
  if (items.length === 0) throw new CliError(`There is no game ${id}.`);
  if (!yes && !process.stdin.isTTY) throw new CliError('Deleting a game cannot be undone. Add --yes to go ahead.');
  console.log(row(summaryOf(id, items)));
  if (!yes && !(await confirm('Delete this game for good? (y or n) '))) throw new CliError('Nothing was deleted.');
  console.log(`Deleted ${id}: its secrets and ${await deleteGame(tables, id)} commits.`);
}

async function restore(live: AdminTables, names: BackupNames, ids: readonly string[]): Promise<void> {
  const [{ backupTables }, { restoreGames }] = await Promise.all([
    import('../../../infra/admin/backup-tables.ts'),
    import('../../../infra/admin/restore-games.ts'),
  ]);
  const count = { games: 0, restored: 0, left: 0 };
  for await (const { gameId, items, obstacle } of restoreGames(await backupTables(live, names), live, ids)) {
    count.games++;
    if (obstacle) count.left++;
    if (items > 0) count.restored++;
    if (obstacle || items > 0) console.log(`${gameId}: ${obstacle ? OBSTACLES[obstacle] : `${items} items put back`}`);
  }
  console.log(`Restored ${count.restored} of ${count.games} games.`);
  if (count.left > 0) throw new CliError(`${count.left} could not be restored.`);
}

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(question).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
