import { Command, InvalidArgumentError, Option } from 'commander';
import type { OperatorResult } from '../../../domain/results/schema.ts';
import type { ReplyOf } from '../../../functions/api/replies.ts';
import type { ResultsQuery } from '../../../functions/api/routes/operator.ts';
import { numeral } from '../../../languages/formats.ts';
import { Fairwheel } from '../../sdk/client.ts';
import { type Cell, csvOf } from '../../words/csv.ts';
import { withTables } from '../admin/on-tables.ts';
import { addBackendOptions, type BackendFlags } from '../backend.ts';
import { DAY_MS, parseDate } from '../dates.ts';
import { CliError } from '../errors.ts';
import { tableLines } from '../table.ts';

interface ResultsFlags extends BackendFlags {
  readonly user?: string;
  readonly since?: string;
  readonly until?: string;
  readonly limit?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const PAGE = 100;

const HELP = `
Environment:
  FAIRWHEEL_OPERATOR_KEY  needed with --url

Examples:
  fairwheel results --since 2027-01-01 --csv > results.csv
  fairwheel results --url https://games.example.com --user u-1042`;

export function resultsCommand(): Command {
  const command = new Command('results')
    .description('List the results of ended games, newest first.')
    .option('--user <id>', 'only those that this user of yours played')
    .option('--since <date>', 'ended on or after this UTC date, or ISO time', (text) =>
      new Date(parseDate(text, 0)).toISOString(),
    )
    .option('--until <date>', 'ended on or before it', (text) => new Date(parseDate(text, DAY_MS - 1)).toISOString())
    .option('--limit <n>', 'at most so many', parseLimit)
    .addOption(new Option('--json', 'print { results }').conflicts('csv'))
    .option('--csv', 'print one row a player');
  return addBackendOptions(command).addHelpText('after', HELP).action(run);
}

function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

async function run(flags: ResultsFlags): Promise<void> {
  const operatorKey = process.env.FAIRWHEEL_OPERATOR_KEY?.trim().split(/,?\s+/)[0];
  if (flags.url === undefined) {
    const [{ storesOf, UNHURRIED }, { listResults }] = await Promise.all([
      import('../../../infra/admin/tables.ts'),
      import('../../../functions/results/listing.ts'),
    ]);
    return withTables(flags, (tables) => print(flags, (query) => listResults(storesOf(tables).rows, query, UNHURRIED)));
  }
  if (!operatorKey) throw new CliError("Set FAIRWHEEL_OPERATOR_KEY to this backend's operator key.", 2);
  const client = new Fairwheel({ url: flags.url, operatorKey });
  return print(flags, (query) => client.results(query));
}

async function print(
  { user, since, until, limit = Infinity, json, csv }: ResultsFlags,
  pageOf: (query: ResultsQuery) => Promise<ReplyOf<'results'>>,
): Promise<void> {
  const results: OperatorResult[] = [];
  for (let after: string | null | undefined; after !== null && results.length < limit; ) {
    const page: ReplyOf<'results'> = await pageOf({
      userId: user,
      since,
      until,
      after,
      limit: Math.min(PAGE, limit - results.length),
    });
    results.push(...page.results);
    after = page.next;
  }
  if (json) console.log((await import('../../../domain/audit/export.ts')).asciiJson({ results }));
  else if (csv) process.stdout.write(csvOf([COLUMNS, ...results.flatMap(rowsOf)]));
  else
    console.log(
      results.length === 0
        ? 'No results.'
        : tableLines([['ID', 'ENDED (UTC)', 'MODE', 'PLAYERS (* WON)'], ...results.map(lineOf)]).join('\n'),
    );
}

const COLUMNS = [
  'gameId',
  'mode',
  'reason',
  'createdAt',
  'endedAt',
  'challengeId',
  'seat',
  'name',
  'userId',
  'bot',
  'winnings',
  'solved',
  'winner',
  'metadata',
];

function rowsOf({
  gameId,
  mode,
  reason,
  createdAt,
  endedAt,
  challengeId,
  players,
  metadata,
}: OperatorResult): Cell[][] {
  return players.map(({ seat, name, userId, bot, winnings, solved, winner }) => [
    ...[gameId, mode, reason, createdAt, endedAt, challengeId],
    ...[seat, name, userId, bot, winnings, solved, winner, metadata && JSON.stringify(metadata)],
  ]);
}

/** A result does not say its game's currency, so winnings are bare numbers. */
function lineOf({ gameId, endedAt, mode, players }: OperatorResult): string[] {
  const names = players.map(
    ({ name, userId, winnings, winner }) =>
      `${winner ? '*' : ''}${name}${userId === null ? '' : ` (${userId})`}${winnings > 0 ? ` ${numeral(winnings)}` : ''}`,
  );
  return [gameId, endedAt.slice(0, 16), mode, names.join(', ')];
}
