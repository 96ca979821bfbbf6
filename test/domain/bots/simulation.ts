// Plays games among bots in memory, prompting them as the server's timers would.

import { audit } from '../../../domain/audit/audit.ts';
import { chooseMove } from '../../../domain/bots/choose.ts';
import { parseDictionary } from '../../../domain/bots/dictionary.ts';
import { timersFor, waitingBots } from '../../../domain/game/timers.ts';
import { sha256Hex } from '../../../domain/model/hash.ts';
import { botWords } from '../../../puzzles/packs/bot-words.ts';
import { builtInPacks } from '../../../puzzles/packs/built-in.ts';
import { must, Table } from '../../support/table.ts';

export const dictionary = parseDictionary(botWords());

const phrases = builtInPacks().find(({ name }) => name === 'phrases').puzzles;
const isHeldOut = ({ answer }) => sha256Hex(answer) >= '8';

/** Tune on these, and report on the held-out half. A phrase's hash puts it in a half, whatever else the pack holds. */
export const TUNING = phrases.filter((puzzle) => !isHeldOut(puzzle));
export const HELD_OUT = phrases.filter(isHeldOut);

/** Enough for a `show` game with its tie-breaks. */
const PUZZLES_A_GAME = 16;

const numberFrom = (seed) => Number.parseInt(sha256Hex(seed).slice(0, 8), 16);

/** Phrases of two or three pronounceable words that are in no dictionary. */
export function nonsense(count) {
  const onsets = 'B D F G K L M N P R S T V Z BL DR FL GR KR PL SK TR TH ZH'.split(' ');
  const codas = 'X K M N SK TH LP RB ZZ Q'.split(' ');
  const pick = (options, seed) => options[numberFrom(seed) % options.length];
  const syllable = (seed) => pick(onsets, `onset:${seed}`) + pick('AEIOU', `vowel:${seed}`);
  const word = (seed) => syllable(`1:${seed}`) + syllable(`2:${seed}`) + pick(codas, `coda:${seed}`);
  return Array.from({ length: count }, (_, n) => ({
    answer: Array.from({ length: 2 + (n % 2) }, (_, at) => word(`${n}:${at}`)).join(' '),
  }));
}

export function botTable({ levels, ...options }) {
  return new Table({ ...options, players: levels.map((bot) => ({ bot })) });
}

/** Plays to the end, as a host who resumes the game whenever it comes to rest. */
export function playOut(table, choose = chooseMove) {
  while (table.state.status !== 'ended') {
    if (table.state.status === 'paused') must(table.send({ type: 'resume' }));
    else playNext(table, choose);
  }
  return table;
}

function playNext(table, choose) {
  for (const { kind, dueAt } of timersFor(table.state)) {
    table.now = Math.max(table.now, dueAt);
    if (kind === 'deadline') return must(table.send({ type: 'timeout' }));
    const { game } = table;
    for (const seat of waitingBots(table.state)) {
      const move = choose(game, seat, dictionary);
      if (move !== null) return must(table.send(move, { role: 'bot', seat }));
    }
  }
  throw new Error(`Nothing prompts the game at version ${table.state.version}.`);
}

/** Seeded games of one level against another. They swap seats every game, and a shared win counts for neither. */
export function match({ mode, levels, puzzles, games, choose, check = () => {} }) {
  let wins = 0;
  for (let n = 0; n < games; n++) {
    const seed = `${mode}:${levels}:${n}`;
    const deck = [...puzzles];
    const dealt = Array.from(
      { length: mode === 'show' ? PUZZLES_A_GAME : 1 },
      (_, at) => deck.splice(numberFrom(`${seed}:${at}`) % deck.length, 1)[0],
    );
    const seat = n % 2;
    const table = botTable({ mode, seed, puzzles: dealt, levels: seat === 0 ? levels : levels.toReversed() });
    check(playOut(table, choose));
    const { winners } = table.state.result;
    if (winners.length === 1 && winners[0] === seat) wins++;
  }
  return wins / games;
}

export const PAIRINGS = ['classic', 'show'].flatMap((mode) => [
  { mode, levels: ['expert', 'normal'] },
  { mode, levels: ['normal', 'easy'] },
]);

/** Throws unless the game was played out, short of the commit limit, and its log passes the audit. */
export function expectSound({ commits, state }) {
  if (state.result.reason === 'commit-limit') throw new Error(`No bot could finish "${state.result.answer}".`);
  const verdict = audit(commits);
  if (verdict.status !== 'sound') throw new Error(`Game ${state.id} does not verify: ${JSON.stringify(verdict)}`);
}
