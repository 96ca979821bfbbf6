// The rules as a host types them: one number a field.
import type { Rules, Wedge } from '../../../domain/model/rules.ts';
import { Refusal, refuse } from '../../../domain/refusal.ts';
import { RULE_WORDS, type RuleWords } from '../../words/rules.ts';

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
  if (name === 'wheel' && /^bankrupt$/i.test(text)) return 'bankrupt';
  if (name === 'wheel' && /^lose[ -]a[ -]turn$/i.test(text)) return 'lose-a-turn';
  if (kind === 'amount' || kind === 'list') return amountIn(text, kind === 'list');
  if (!/^-?(\d+|\d*[.,]\d{1,2})$/.test(text)) return refuse('not-a-number', { text });
  const number = Number(text.replace(',', '.'));
  return kind === 'limit' && number === 0 ? null : number;
}

/**
 * In a list, "50,100" could as well be two amounts, unless one dollar sign heads it, as the page writes an amount.
 * Anywhere, "1.000" could be one dollar.
 */
function amountIn(text: string, isInList: boolean): number | Refusal {
  const [, sign = '', digits = ''] = /^(-?)\$?\s*(\d[\d\s.,;$]*)$/.exec(text) ?? [];
  if (digits === '') return refuse('not-a-number', { text });
  const isGrouped = (isInList ? /^(\d[,\s]\d{3}|\d{1,3}([,\s]0\d\d)+)$/ : /^\d{1,3}([,\s]\d{3})+$/).test(digits);
  const isAsWritten = /^-?\$\d{1,3}(,\d{3})+$/.test(text);
  if (isGrouped || isAsWritten || /^\d+$/.test(digits)) return Number(sign + digits.replace(/\D/g, ''));
  return refuse(isInList ? 'ambiguous-amounts' : 'ambiguous-amount', { text });
}
