import type { Command } from 'commander';
import { counted } from '../../words/wording.ts';
import { CliError } from '../errors.ts';
import { agree, type Flags, onTables, progressOf, withTables } from './on-tables.ts';

export function rebuildCommand(): Command {
  return onTables(
    'rebuild',
    'Work out the results and standings again from the logs.',
    'rebuild --stack Fairwheel',
  ).action((flags: Flags) =>
    withTables(flags, async (tables) => {
      const { rebuild } = await import('../../../infra/admin/rebuild.ts');
      const { results, series, damaged } = await rebuild(tables, progressOf('Read'));
      console.log(`Rebuilt ${counted(results, 'result')}${series > 0 ? `, and the totals of ${series} series` : ''}.`);
      if (damaged.length > 0)
        throw new CliError(`These are damaged, and "admin verify" says how: ${damaged.join(' ')}`);
    }),
  );
}

export function retryCommand(): Command {
  return onTables(
    'retry',
    "Send again the jobs that were given up on, and a stack's dead letters.",
    'retry --stack Fairwheel',
  ).action((flags: Flags) =>
    withTables(flags, async (tables) => {
      const { retry } = await import('../../../infra/admin/retry.ts');
      const { jobs, letters } = await retry(tables, progressOf('Read'));
      for (const { subject, lastError } of jobs) console.log(`${subject}  last failed with ${lastError}`);
      const count = jobs.length + letters;
      console.log(
        count === 0
          ? 'Nothing was given up on.'
          : `A running backend tries ${counted(count, 'job')} again within a minute.`,
      );
    }),
  );
}

export function forgetCommand(): Command {
  return onTables(
    'forget',
    'Erase one of your users: their id everywhere, and their name from every challenge and series.',
    'forget --user u-1042 --games',
  )
    .option('--user <id>', 'the "userId" that your server gave')
    .option('--games', 'also delete the games whose logs hold a name for them')
    .option('--yes', 'do not ask first')
    .action(({ user, ...flags }: Flags & { readonly user?: string; readonly games?: boolean }) => {
      if (!user) throw new CliError('Give --user.', 2);
      return withTables(flags, async (tables) => {
        const { findUser, forgetUser } = await import('../../../infra/admin/forget.ts');
        const { series, challenges, games } = await findUser(tables, user);
        const found = [
          `That user is in ${series.length > 0 ? `${series.length} series, ` : ''}${counted(challenges.length, 'challenge')} and ${counted(games.length, 'other game')}.`,
          ...games.map((id) => `  ${id}`),
        ];
        await agree(
          flags,
          found.join('\n'),
          'Forgetting a user cannot be undone.',
          flags.games ? 'Forget them, and delete those games?' : 'Forget them?',
        );
        await forgetUser(tables, user, flags.games ? games : []);
        const left = flags.games
          ? 'Those games are deleted.'
          : 'Those games still hold their name. "admin delete" removes one.';
        console.log(`Forgotten.${games.length > 0 ? ` ${left}` : ''}`);
      });
    });
}
