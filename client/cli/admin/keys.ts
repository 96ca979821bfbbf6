import { Command } from 'commander';
import { counted } from '../../words/wording.ts';
import { CliError } from '../errors.ts';
import { type Flags, onTables, progressOf, withTables } from './on-tables.ts';

const keys = (): Promise<typeof import('../../../infra/admin/keys.ts')> => import('../../../infra/admin/keys.ts');

export function keysCommand(): Command {
  return new Command('keys')
    .description('Manage the keys that sign receipts and seals.')
    .addHelpText('after', '\nExample:\n  fairwheel admin keys list')
    .addCommand(
      onTables('list', 'List every key that has signed, oldest first.', 'keys list --stack Fairwheel')
        .option('--json', 'print { keys }')
        .action((flags: Flags) =>
          withTables(flags, async (tables) => {
            const found = (await (await keys()).listKeys(tables)).map(({ kid, createdAt, status }) => ({
              kid,
              createdAt,
              status,
            }));
            const rows = found.map(({ kid, createdAt, status }) => `${kid}  ${createdAt.slice(0, 16)}  ${status}`);
            if (flags.json) console.log(JSON.stringify({ keys: found }));
            else
              console.log(
                rows.length === 0
                  ? 'No keys. The first game that is created makes one.'
                  : [`${'KID'.padEnd(43)}  CREATED (UTC)     STATUS`, ...rows].join('\n'),
              );
          }),
        ),
    )
    .addCommand(
      onTables('rotate', 'Sign with a new key. What the old one signed still verifies.', 'keys rotate').action(
        (flags: Flags) =>
          withTables(flags, async (tables) =>
            console.log(
              `The new key is ${await (await keys()).rotateKey(tables)}. Running functions change over within ten seconds.`,
            ),
          ),
      ),
    )
    .addCommand(
      onTables(
        'revoke',
        'Take a leaked key off the list. What it signed is unsound until "sign-again".',
        'keys revoke KID',
      )
        .argument('<kid>', "the key's id")
        // One id in 64 begins with a hyphen.
        .allowUnknownOption()
        .allowExcessArguments()
        .hook('preAction', ({ args: [, extra] }) => {
          if (extra !== undefined) throw new CliError(`Give one key's id. "${extra}" is no flag of this command.`, 2);
        })
        .action((kid: string, flags: Flags) =>
          withTables(flags, async (tables) => {
            if (!tables.isAlone) console.error('This waits 15 seconds for running functions to let go of the key.');
            const replacement = await (await keys()).revokeKey(tables, kid);
            console.log(`Revoked ${kid}.${replacement ? ` The new key is ${replacement}.` : ''}`);
            console.log('What it signed no longer verifies. "admin keys sign-again" mends that.');
          }),
        ),
    )
    .addCommand(
      onTables(
        'sign-again',
        'Sign with the present key what a revoked key signed, if it passes its audit.',
        'keys sign-again',
      ).action((flags: Flags) =>
        withTables(flags, async (tables) => {
          const { signAgain } = await import('../../../infra/admin/sign-again.ts');
          const { games, challenges, series, unsound } = await signAgain(tables, progressOf('Read'));
          console.log(`Signed ${counted(games, 'game')} and ${counted(challenges, 'challenge')} again.`);
          if (series > 0) console.log(`Signed the logs of ${series} series too.`);
          if (unsound.length > 0)
            throw new CliError(`These fail their audit, and were left as they are: ${unsound.join(' ')}`);
        }),
      ),
    );
}
