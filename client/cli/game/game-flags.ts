// The flags that `play` and `host` share, which say what game to make.

import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import { refusalOf } from '../../../domain/fields.ts';
import { overridesRefused } from '../../../domain/game/rules-for.ts';
import { BOT_LEVELS, type BotLevel, MODES, type ModeName } from '../../../domain/model/names.ts';
import { type Rules, ruleOverrides } from '../../../domain/model/rules.ts';
import { keysOf } from '../../../domain/tables.ts';
import { RULE_WORDS } from '../../words/rules.ts';
import { CliError } from '../errors.ts';
import { addListOptions, type ListFlags } from '../puzzle-file.ts';

const FRIENDLY_RULES = {
  rounds: ['--rounds <n>', 'how many puzzles to play; in show, the rounds at the wheel'],
  maxMisses: ['--max-misses <n>', 'wrong letters and solves that end a round, in classic'],
  maxGuesses: ['--max-guesses <n>', 'guesses allowed, in solo and count'],
  seconds: ['--seconds <n>', 'the time allowed, in time'],
  turnSeconds: ['--turn-seconds <n>', 'the time for each move, or "off", in classic and show'],
  wheel: ['--wheel <wedges>', 'such as 100,500,bankrupt,lose-a-turn'],
} as const satisfies Partial<Record<keyof Rules, unknown>>;

const ENVIRONMENT = `
Environment:
  FAIRWHEEL_CREATE_KEY  your account's key, or the backend's create key, where creating needs one`;

const LISTS: readonly string[] = keysOf(RULE_WORDS).filter((rule) => RULE_WORDS[rule].kind === 'list');

export interface GameFlags extends ListFlags, Partial<Record<keyof typeof FRIENDLY_RULES, string>> {
  readonly bots?: readonly BotLevel[];
  readonly pack?: string;
  readonly puzzles?: string;
  readonly inOrder?: boolean;
  readonly rule?: readonly (readonly [name: string, value: string])[];
}

export function addGameOptions(command: Command): Command {
  command
    .addArgument(new Argument('[mode]', `${MODES.join(', ')}; without it, a menu`).argParser(modeIn))
    .option('--bots <levels>', `computer players, each one of ${BOT_LEVELS.join(', ')}`, botsIn)
    .addOption(new Option('--pack <name>', "deal from one of the backend's packs").conflicts('puzzles'))
    .option('--puzzles <file>', 'play your own list, shuffled')
    .option('--in-order', 'play that list from the top instead');
  return addRuleOptions(command);
}

/** The flags for rules, and for reading a list. */
export function addRuleOptions(command: Command): Command {
  for (const [flag, text] of Object.values(FRIENDLY_RULES))
    command.addOption(new Option(flag, text).helpGroup('Rules:'));
  const anyRule = new Option('--rule <name=value>', 'any rule, such as vowelPrice=100; may be repeated');
  command.addOption(anyRule.argParser(ruleIn).helpGroup('Rules:'));
  return addListOptions(command).addHelpText('after', ENVIRONMENT);
}

/** A mode by its name, or by its number in the menu. */
export function modeNamed(text: string): ModeName | undefined {
  return MODES.find((mode, index) => mode === text.toLowerCase() || String(index + 1) === text);
}

function modeIn(text: string): ModeName {
  const mode = modeNamed(text);
  if (mode === undefined) throw new InvalidArgumentError(`The games are ${MODES.join(', ')}.`);
  return mode;
}

/** A list with commas. A repeated flag adds to it. */
export function namesIn(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('Give a list with commas, and nothing blank.');
  return [...earlier, ...names];
}

function botsIn(text: string, earlier: readonly BotLevel[] = []): BotLevel[] {
  return namesIn(text, earlier).map((name) => {
    const level = BOT_LEVELS.find((each) => each === name.toLowerCase());
    if (level === undefined) throw new InvalidArgumentError(`Each bot is one of ${BOT_LEVELS.join(', ')}.`);
    return level;
  });
}

function ruleIn(text: string, earlier: GameFlags['rule'] = []): GameFlags['rule'] {
  const [, name = '', value] = /^([\w-]+)=(.*)$/.exec(text) ?? [];
  if (value === undefined) throw new InvalidArgumentError('Write a rule as name=value.');
  const known = Object.keys(ruleOverrides.entries);
  const rule = known.find((each) => each.toLowerCase() === name.replace(/[_-]/g, '').toLowerCase());
  if (rule === undefined) throw new InvalidArgumentError(`The rules are ${known.join(', ')}.`);
  return [...earlier, [rule, value]];
}

/** The rules that the flags override, checked as the server would check them. The mode may not be chosen yet. */
export function rulesIn(flags: GameFlags, mode?: ModeName): Partial<Rules> {
  const friendly = Object.entries(flags).filter(([name]) => name in FRIENDLY_RULES);
  const given = [...friendly, ...(flags.rule ?? [])].map(([name, text]) => {
    if (name === 'currency') return [name, currencyIn(String(text))];
    const items = String(text)
      .replace(/^\[|\]$/g, '')
      .split(',');
    return [name, LISTS.includes(name) ? items.filter((item) => item !== '').map(valueIn) : valueIn(String(text))];
  });
  const overrides = Object.fromEntries(given);
  const refusal = mode && overridesRefused(mode, overrides);
  if (refusal) throw new CliError(refusal.detail.replace('"rules.', 'The rule "'), 2);
  const parsed = v.safeParse(ruleOverrides, overrides);
  if (!parsed.success) throw new CliError(`The rule ${refusalOf(parsed.issues[0]).detail}`, 2);
  return parsed.output;
}

function currencyIn(text: string): string {
  return /^points$/i.test(text) ? 'points' : text.toUpperCase();
}

function valueIn(text: string): unknown {
  const word = text.trim().replaceAll('"', '').toLowerCase();
  if (word === 'off' || word === 'null') return null;
  if (word === 'true' || word === 'false') return word === 'true';
  return /^-?[\d.]+$/.test(word) ? Number(word) : word;
}
