// Plays games in memory, through the real `decide` and `evolve`.

import { createGame } from '../../domain/game/create.ts';
import { dealInOrder } from '../../domain/game/deal.ts';
import { commitCommand } from '../../domain/game/decide.ts';
import { setUp } from '../../domain/game/setup.ts';
import { viewOf } from '../../domain/game/view.ts';
import { isMove } from '../../domain/model/commands.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { secretsOf } from '../../domain/model/secrets.ts';
import { Refusal } from '../../domain/refusal.ts';
import { writingOf } from '../../domain/text/own-alphabet.ts';

export const EPOCH = Date.parse('2027-01-09T18:00:00.000Z');
export const HOST = { role: 'host' };
export const ANYONE = { role: 'anyone' };

export function must(result) {
  if (result instanceof Refusal)
    throw Object.assign(new Error(`${result.code}: ${result.detail}`), { code: result.code });
  return result;
}

export class Table {
  /** `puzzles` are answers or puzzle objects; `seed` is any text; the rest are a create request's options. */
  constructor({ puzzles, seed = 'seed', rulesVersion = 1, ...options }) {
    const writing = must(writingOf(options.alphabet ?? options.language ?? 'en'));
    const setup = must(setUp(options, { ...writing, rulesVersion }));
    const supplied = puzzles.map((puzzle) => (typeof puzzle === 'string' ? { answer: puzzle } : puzzle));
    this.puzzles = must(dealInOrder(setup, supplied, [])).puzzles.map((puzzle, index) => ({
      ...puzzle,
      salt: sha256Hex(`salt:${seed}:${index}`).slice(0, 32),
    }));
    this.secrets = secretsOf(sha256Hex(`seed:${seed}`), this.puzzles);
    this.now = EPOCH;
    const id = sha256Hex(`id:${seed}`).slice(0, 32);
    this.frames = [
      createGame({ id, receivedAt: EPOCH, options, setup, seed: this.secrets.seed, puzzles: this.puzzles, pack: null }),
    ];
  }

  get state() {
    return this.frames.at(-1).state;
  }
  get game() {
    return viewOf(this.state);
  }
  get commits() {
    return this.frames.map((frame) => frame.commit);
  }
  /** The answer of the round in play. */
  get answer() {
    return this.puzzles[this.state.round.puzzle].answer;
  }

  /** Its first other answer, if it has one. */
  get also() {
    return this.puzzles[this.state.round.puzzle].also?.[0];
  }

  /** Whoever would naturally send this command: the seat that moves, nobody in particular, or the host. */
  senderOf(command) {
    if (command.type === 'join' || command.type === 'timeout') return ANYONE;
    const seat = command.seat ?? this.state.round?.turn ?? null;
    if (!isMove(command) || seat === null) return HOST;
    return { role: this.state.players[seat]?.bot ? 'bot' : 'player', seat };
  }

  /** What the command would do, without doing it. An entry's table has `challengeAt`. */
  attempt(command, by = this.senderOf(command)) {
    return commitCommand(command, this.state, this.secrets, by, this.now, { challenge: this.challengeAt?.(this.now) });
  }

  /** Returns the commit, or the refusal. */
  send(command, by) {
    const frame = this.attempt(command, by);
    if (frame instanceof Refusal) return frame;
    this.frames.push(frame);
    return frame.commit;
  }

  /** A spin whose entropy lands it on this wedge. Only a test, which knows the seed, can choose one. */
  spinOnto(wedge) {
    const { wheel } = this.state.round.plan;
    if (!wheel.includes(wedge)) throw new Error(`The wheel has no ${wedge}.`);
    for (let n = 0; ; n++) {
      const entropy = String(n);
      const index = this.secrets.draw(`spin:${this.state.spins + 1}:${entropy}`, wheel.length);
      if (wheel[index] === wedge) return { type: 'spin', entropy };
    }
  }
}
