// The rules as a host types them: one number a field.

import type { Rules, Wedge } from '../../../domain/model/rules.ts';
import { Refusal, refuse } from '../../../domain/refusal.ts';
import { numeral } from '../../../languages/formats.ts';
import { RULE_WORDS, type RuleWords } from '../../words/rules.ts';
import { wedgeName } from '../../words/wording.ts';

type RuleName = keyof Rules;

/** What the host has typed, with a line feed between a list's items. A rule that is missing or blank keeps its default. */
export type TypedRules = Readonly<Partial<Record<RuleName, string>>>;

/** `spins` is for programs, which can give two games one seed, and `currency` is no number. */
export function rulesIn(defaults: Rules): RuleName[] {
  return Object.keys(RULE_WORDS).filter(
    (name): name is RuleName => name in defaults && name !== 'spins' && name !== 'currency',
  );
}

/** Throws a refusal that names the field, if one cannot be read. */
export function readRules(typed: TypedRules, defaults: Rules): Partial<Rules> {
  const entries = rulesIn(defaults).flatMap((name) => {
    const { kind, label } = RULE_WORDS[name];
    const items = (typed[name] ?? '').split('\n').filter((item) => item.trim() !== '');
    const values = items.map((item) => readItem(item, name));
    const doubt = values.find((value) => value instanceof Refusal);
    if (doubt) throw doubt.within(`rules.${name}`, label);
    return values.length === 0 ? [] : [[name, kind === 'list' ? values : values[0]]];
  });
  return Object.fromEntries(entries);
}

export function readItem(typed: string, name: RuleName): Wedge | boolean | null | Refusal {
  const text = typed.trim();
  const { kind }: RuleWords = RULE_WORDS[name];
  if (kind === 'switch') return text === 'true';
  const isNamed = (wedge: Wedge): boolean => [String(wedge), wedgeName(wedge, {})].map(loosely).includes(loosely(text));
  const wedge = name === 'wheel' && (['bankrupt', 'lose-a-turn'] as const).find(isNamed);
  if (wedge) return wedge;
  if (kind === 'amount' || kind === 'list') return amountIn(text, kind === 'list');
  if (!/^-?(\d+|\d*[.,]\d{1,2})$/.test(text)) return refuse('not-a-number', { text });
  const number = Number(text.replace(',', '.'));
  return kind === 'limit' && number === 0 ? null : number;
}

/**
 * In a list, "50,100" could as well be two amounts, unless it has one currency sign, as the page writes an amount.
 * "1.000" could be one dollar, but in a language that writes a thousand so.
 */
function amountIn(text: string, isInList: boolean): number | Refusal {
  const bare = text.replace(/R?\p{Sc}|zł|CHF/u, '').trim();
  const [, sign = '', digits = ''] = /^(-?)\s*(\d[\d\s.,;\p{Sc}]*)$/u.exec(bare) ?? [];
  if (digits === '') return refuse('not-a-number', { text });
  const isGrouped = (isInList ? /^(\d[,\s]\d{3}|\d{1,3}([,\s]0\d\d)+)$/ : /^\d{1,3}([,\s]\d{3})+$/).test(digits);
  const amount = Number(digits.replace(/\D/g, ''));
  const isAsWritten = (bare !== text || digits.includes('.')) && loosely(digits) === loosely(numeral(amount));
  if (isGrouped || isAsWritten || /^\d+$/.test(digits)) return Number(sign + amount);
  return refuse(isInList ? 'ambiguous-amounts' : 'ambiguous-amount', { text });
}

function loosely(text: string): string {
  return text.toLowerCase().replace(/[\s-]/g, ' ');
}
