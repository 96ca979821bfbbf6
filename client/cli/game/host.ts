import type { ModeName } from '../../../domain/model/names.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { plainText } from '../../words/plain-text.ts';
import type { BackendFlags } from '../backend.ts';
import { CliError } from '../errors.ts';
import { paint } from '../terminal/paint.ts';
import { comeBack, findGame } from './come-back.ts';
import { Dealer } from './dealer.ts';
import type { GameFlags } from './game-flags.ts';
import { newGame } from './new-game.ts';
import { sit } from './sitting.ts';
import { type Venue, withVenue } from './venue.ts';

export interface HostFlags extends GameFlags, BackendFlags {
  readonly teams?: readonly string[];
  readonly resume?: string;
}

export async function host(mode: ModeName | undefined, flags: HostFlags): Promise<void> {
  if (mode !== undefined && flags.resume !== undefined)
    throw new CliError('--resume takes no mode: the game has one already.', 2);
  const dealer = await Dealer.from(flags, mode);
  return withVenue(flags, 'creator', async (venue) => {
    const main =
      flags.resume === undefined ? await openLobby(venue, mode, flags, dealer) : await resume(venue, flags.resume);
    if (main === null) return;
    const { code } = main.game;
    venue.terminal.print(
      ...(code === null
        ? []
        : [`The code is ${paint(['bold', 'yellow'], plainText(code))}`, `Join:  ${venue.command(`join ${code}`)}`]),
      ...(code !== null && flags.url !== undefined ? [`       or open ${flags.url} and type the code`] : []),
      `Watch: ${venue.command(`watch ${main.id}`)}`,
    );
    const role = { seats: [], presides: true, guest: false, owner: true };
    await sit(venue, { main, seats: [] }, role, dealer.playAgain(venue.terminal));
  });
}

async function openLobby(
  venue: Venue,
  mode: ModeName | undefined,
  { teams, bots = [] }: HostFlags,
  dealer: Dealer,
): Promise<GameHandle | null> {
  const created = await newGame(venue, dealer, mode, () => ({ teams }));
  for (const level of bots) await created?.host.addBot(level);
  return created?.host ?? null;
}

async function resume({ client }: Venue, codeOrId: string): Promise<GameHandle> {
  const { game, saved } = await findGame(client, codeOrId);
  const token = saved.find(({ seat }) => seat === null);
  if (token === undefined) throw new CliError("This game's host token is not saved here. Come back where you made it.");
  return comeBack(client, game, token);
}
