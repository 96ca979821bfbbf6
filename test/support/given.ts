// Given these moves, when this command, then these events and this game.
import { expect } from 'vitest';
import { timeoutDueAt } from '../../domain/model/time.ts';
import { Refusal } from '../../domain/refusal.ts';
import { EPOCH, must, Table } from './table.ts';

const game = (mode, players) => (puzzles, rules, options) =>
  new Table({ mode, players, puzzles: [puzzles].flat(), rules, ...options });

export const solo = game('solo', ['Ada']);
export const count = game('count', ['Ada']);
export const time = game('time', ['Ada']);
export const classic = game('classic', ['Ada', 'Ben']);
export const show = game('show', ['Ada', 'Ben', 'Cy']);

// A deed does something at a table, and returns the commit or the refusal.
export const send = (command, by) => (table) => table.send(command, by);
export const spun = (wedge) => (table) => table.send(table.spinOnto(wedge));
export const spin = () => send({ type: 'spin' });
export const guess = (letter) => send({ type: 'guess', letter });
export const vowel = (letter) => send({ type: 'vowel', letter });
export const solve = (answer) => send({ type: 'solve', answer });
export const solved = () => (table) => table.send({ type: 'solve', answer: table.answer });
export const pass = () => send({ type: 'pass' });
export const buzz = (seat) => send({ type: 'buzz', seat });
export const join = (fields) => send({ type: 'join', ...fields });
export const leave = (seat) => send({ type: 'leave' }, { role: 'player', seat });
export const ruling = (type, fields) => send({ type, ...fields });
export const timeout = () => send({ type: 'timeout' });

/** The deed, this many seconds after the game was created. */
export const at = (seconds, deed) => (table) => {
  table.now = EPOCH + Math.round(seconds * 1000);
  return deed(table);
};

export const timedOut = () => (table) => {
  table.now = timeoutDueAt(table.game);
  return table.send({ type: 'timeout' });
};

export const iso = (seconds) => new Date(EPOCH + seconds * 1000).toISOString();

export function given(table, ...deeds) {
  for (const deed of deeds.flat()) must(deed(table));
  let outcome = table.commits.at(-1);
  const scenario = {
    table,
    when(...next) {
      for (const deed of next.flat().slice(0, -1)) must(deed(table));
      outcome = next.flat().at(-1)(table);
      return scenario;
    },
    /** Exactly these events, in order: each a type's name, or the fields that it must have. */
    thenEvents(...events) {
      expect(must(outcome).events).toMatchObject(events.map((type) => (typeof type === 'string' ? { type } : type)));
      return scenario;
    },
    thenCommand(command) {
      expect(must(outcome).command).toEqual(command);
      return scenario;
    },
    thenGame(fields) {
      must(outcome);
      const { players } = table.game;
      const money = { banks: players.map((each) => each.bank), winnings: players.map((each) => each.winnings) };
      expect({ ...table.game, ...money }).toMatchObject(fields);
      return scenario;
    },
    thenRefused(code) {
      expect(outcome).toBeInstanceOf(Refusal);
      expect(outcome.code).toBe(code);
      return scenario;
    },
  };
  return scenario;
}
