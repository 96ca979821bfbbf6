// Clients that race each other, with and without the means to retry safely, and note what they were told.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Commit } from '../../../domain/model/commit.ts';
import { routes } from '../../../functions/api/routes.ts';
import { rawPost, rawRequest } from '../../support/raw-http.ts';

const MOST_TRIES = 200;

export const HABITS = ['key and version', 'key', 'version', 'neither'] as const;
type Habit = (typeof HABITS)[number];

/** One command, however often it was sent. */
export interface Sent {
  /** Null for a create that was never answered. */
  readonly gameId: string | null;
  readonly habit: Habit;
  readonly by: object;
  readonly command: { readonly type: string };
  /** `unknown`: the client could not learn whether it took effect. */
  readonly outcome: 'acknowledged' | 'refused' | 'unknown';
  readonly status?: number;
  readonly code?: string;
  readonly commit?: Commit;
  readonly receipt?: object;
  readonly tries: number;
}

interface World {
  anyUrl(): Promise<string>;
  note(sent: Sent): void;
  isOver(): boolean;
}

const ANSWERS = ['QUICK BROWN FOX JUMPS', 'SPHINX OF BLACK QUARTZ', 'WALTZING NYMPH', 'JACKDAWS LOVE GLYPHS'];
const puzzles = ANSWERS.map((answer) => ({ answer }));
const players = ['Ada', 'Ben', 'Cy'];

const GAMES = [
  { mode: 'classic', players, puzzles, rules: { rounds: 3 } },
  { mode: 'classic', puzzles, rules: { rounds: 2 } },
  {
    mode: 'classic',
    players: [...players, { bot: 'easy' }],
    puzzles,
    rules: { rounds: 2, turnSeconds: 3, botSeconds: 1 },
  },
  { mode: 'show', players, rules: { rounds: 1, tossUps: 1, tileSeconds: 1, turnSeconds: 5 } },
  { mode: 'solo', players: ['Ada'], puzzles, rules: { maxGuesses: 30 } },
  { mode: 'count', players: ['Ada'] },
  { mode: 'classic', players: ['Ada'], puzzles, rules: { rounds: 3, maxMisses: 3, spins: 'shared' } },
  { mode: 'time', players: ['Ada'], rules: { seconds: 10 } },
];

/** Resends after a 503 or silence, unless it has neither a key nor a version to make that safe. */
async function send(world: World, game, habit: Habit, { type, by, token, fields }) {
  const path = routes[type].path.replace('{id}', game?.id);
  const key = habit.includes('key') ? randomUUID() : undefined;
  const body = game && habit.includes('version') ? { ...fields, expectedVersion: game.version } : fields;
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const reply = await rawPost(await world.anyUrl(), path, body, { token, key }).catch(() => null);
    const isAnswered = reply !== null && reply.status !== 503;
    if (!isAnswered && habit !== 'neither') {
      await sleep(Math.min(1_000, 50 * tries));
      continue;
    }
    // With no key, a resent command that is refused may have been refused because its first try took effect.
    const isCertain = isAnswered && (key !== undefined || tries === 1);
    const commit = reply?.json?.commit;
    const outcome = commit ? 'acknowledged' : isCertain ? 'refused' : 'unknown';
    const gameId = game?.id ?? commit?.gameId ?? null;
    const told = { status: reply?.status, code: reply?.json?.code, commit, receipt: reply?.json?.receipt };
    world.note({ gameId, habit, by, command: { type, ...fields }, outcome, ...told, tries });
    return commit && reply?.json;
  }
  throw new Error(`${path} was not answered in ${MOST_TRIES} tries.`);
}

/** Plays one game to its end, in volleys of commands that are sent at the same moment. */
export async function playGame(world: World, random: (size: number) => number, number: number) {
  const pick = (items) => items[random(items.length)];
  const options = GAMES[number % GAMES.length];
  const created = await send(world, null, random(4) ? 'key' : 'neither', { type: 'create', fields: options });
  if (!created) return;
  const host = { by: { role: 'host' }, token: created.hostToken };
  const tokens = new Map(created.players.map(({ seat, token }) => [seat, token]));
  let { game } = created;
  let serial = 0;
  // A key alone is remembered for 15 commits, and clocks and bots could add more than that between two tries.
  const movesByItself = Boolean(options.rules?.turnSeconds);
  const habits = HABITS.filter((habit) => habit !== 'key' || !movesByItself);

  function nextCommand() {
    const mark = `mark ${++serial}`;
    if (game.status === 'lobby') {
      const join = { type: 'join', by: { role: 'anyone' }, fields: { name: mark } };
      return game.players.length < 3 ? join : { type: 'start', ...host, fields: {} };
    }
    if (game.status === 'paused') return { type: 'resume', ...host, fields: {} };
    // An adjustment is legal at almost any moment, so nothing but exactly-once keeps it from being applied twice.
    if (random(5) === 0) return { type: 'adjust', ...host, fields: { seat: 0, amount: 1 + random(99), reason: mark } };
    const likely = game.actions.filter((type) => (type !== 'solve' && type !== 'pass') || random(6) === 0);
    const type = pick(likely) ?? pick(game.actions) ?? 'spin';
    const seat = game.turn ?? random(game.players.length);
    const fields = {
      spin: { entropy: mark },
      guess: { letter: pick([...'BCDFGHJKLMNPQRSTVWXYZ']) },
      vowel: { letter: pick([...'AEIOU']) },
      solve: { answer: random(2) ? mark : ANSWERS[(game.round.number - 1) % ANSWERS.length] },
    }[type];
    const sender = tokens.has(seat) && random(4) ? { by: { role: 'player', seat }, token: tokens.get(seat) } : host;
    return { type, ...sender, fields: { ...fields, ...(type === 'buzz' && { seat }) } };
  }

  async function volley(size: number, choose: () => object, habit = () => pick(habits)) {
    const replies = await Promise.all(Array.from({ length: size }, () => send(world, game, habit(), choose())));
    for (const reply of replies) if (reply?.token) tokens.set(reply.seat, reply.token);
    const read = async () => (await rawRequest(await world.anyUrl(), `/games/${game.id}`).catch(() => null))?.json;
    for (const reply of replies.some(Boolean) ? replies : [await read()]) {
      if (reply?.game?.version > game.version) game = reply.game;
    }
  }

  for (let n = 0; n < 60 && game.status !== 'ended' && !world.isOver(); n++) await volley(1 + random(3), nextCommand);
  while (game.status !== 'ended') {
    await volley(
      1,
      () => ({ type: 'end', ...host, fields: {} }),
      () => 'neither',
    );
  }
}
