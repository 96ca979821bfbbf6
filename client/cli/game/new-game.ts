import type { ModeName } from '../../../domain/model/names.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { Created, NewGame } from '../../sdk/index.ts';
import { CliError } from '../errors.ts';
import type { Dealer } from './dealer.ts';
import { chooseMode } from './menu.ts';
import type { Venue } from './venue.ts';

/** Makes a sitting's first game, from the menu unless a mode was named. Null if the user leaves instead. */
export async function newGame(
  { terminal, client }: Venue,
  dealer: Dealer,
  named: ModeName | undefined,
  seatsFor: (mode: ModeName) => Pick<NewGame, 'players' | 'teams'>,
): Promise<Created | null> {
  const mode = named ?? (await chooseMode(terminal));
  if (mode === null) return null;
  const options = { ...seatsFor(mode), ...dealer.deal(mode, terminal) };
  try {
    return await client.create(options);
  } catch (error) {
    if (options.pack === undefined || !hasCode(error, 'invalid-request')) throw error;
    const packs = (await client.packs()).map(({ name }) => name);
    if (packs.includes(options.pack)) throw error;
    throw new CliError(`There is no pack called ${options.pack}. The packs are ${packs.join(', ')}.`, 2);
  }
}
