import { resolve } from 'node:path';
import { Command } from 'commander';
import { signInLink } from '../../../functions/api/account-key.ts';
import type { AccountSummary, KeyedAccount } from '../../../infra/admin/accounts.ts';
import type { AdminTables } from '../../../infra/admin/tables.ts';
import { DEFAULTS } from '../../../infra/local/defaults.ts';
import { plainText } from '../../words/plain-text.ts';
import { CliError } from '../errors.ts';
import { tableLines } from '../table.ts';
import { type Flags, onTables, withTables } from './on-tables.ts';

const accounts = (): Promise<typeof import('../../../infra/admin/accounts.ts')> =>
  import('../../../infra/admin/accounts.ts');

const ID = 'the id that "accounts list" shows';

export function accountsCommand(): Command {
  return new Command('accounts')
    .description('Let people create games, and help those who have lost their key.')
    .addHelpText('after', '\nExample:\n  fairwheel admin accounts add "Ms Okafor"')
    .addCommand(
      onTables(
        'add',
        'Make an account, and print its key and a link that signs a browser in.',
        'accounts add "Ms Okafor" --stack Fairwheel',
      )
        .argument('<name>', 'whose it is')
        .option('--json', 'print { account, key, link }')
        .action(add),
    )
    .addCommand(
      onTables('list', 'List accounts, oldest first.', 'accounts list --name okafor')
        .option('--name <name>', 'whose name has this in it')
        .option('--json', "print { accounts }, with the titles of each one's lists and challenges")
        .action((flags: Flags & { readonly name?: string }) =>
          withTables(flags, async (tables) => {
            const found = await (await accounts()).listAccounts(tables, flags.name);
            if (flags.json) console.log(JSON.stringify({ accounts: found }));
            else console.log(found.length === 0 ? 'No accounts.' : accountLines(found).join('\n'));
          }),
        ),
    )
    .addCommand(
      onTables(
        'reset',
        'Give an account a new key, and stop its old one. A disabled account is enabled.',
        'accounts reset 5b1e0c7a9d3f4e62',
      )
        .argument('<id>', ID)
        .option('--json', 'print { account, key, link }')
        .action((id: string, flags: Flags) =>
          withTables(flags, async (tables) => {
            const reset = await (await accounts()).resetAccount(tables, id);
            printKey(tables, flags, reset, `${reset.account.name} has a new key. The old one has stopped.`);
          }),
        ),
    )
    .addCommand(
      onTables(
        'disable',
        "Stop an account's key and its shared lists, and keep all that it has.",
        'accounts disable 5b1e0c7a9d3f4e62',
      )
        .argument('<id>', ID)
        .option('--json', 'print { account }')
        .action((id: string, flags: Flags) =>
          withTables(flags, async (tables) => {
            const account = await (await accounts()).disableAccount(tables, id);
            const words = `${account.name} is disabled. "admin accounts reset ${id}" lets them in again, with a new key.`;
            console.log(flags.json ? JSON.stringify({ account }) : plainText(words));
          }),
        ),
    );
}

async function add(name: string, flags: Flags): Promise<void> {
  const [{ safeParse }, { accountRoutes }, { holdsTables }] = await Promise.all([
    import('valibot'),
    import('../../../functions/api/routes/accounts.ts'),
    import('../../../infra/local/dynalite/embedded-database.ts'),
  ]);
  const { issues } = safeParse(accountRoutes.createAccount.input, { name });
  if (issues) throw new CliError(`The name ${issues[0].message}.`, 2);
  const { stack, data = DEFAULTS.data } = flags;
  const isNewFolder = stack === undefined && !holdsTables(data);
  return withTables({ ...flags, mayCreate: true }, async (tables) => {
    // It may be a slip, by somebody who meant a stack or another folder.
    if (isNewFolder) console.error(plainText(`There was no data folder at ${resolve(data)}, so one has been made.`));
    const made = await (await accounts()).addAccount(tables, name);
    printKey(tables, flags, made, `Made an account for ${made.account.name}.`);
  });
}

function printKey({ addresses }: AdminTables, flags: Flags, { account, key }: KeyedAccount, headline: string): void {
  const [url = addresses?.url ?? `http://${DEFAULTS.host}:${DEFAULTS.port}`, ...others] = addresses?.networkUrls ?? [];
  const link = signInLink(url, key);
  const lines = [
    headline,
    `Id:   ${account.id}`,
    `Key:  ${key}`,
    `Link: ${link}`,
    ...others.map((other) => `  or: ${signInLink(other, key)}`),
    'The link signs a browser in. At a terminal, put the key in FAIRWHEEL_CREATE_KEY.',
    'Neither can be shown again, and whoever has one has the account.',
  ];
  console.log(flags.json ? JSON.stringify({ account, key, link }) : lines.map(plainText).join('\n'));
  if (addresses === undefined)
    console.error('No server is running here. Start one, and if it has another address, put that in the link.');
  else if (addresses.networkUrls.length === 0)
    console.error('The link opens only on this machine. For other devices, start the server with --host 0.0.0.0.');
}

/** Two teachers may share a name, so what each last set is shown too. */
function accountLines(found: readonly AccountSummary[]): string[] {
  return tableLines([
    ['ID', 'CREATED (UTC)', 'STATUS', 'NAME', 'LISTS', 'HOSTS', 'LAST SET'],
    ...found.map(({ id, createdAt, status, name, lists, hosted }) => [
      id,
      createdAt.slice(0, 16),
      status,
      name,
      lists.length,
      hosted.length,
      hosted[0]?.title ?? '',
    ]),
  ]);
}
