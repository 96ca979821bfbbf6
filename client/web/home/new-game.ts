import { OUTLINES } from '../../../domain/modes/outlines.ts';
import type { GameHandle, ModeName, NewGame, Rules } from '../../sdk/index.ts';
import { go, href } from '../address.ts';
import { backend } from '../backend.ts';
import { type Dealing, keepGame, keepProgress, keptGame } from '../kept/games.ts';
import { keepPlays, playsOf } from '../kept/lists.ts';
import { chosenCurrency } from './currency.ts';
import { pacing } from './pacing.ts';
import { type Room, releaseRoom } from './room.ts';

export type Seats = Pick<NewGame, 'players' | 'teams'>;

/** Who plays: new seats, or the room of an ended game. */
export type Players = { readonly seats: Seats } | { readonly room: Room };

interface Order {
  readonly mode: ModeName;
  readonly rules: Partial<Rules>;
  readonly pack?: string | undefined;
  readonly dealing?: Dealing | undefined;
}

export async function startGame(players: Players, { rules: changed, ...order }: Order): Promise<void> {
  const { mode, pack = OUTLINES[mode].pack, dealing } = order;
  const rules = { currency: chosenCurrency(), ...pacing(mode, changed), ...changed };
  const address =
    'room' in players
      ? href(players.room.view, await rematch(players.room.gameId, dealing, { mode, rules, pack }))
      : href('board', await create(players.seats, { ...order, rules }));
  releaseRoom();
  go(address);
}

async function create(seats: Seats, { mode, rules, pack, dealing }: Order): Promise<string> {
  const deal = dealing && (await (await import('../later.ts')).dealFrom(dealing, mode, rules));
  const created = await backend().create({ mode, rules, ...seats, ...(deal?.request ?? { pack }) });
  return keepHost(created.host, dealing, deal?.answers);
}

/**
 * Deals from the list, or without one from a pack, and gives the new game's id. Whatever is not changed stays as it
 * was. Every screen follows when the old game's log names the new one.
 */
export async function rematch(
  id: string,
  dealing: Dealing | undefined,
  { pack, ...changes }: Partial<Omit<Order, 'dealing'>> = {},
): Promise<string> {
  const handle = await backend().open(id, { token: keptGame(id).hostToken });
  // The players are already in the next game if an earlier try arrived, and only its reply was lost.
  const { rematch: begun } = handle.game;
  if (begun !== null) return keptGame(begun).hostToken ? begun : keepHost(await handle.followRematch(), dealing);
  if (dealing === undefined) return keepHost((await handle.rematch({ ...changes, pack })).host);
  const { dealFrom, trySending } = await import('../later.ts');
  const { mode = handle.game.mode, rules = handle.game.rules } = changes;
  const { request, answers } = await dealFrom(dealing, mode, rules, id);
  // The list knows of every game dealt from it. The server would reorder the puzzles by this game's forerunners alone.
  const created = await handle.rematch({ ...changes, ...request, allowRepeats: true });
  const next = keepHost(created.host, { ...dealing, played: undefined }, answers);
  // The screen may have followed to the new game before the list knew of it.
  trySending(dealing.listId);
  return next;
}

function keepHost(host: GameHandle, dealing?: Dealing, dealt?: readonly string[]): string {
  keepGame(host.id, { hostToken: host.token, dealing, dealt });
  keepProgress(host);
  const plays = dealing && playsOf(dealing.listId);
  if (dealing && plays) keepPlays(dealing.listId, { ...plays, open: { ...plays.open, [host.id]: 0 } });
  return host.id;
}
