import type { Language } from '../text/alphabets.ts';
import type { BotLevel, ModeName, Rules } from './rules.ts';

/** Who asked for a command. */
export type Actor =
  { readonly role: 'player' | 'bot'; readonly seat: number } | { readonly role: 'host' } | { readonly role: 'anyone' };

export const MOVE_TYPES = ['spin', 'guess', 'vowel', 'solve', 'pass', 'buzz'] as const;
export type MoveType = (typeof MOVE_TYPES)[number];

/** Every command's fields, by its type. A move's `seat` and a ruling's `puzzle` say what it was meant for. */
export interface CommandFields {
  spin: { seat?: number; entropy?: string };
  guess: { seat?: number; letter: string };
  vowel: { seat?: number; letter: string };
  solve: { seat?: number; answer: string };
  pass: { seat?: number };
  buzz: { seat?: number };

  timeout: unknown;
  join: { name?: string; seat?: number };
  leave: unknown;

  start: unknown;
  pause: unknown;
  resume: unknown;
  turn: { seat: number; puzzle?: number };
  adjust: { seat: number; amount: number; reason: string; account?: 'bank' | 'winnings' };
  accept: { seat?: number; puzzle?: number };
  skip: { puzzle?: number };
  remove: { seat: number };
  lock: unknown;
  unlock: { seat?: number };
  peek: { puzzle?: number };
  bot: { level: BotLevel; seat?: number };
  end: unknown;
  rematch: { gameId: string };
}

export type CommandType = keyof CommandFields;

export type CommandOf<Type extends CommandType> = {
  [T in Type]: { readonly type: T } & Readonly<CommandFields[T]>;
}[Type];

export type Command = CommandOf<CommandType>;
export type Move = CommandOf<MoveType>;

/** A move that came after its deadline. Its fields are dropped, so that a late right answer never reaches the log. */
export interface LateMove {
  readonly type: MoveType;
  readonly late: true;
}

/** What a host asks of a new game, less its puzzles. */
export interface GameOptions {
  readonly mode: ModeName;
  readonly players?: readonly (string | { readonly bot: BotLevel })[];
  readonly teams?: readonly string[];
  readonly pack?: string;
  readonly language?: Language;
  readonly rules?: Partial<Rules>;
  readonly previous?: string;
}

export type CreateCommand = { readonly type: 'create' } & GameOptions;

export type RecordedCommand = CreateCommand | Command | LateMove;

export function isMove(command: RecordedCommand): command is Move | LateMove {
  return MOVE_TYPES.some((type) => type === command.type);
}
