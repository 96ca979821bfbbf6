// The one loop behind `play`, `host`, `join` and `watch`: draw the game, ask what it calls for, act on the reply.

import { FairwheelError, type Game } from '../../sdk/index.ts';
import { plainText } from '../../words/plain-text.ts';
import { paint } from '../terminal/paint.ts';
import type { Footer, Terminal } from '../terminal/terminal.ts';
import { columns } from '../terminal/terminal.ts';
import type { Follower, Party } from './follower.ts';
import type { Request } from './intent.ts';
import { interpret, whyNotNow } from './interpret.ts';
import { buzzKeys, type Chosen, type Question, questionFor, type Role, spinsByItself } from './question.ts';
import { panelOf } from './screen.ts';

/** `ended` and `rematch` are the game's doing; the rest are the user's. */
export type Outcome = 'ended' | 'rematch' | 'unseated' | 'again' | 'quit';

export interface Sitting {
  readonly terminal: Terminal;
  readonly party: Party;
  readonly role: Role;
  readonly follower: Follower;
}

const TICK_MS = 200;

/** Runs until the game ends or, if it had ended already, until it is known what comes next. */
export async function promptLoop(sitting: Sitting): Promise<Outcome> {
  const { terminal, role, follower } = sitting;
  const { keyboard } = terminal;
  const hadEnded = follower.game.status === 'ended';
  const isWatching = !role.presides && role.seats.length === 0;
  let choice: { readonly move: Chosen; readonly of: string } | null = null;
  let answering: string | null = null;
  let spunAt = 0;

  for (;;) {
    const { game, now } = follower;
    if (follower.failure) throw follower.failure;
    if (game.status === 'ended' && !hadEnded) return 'ended';
    if (follower.unseated) return 'unseated';
    if (game.rematch !== null) return 'rematch';
    if (keyboard.interruption.aborted) return 'quit';

    if (choice?.of !== turnOf(game)) choice = null;
    const question = questionFor(game, role, choice?.move ?? null, now);
    // The rest of an answer that ran out of time must not become the next player's move.
    if (answering !== null && answering !== turnOf(game) && !role.presides) terminal.dropTyping();
    answering = question?.kind === 'answer' ? turnOf(game) : null;
    if (question?.kind === 'move' && spinsByItself(game, role) && spunAt < game.version) {
      spunAt = game.version;
      await request(sitting, (player, seen) => player.spin({ seen }), question.seat);
      continue;
    }
    terminal.show(footerOf(sitting, question, now));
    // A watcher in a script has nothing to type, so the end of its input is no reason to leave.
    if (keyboard.done && (terminal.live || !isWatching)) return 'quit';

    const line = keyboard.waiting;
    const intent = line === undefined ? null : interpret(line, question, game, role);
    // A person is told at once that it is not their move. A script's line waits for the question that it is meant for.
    const waits =
      intent === null && !terminal.live && (role.presides ? game.status === 'playing' : !isWatching && !hadEnded);
    if (line === undefined || waits) {
      await keyboard.activity(idleMs(game, now, terminal));
      continue;
    }
    terminal.take();
    if (intent === null) terminal.print(...(line === '' ? [] : [plainText(whyNotNow(game, role))]));
    else if (intent.kind === 'say') terminal.print(...intent.lines.map(plainText));
    else if (intent.kind === 'choose') choice = intent.move && { move: intent.move, of: turnOf(game) };
    else if (intent.kind !== 'send') return intent.kind;
    else if (await request(sitting, intent.request, intent.seat)) [choice, answering] = [null, null];
  }
}

/** Sends a command and prints what came of it. False if it was refused, which costs the player nothing. */
export async function request({ terminal, party, follower }: Sitting, send: Request, seat?: number): Promise<boolean> {
  const handle = party.seats.find((each) => each.seat === seat) ?? party.main;
  try {
    const reply = await send(handle, follower.game);
    await follower.reach(reply);
    if (reply.answer !== undefined) terminal.print(`For your eyes: ${plainText(reply.answer)}`);
    return true;
  } catch (error) {
    if (!(error instanceof FairwheelError) || error.code === 'bad-commit') throw error;
    terminal.print(paint('red', plainText(inPlayersWords(error.message))));
    if (error.code === 'unauthorized') follower.unseated = true;
    const hasEnded = error.code === 'game-over' || error.reason === 'too-late' || error.reason === 'you-were-removed';
    if (error.code === 'stale-version' || hasEnded) await follower.catchUp();
    return false;
  }
}

/** A refusal names a request's field in quotes, and nobody at a prompt has seen the request. */
function inPlayersWords(detail: string): string {
  return detail.replace(/^"(\w+)" /, 'The $1 ');
}

/** Tells one turn from the next. */
function turnOf({ round, turn, actions }: Game): string {
  return `${round?.puzzle} ${turn} ${actions.includes('solve')}`;
}

/** How long the screen stays right if nothing happens. Undefined if it always will. */
function idleMs({ status, deadline, round, resumableAt }: Game, now: number, { live }: Terminal): number | undefined {
  const untilResumable = Date.parse(resumableAt ?? '') - now;
  if (untilResumable > 0) return untilResumable;
  const isTicking = status === 'playing' && ((live && deadline !== null) || now < Date.parse(round?.startsAt ?? ''));
  return isTicking ? TICK_MS : undefined;
}

function footerOf({ terminal, role, follower }: Sitting, question: Question | null, now: number): Footer {
  const { game, fresh } = follower;
  const live = terminal.live ? { columns: columns(), now, fresh } : null;
  const panel = game.status === 'ended' ? [] : panelOf(game, live);
  const hotKey = question?.kind === 'buzz' ? buzzKeys(question.seats, role) : undefined;
  if (!role.presides || game.status === 'ended') return { panel, hotKey, prompt: question?.prompt ?? null };
  const hint = game.status === 'lobby' ? 'Type start when everybody is here, or help.' : question?.prompt;
  return { panel, hotKey, prompt: `${hint === undefined ? '' : `${hint} `}${paint('cyan', 'host>')}` };
}
