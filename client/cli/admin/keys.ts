import { Command } from 'commander';
import { CliError } from '../errors.ts';
import { type Flags, onTables, withTables } from './on-tables.ts';

const LINGERS = 'Running functions take up to five minutes to change over.';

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
            console.log(`The new key is ${await (await keys()).rotateKey(tables)}. ${LINGERS}`),
          ),
      ),
    )
    .addCommand(
      onTables(
        'revoke',
        'Take a leaked key off the list. What it signed no longer counts as signed.',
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
            const replacement = await (await keys()).revokeKey(tables, kid);
            console.log(`Revoked ${kid}.${replacement ? ` The new key is ${replacement}. ${LINGERS}` : ''}`);
          }),
        ),
    );
}
