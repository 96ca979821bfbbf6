import type { Command } from 'commander';
import type { AdminTables } from '../../../infra/admin/tables.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { CliError } from '../errors.ts';
import { gameLine } from './game-line.ts';
import { agree, type Flags, onTables, withTables } from './on-tables.ts';

/** Asks, and deletes one kind of thing. It returns what it did, or null if the id names no such thing. */
type Deleter = (tables: AdminTables, id: string, flags: Flags) => Promise<string | null>;

export function deleteCommand(): Command {
  return onTables(
    'delete',
    'Delete for good a game, a challenge, a series or an account, with all that is in it.',
    'delete 3f9c1e0b7a5d4c2e8f6a1b0c9d8e7f6a --stack Fairwheel',
  )
    .argument('<id>', "the game's, the challenge's, the series' or the account's id")
    .option('--yes', 'do not ask first')
    .action((id: string, flags: Flags) =>
      withTables(flags, async (tables) => {
        for (const deleter of /^[\w-]{1,64}$/.test(id) ? [game, challenge, series, account] : []) {
          const done = await deleter(tables, id, flags);
          if (done !== null) return console.log(done);
        }
        throw new CliError(`There is no game ${id}, and no challenge or account with that id, nor any series.`);
      }),
    );
}

const game: Deleter = async (tables, id, flags) => {
  const [{ storedItems }, { summaryOf }, { createdIn, deleteGames }] = await Promise.all([
    import('../../../infra/admin/tables.ts'),
    import('../../../infra/admin/list-games.ts'),
    import('../../../infra/admin/delete-game.ts'),
  ]);
  const items = await storedItems(tables, id);
  if (items.length === 0) return null;
  const challengeId = createdIn(items)?.challengeId;
  if (challengeId) await refuseIfInSeries(tables, challengeId, `${id} is an entry in a series`);
  if (challengeId)
    throw new CliError(
      `${id} is an entry, and its challenge's standings need it. Delete the challenge ${challengeId} whole, or have its host remove the entrant.`,
    );
  await agree(flags, gameLine(summaryOf(id, items)), 'Deleting a game cannot be undone.', 'Delete this game for good?');
  return `Deleted ${id}: its secrets and ${await deleteGames(tables, [id])} commits.`;
};

const challenge: Deleter = async (tables, id, flags) => {
  const { challengeTitle, deleteChallenge } = await import('../../../infra/admin/delete-challenge.ts');
  const title = await challengeTitle(tables, id);
  if (title === undefined) return null;
  await refuseIfInSeries(tables, id, `${id} is a challenge of a series`);
  await agree(
    flags,
    plainText(`${id}  ${title ?? 'A challenge that is damaged or half deleted'}`),
    'Deleting a challenge cannot be undone.',
    'Delete this challenge and all its entries for good?',
  );
  return `Deleted the challenge ${id} and ${counted(await deleteChallenge(tables, id), 'entry', 'entries')}.`;
};

async function refuseIfInSeries(tables: AdminTables, challengeId: string, what: string): Promise<void> {
  const { seriesHolding } = await import('../../../infra/admin/delete-series.ts');
  const seriesId = await seriesHolding(tables, challengeId);
  if (seriesId)
    throw new CliError(
      `${what}, whose standings need it. Delete the series ${seriesId} whole, or have its host remove the member.`,
    );
}

const series: Deleter = async (tables, id, flags) => {
  const { deleteSeries, seriesTitle } = await import('../../../infra/admin/delete-series.ts');
  const title = await seriesTitle(tables, id);
  if (title === undefined) return null;
  await agree(
    flags,
    plainText(`${id}  ${title ?? 'A series that is damaged or half deleted'}`),
    'Deleting a series cannot be undone.',
    'Delete this series, its members and all its challenges for good?',
  );
  const { challenges, entries } = await deleteSeries(tables, id);
  return `Deleted the series ${id}, ${counted(challenges, 'challenge')} and ${counted(entries, 'entry', 'entries')}.`;
};

const account: Deleter = async (tables, id, flags) => {
  const { findAccount, removeAccount } = await import('../../../infra/admin/delete-account.ts');
  const found = await findAccount(tables, id);
  if (found === null) return null;
  const { status, name, lists, hosted } = found;
  const what = [
    `${id}  ${status === 'deleting' ? 'An account that is half deleted or half restored' : name}`,
    ...(hosted.length > 0 ? ['Its challenges stay, until each is deleted by its own id:'] : []),
    ...hosted.map((each) => `  ${each.id}  ${each.title}`),
  ];
  await agree(
    flags,
    what.map(plainText).join('\n'),
    'Deleting an account cannot be undone.',
    `Delete this account and its ${counted(lists.length, 'list')} for good?`,
  );
  await removeAccount(tables, id);
  return `Deleted the account ${id} and ${counted(lists.length, 'list')}.`;
};
