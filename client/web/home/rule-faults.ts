// What is wrong with the rules that a host has typed, box by box.

import { overridesRefused, rulesFor } from '../../../domain/game/rules-for.ts';
import { LIMITS } from '../../../domain/limits.ts';
import type { ModeName } from '../../../domain/model/names.ts';
import type { Rules } from '../../../domain/model/rules.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { allOf } from '../../../languages/formats.ts';
import { t } from '../../../languages/t.ts';
import { FairwheelError } from '../../sdk/errors.ts';
import { RULE_WORDS } from '../../words/rules.ts';
import { explain } from '../explain.ts';
import { readItem, readRules, rulesIn, type TypedRules } from './rule-fields.ts';

/** How many different letters an answer may have, as far as any rule tells them apart. */
const LETTER_COUNTS = Array.from({ length: LIMITS.guesses }, (_, at) => at + 1);

export interface RuleFault {
  readonly rule: keyof Rules;
  /** Which of the rule's boxes, counting blank ones. Without it, the fault is in all of them together. */
  readonly box?: number;
  readonly text: string;
}

/** The server names only a request's first fault, so each box is held to the domain's bounds by itself. */
export function faultsIn(mode: ModeName, typed: TypedRules): RuleFault[] {
  const { defaults } = modes[mode];
  return rulesIn(defaults).flatMap((rule): RuleFault[] => {
    const { kind, label } = RULE_WORDS[rule];
    const inBoxes = (typed[rule] ?? '').split('\n').flatMap((item, box) => {
      if (item.trim() === '') return [];
      const value = readItem(item, rule);
      const refusal =
        value instanceof Refusal
          ? value.within(`rules.${rule}`, label)
          : overridesRefused(mode, { [rule]: kind === 'list' ? [value] : value });
      return refusal ? [{ rule, box, text: explain(refusal) }] : [];
    });
    if (inBoxes.length > 0) return inBoxes;
    const whole = rulesFor(mode, readRules({ [rule]: typed[rule] }, defaults));
    return whole instanceof Refusal ? [{ rule, text: explain(whole) }] : [];
  });
}

/** The mode's rules, with every change that is sound. */
export function rulesInForce(mode: ModeName, typed: TypedRules): Rules {
  const { defaults } = modes[mode];
  const sound = { ...typed };
  for (const { rule } of faultsIn(mode, typed)) delete sound[rule];
  return { ...defaults, ...readRules(sound, defaults) };
}

interface Attempt {
  readonly mode: ModeName;
  readonly typed: TypedRules;
  readonly start: (rules: Partial<Rules>) => Promise<void>;
  readonly onFaults: (faults: readonly RuleFault[]) => void;
}

/** Starts a game by the typed rules. If they are what stops it, the failure names every one at fault. */
export async function startByRules({ mode, typed, start, onFaults }: Attempt): Promise<void> {
  const stopFor = (faults: readonly RuleFault[]): void => {
    if (faults.length === 0) return;
    onFaults(faults);
    throw new Error(summaryOf(faults));
  };
  stopFor(faultsIn(mode, typed));
  const rules = readRules(typed, modes[mode].defaults);
  await start(rules).catch((error) => {
    if (error instanceof FairwheelError && error.reason === 'too-few-puzzles')
      stopFor(tooDemanding(mode, rules, Number(error.values.count)));
    throw error;
  });
}

/** A fault's reason stands beside its box, and several reasons would cover a phone's screen. */
function summaryOf(faults: readonly RuleFault[]): string {
  const labels = new Set(
    faults.map(({ rule }) =>
      t('"{label}" [[the name of a rule, in quotation marks]]', { label: RULE_WORDS[rule].label }),
    ),
  );
  if (labels.size === 1) return reasonsOf(faults);
  return t('Change {rules}, under More options.', { rules: allOf(labels) });
}

export function reasonsOf(faults: readonly RuleFault[]): string {
  return [...new Set(faults.map(({ text }) => text))].join(' ');
}

/** The changed rules that ask more of the puzzles than the usual ones do, when only `playable` of them would serve. */
function tooDemanding(mode: ModeName, changed: Partial<Rules>, playable: number): RuleFault[] {
  const { defaults, puzzlesNeeded, unwinnable } = modes[mode];
  const rules = { ...defaults, ...changed };
  return rulesIn(defaults).flatMap((rule) => {
    const without = { ...rules, [rule]: defaults[rule] };
    const [label, value] = [RULE_WORDS[rule].label, String(rules[rule])];
    if (LETTER_COUNTS.some((letters) => unwinnable?.(letters, rules) && !unwinnable(letters, without)))
      return [
        {
          rule,
          text: t(
            'With "{label}" at {value}, too few of these puzzles can be won. Change it, or choose other puzzles.',
            { label, value },
          ),
        },
      ];
    if (puzzlesNeeded(without) <= playable)
      return [
        {
          rule,
          text: t(
            'With "{label}" at {value}, the game needs more than {playable, plural, one {this one puzzle} other {these # puzzles}}. Change it, or choose other puzzles.',
            { label, value, playable },
          ),
        },
      ];
    return [];
  });
}
