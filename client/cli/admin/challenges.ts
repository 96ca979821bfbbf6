import { type Command, Option } from 'commander';
import type { ChallengeFilter, ChallengeSummary } from '../../../infra/admin/challenges.ts';
import { tableLines } from '../table.ts';
import { type Flags, onTables, withTables } from './on-tables.ts';

export function challengesCommand(): Command {
  return onTables(
    'challenges',
    "List challenges and series, oldest first, or print the token of one's host.",
    'challenges --title "week 3"',
  )
    .option('--title <title>', 'whose title has this in it')
    .option('--account <id>', 'that this account hosts')
    .addOption(
      new Option('--token <id>', "print the token of this challenge's or series' host; its code works too").conflicts([
        'title',
        'account',
      ]),
    )
    .option('--json', 'print { challenges }, or with --token, { id, hostToken }')
    .action(({ token: id, ...flags }: Flags & ChallengeFilter & { readonly token?: string }) =>
      withTables(flags, async (tables) => {
        const { lostHostToken, listChallenges } = await import('../../../infra/admin/challenges.ts');
        if (id !== undefined) {
          const found = await lostHostToken(tables, id);
          return console.log(flags.json ? JSON.stringify(found) : found.hostToken);
        }
        const challenges = await listChallenges(tables, flags);
        if (flags.json) console.log(JSON.stringify({ challenges }));
        else console.log(challenges.length === 0 ? 'No challenges.' : linesOf(challenges).join('\n'));
      }),
    );
}

function linesOf(challenges: readonly ChallengeSummary[]): string[] {
  return tableLines([
    ['ID', 'KIND', 'CODE', 'CREATED (UTC)', 'CLOSES (UTC)', 'STATUS', 'ENTRANTS', 'TITLE', 'ACCOUNTS'],
    ...challenges.map(({ id, kind, code, createdAt, closesAt, status, entrants, title, hosts }) => [
      id,
      kind,
      code ?? '?',
      createdAt?.slice(0, 16) ?? '?',
      closesAt?.slice(0, 16) ?? (createdAt ? '-' : '?'),
      status,
      entrants ?? '?',
      title ?? '?',
      hosts.map((host) => `${host.name} (${host.id})`).join(', '),
    ]),
  ]);
}
