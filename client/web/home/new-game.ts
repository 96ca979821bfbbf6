import type { Created, ModeName, NewGame, Rules } from '../../sdk/index.ts';
import { go, href } from '../address.ts';
import { backend } from '../backend.ts';
import { type Dealing, keepGame, keepProgress, keptGame } from '../kept/games.ts';
import { keepPlays, playsOf } from '../kept/lists.ts';
import { pacing } from './pacing.ts';

export type Seats = Pick<NewGame, 'players' | 'teams'>;

interface Order {
  readonly mode: ModeName;
  readonly rules: Partial<Rules>;
  readonly seats: Seats;
  readonly pack?: string | undefined;
  readonly dealing?: Dealing | undefined;
}

export async function startGame({ mode, seats, pack, dealing, ...order }: Order): Promise<void> {
  const rules = { ...pacing(mode, order.rules), ...order.rules };
  const deal = dealing && (await (await import('../later.ts')).dealFrom(dealing, mode, rules));
  const created = await backend().create({ mode, rules, ...seats, ...(deal?.request ?? { pack }) });
  keepHost(created, dealing, deal?.answers);
  go(href('board', created.host.id));
}

/** Deals from the list, or without one from a pack. Every screen follows when the old game's log names the new one. */
export async function playAgain(id: string, dealing: Dealing | undefined): Promise<void> {
  const handle = await backend().open(id, { token: keptGame(id).hostToken });
  if (dealing === undefined) return keepHost(await handle.rematch());
  const { dealFrom, trySending } = await import('../later.ts');
  const { request, answers } = await dealFrom(dealing, handle.game.mode, handle.game.rules, id);
  // The list knows of every game dealt from it. The server would reorder the puzzles by this game's forerunners alone.
  const created = await handle.rematch({ ...request, allowRepeats: true });
  keepHost(created, { ...dealing, played: undefined }, answers);
  // The screen may have followed to the new game before the list knew of it.
  trySending(dealing.listId);
}

function keepHost({ host }: Created, dealing?: Dealing, dealt?: readonly string[]): void {
  keepGame(host.id, { hostToken: host.token, dealing, dealt });
  keepProgress(host);
  const plays = dealing && playsOf(dealing.listId);
  if (dealing && plays) keepPlays(dealing.listId, { ...plays, open: { ...plays.open, [host.id]: 0 } });
}
