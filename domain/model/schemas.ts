// The form of every command. The API parses requests with these, and the audit holds a log to the same bounds.
import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { LANGUAGES } from '../text/alphabets.ts';
import { isPrintable, isWellFormed, lengthOf } from '../text/plain.ts';
import type { CommandFields, CommandType, GameOptions } from './commands.ts';
import { BOT_LEVELS, MODES, type Rules } from './rules.ts';

type Schema<Type> = v.GenericSchema<Type>;

/** Messages read on from the field's name: "name" + " must be text". */
export function text(max: number): Schema<string> {
  return v.pipe(
    v.string('must be text'),
    v.metadata({ maxLength: max }),
    v.check((value) => lengthOf(value) <= max, `must be at most ${max} characters`),
    v.check(isWellFormed, 'must be well-formed Unicode'),
    v.check(isPrintable, 'must not hold control or direction-changing characters'),
  );
}

export function whole(min: number, max: number): Schema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function list<Item>(item: Schema<Item>, max: number): Schema<readonly Item[]> {
  const message = `must be a list of 1 to ${max} items`;
  return v.pipe(v.array(item, message), v.minLength(1, message), v.maxLength(max, message));
}

function oneOf<const Option extends string>(options: readonly Option[]): Schema<Option> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

function line(max: number): Schema<string> {
  return v.pipe(
    text(max),
    v.check((value) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value), 'must not hold control characters'),
    v.check((value) => /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(value), 'must not be blank'),
  );
}

function seconds(min: number): Schema<number> {
  const message = `must be from ${min} to ${LIMITS.seconds} seconds`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(LIMITS.seconds, message));
}

const name = line(LIMITS.name);
const seat = whole(0, LIMITS.seats - 1);
const amount = whole(0, LIMITS.amount);
const duration = seconds(0.01);
const level = oneOf(BOT_LEVELS);
const gameId = v.pipe(v.string('must be a game id'), v.regex(/^[\w-]{1,64}$/, 'must be a game id'));
const wedge = v.union([amount, oneOf(['lose-a-turn', 'bankrupt'])], 'must be an amount, "lose-a-turn" or "bankrupt"');

export const rulesSchema = v.strictObject({
  leadSeconds: v.optional(seconds(0)),
  wheel: v.optional(list(wedge, LIMITS.wedges)),
  maxGuesses: v.optional(whole(1, LIMITS.guesses)),
  seconds: v.optional(duration),
  vowelPrice: v.optional(amount),
  rounds: v.optional(whole(1, 50)),
  turnSeconds: v.optional(v.nullable(duration)),
  botSeconds: v.optional(seconds(0)),
  topAmounts: v.optional(
    v.pipe(v.array(whole(1, LIMITS.amount), 'must be a list'), v.maxLength(6, 'must have at most 6 items')),
  ),
  houseMinimum: v.optional(amount),
  tossUps: v.optional(whole(0, 3)),
  tossUpAmounts: v.optional(list(whole(1, LIMITS.amount), 3)),
  tileSeconds: v.optional(duration),
  buzzSeconds: v.optional(duration),
  bonusRound: v.optional(v.boolean('must be true or false')),
  bonusSeconds: v.optional(duration),
  bonusPrizes: v.optional(list(amount, LIMITS.wedges)),
} satisfies Record<keyof Rules, unknown>);

/** An object schema whose fields are all optional would take `[]` for `{}`. */
const notAList = v.pipe(
  v.any(),
  v.check((value) => !Array.isArray(value), 'must be an object'),
);

export const gameOptionsSchema = v.strictObject({
  mode: oneOf(MODES),
  players: v.optional(
    list(
      v.union([name, v.strictObject({ bot: level })], 'must be a name, or { "bot": "easy", "normal" or "expert" }'),
      LIMITS.seats,
    ),
  ),
  teams: v.optional(list(name, LIMITS.seats)),
  pack: v.optional(line(LIMITS.category)),
  language: v.optional(oneOf(LANGUAGES)),
  rules: v.optional(v.pipe(notAList, rulesSchema)),
  previous: v.optional(gameId),
} satisfies Record<keyof GameOptions, unknown>);

const anySeat = { seat: v.optional(seat) };
const anyPuzzle = { puzzle: v.optional(whole(0, LIMITS.puzzles)) };
const attempt = v.pipe(
  text(LIMITS.answer),
  v.check((value) => /[\p{L}\p{N}]/u.test(value), 'must hold a letter or a digit'),
);
const letter = { ...anySeat, letter: text(LIMITS.answer) };
const entropy = v.pipe(text(LIMITS.entropy), v.regex(/^[ -~]*$/, 'must be printable ASCII'));

/** Each command's fields, without its `type`. */
export const commandFields = {
  spin: { ...anySeat, entropy: v.optional(entropy) },
  guess: letter,
  vowel: letter,
  solve: { ...anySeat, answer: attempt },
  pass: anySeat,
  buzz: anySeat,
  timeout: {},
  join: { ...anySeat, name: v.optional(name) },
  leave: {},
  start: {},
  pause: {},
  resume: {},
  turn: { seat, ...anyPuzzle },
  adjust: {
    seat,
    amount: whole(-LIMITS.amount, LIMITS.amount),
    reason: line(LIMITS.reason),
    account: v.optional(oneOf(['bank', 'winnings'])),
  },
  accept: { ...anySeat, ...anyPuzzle },
  skip: anyPuzzle,
  remove: { seat },
  lock: {},
  unlock: anySeat,
  peek: anyPuzzle,
  bot: { ...anySeat, level },
  end: {},
  rematch: { gameId },
} satisfies { [Type in CommandType]: { [Field in keyof CommandFields[Type]]-?: Schema<CommandFields[Type][Field]> } };

/** Says what is wrong in one sentence that names the field. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const inner = issue.issues?.find((cause) => cause.kind === 'validation');
  const field = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('');
  const named = JSON.stringify(field.slice(1, 81));
  if (issue.type !== 'strict_object') return `${named} ${(inner ?? issue).message}.`;
  if (issue.expected === 'never') return `${named} is not a known field.`;
  return issue.expected === 'Object' ? `${named} must be an object.` : `${named} is required.`;
}
