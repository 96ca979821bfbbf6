import { leadInOf, modes } from '../../../domain/modes/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { writingIn } from '../../../domain/text/alphabets.ts';
import { type Created, FairwheelError, type ModeName, type NewGame, type Rules } from '../../sdk/index.ts';
import { answersIn, pickPuzzles, randomInt } from '../../words/pick-puzzles.ts';
import { go, href } from '../address.ts';
import { backend } from '../backend.ts';
import { COUNTDOWN_MS } from '../game/beats.ts';
import { type Dealing, keepGame, keepProgress, keptGame } from '../kept/games.ts';
import { keptList } from '../kept/lists.ts';

export type Seats = Pick<NewGame, 'players' | 'teams'>;

interface Order {
  readonly mode: ModeName;
  readonly rules: Partial<Rules>;
  readonly seats: Seats;
  readonly pack?: string | undefined;
  readonly dealing?: Dealing | undefined;
}

const SOLVED_BOARD_SECONDS = 3;

/** A bot waits for the wheel to stop. */
const BOT_SECONDS = 3.5;

/** The pauses that the page needs: to count down to a clock, to show a solved board, and to spin a bot's wheel. */
export function pacing(mode: ModeName, { rounds }: Partial<Rules>): Partial<Rules> {
  const { botSeconds } = modes[mode].defaults;
  const countdown = COUNTDOWN_MS / 1_000;
  const seconds = { nothing: 0, countdown, 'last-board': SOLVED_BOARD_SECONDS + countdown };
  return {
    leadSeconds: seconds[leadInOf(mode, rounds)],
    ...(botSeconds !== undefined && { botSeconds: BOT_SECONDS }),
  };
}

export async function startGame({ mode, seats, pack, dealing, ...order }: Order): Promise<void> {
  const rules = { ...pacing(mode, order.rules), ...order.rules };
  const created = await backend().create({
    mode,
    rules,
    ...seats,
    ...(dealing ? deal(dealing, mode, rules) : { pack }),
  });
  keepHost(created, dealing);
  go(href('board', created.host.id));
}

/** Deals from the list, or without one from a pack. Every screen follows when the old game's log names the new one. */
export async function playAgain(id: string, before: Dealing | undefined): Promise<void> {
  const client = backend();
  const { hostToken } = keptGame(id);
  const [handle, commits] = await Promise.all([client.open(id, { token: hostToken }), client.history(id)]);
  const answers = answersIn(commits);
  const dealing = before && {
    ...before,
    played: [...before.played.filter((old) => !answers.includes(old)), ...answers],
  };
  const { mode, rules } = handle.game;
  keepHost(await handle.rematch(dealing && deal(dealing, mode, rules)), dealing);
}

function keepHost({ host }: Created, dealing: Dealing | undefined): void {
  keepGame(host.id, { hostToken: host.token, dealing });
  keepProgress(host);
}

function deal(
  { listId, inOrder, played }: Dealing,
  mode: ModeName,
  rules: Partial<Rules>,
): Pick<NewGame, 'puzzles' | 'language'> {
  const list = keptList(listId);
  if (list === null) throw new Error('This browser no longer has that list of puzzles.');
  const { language } = list.options;
  const picked = pickPuzzles(list.puzzles, {
    mode,
    rules,
    writing: writingIn(language),
    played,
    random: inOrder ? undefined : randomInt,
  });
  if (picked instanceof Refusal) throw new FairwheelError(picked.code, picked.detail);
  return { puzzles: picked.puzzles, language };
}
