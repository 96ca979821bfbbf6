import type { ModeName } from '../../../domain/model/names.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { NewGame } from '../../sdk/index.ts';
import type { BackendFlags } from '../backend.ts';
import { CliError } from '../errors.ts';
import { paint } from '../terminal/paint.ts';
import { Dealer } from './dealer.ts';
import type { GameFlags } from './game-flags.ts';
import { newGame } from './new-game.ts';
import { sit } from './sitting.ts';
import { withVenue } from './venue.ts';

export interface PlayFlags extends GameFlags, BackendFlags {
  readonly players?: readonly string[];
}

export async function play(named: ModeName | undefined, flags: PlayFlags): Promise<void> {
  const dealer = await Dealer.from(flags, named);
  return withVenue(flags, 'creator', async (venue) => {
    const { terminal, client } = venue;
    const created = await newGame(venue, dealer, named, (mode) => ({ players: playersFor(mode, flags) }));
    if (created === null) return;
    const { host, players } = created;
    const seats = await Promise.all(players.map(({ token }) => client.open(host.id, { token })));
    terminal.print(paint('dim', 'Type help to see what you can type, or quit to stop.'));
    const role = { seats: players.map(({ seat }) => seat), presides: false, guest: false, owner: true };
    await sit(venue, { main: host, seats }, role, dealer.playAgain(terminal));
  });
}

/** Unless the flags say otherwise, `classic` is two people, and `show` is one person against two bots. */
function playersFor(mode: ModeName, { players, bots, language = 'en', alphabet }: PlayFlags): NewGame['players'] {
  const needsRivals =
    modes[mode].seats.min > 1 && language === 'en' && alphabet === undefined && (players?.length ?? 1) === 1;
  const rivals = bots ?? (needsRivals ? (['easy', 'normal'] as const) : []);
  const isAlone = modes[mode].seats.max === 1;
  const people = players ?? (isAlone || rivals.length > 0 ? ['Player'] : ['Player 1', 'Player 2']);
  if (isAlone && people.length + rivals.length > 1)
    throw new CliError(`${mode} is for one player, and no bots. For more, play classic or show.`, 2);
  return [...people, ...rivals.map((bot) => ({ bot }))];
}
