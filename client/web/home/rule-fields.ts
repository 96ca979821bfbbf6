// The rules as a host types them. The server holds them to their bounds.

import type { Rules, Wedge } from '../../sdk/index.ts';
import { RULE_WORDS, type RuleWords } from '../../words/rules.ts';

type RuleName = keyof Rules;

/** What the host has typed. A rule that is missing or blank keeps its default. */
export type TypedRules = Readonly<Partial<Record<RuleName, string>>>;

export function rulesIn(defaults: Rules): RuleName[] {
  return Object.keys(RULE_WORDS).filter((name): name is RuleName => name in defaults);
}

/** Throws, naming the field, if one cannot be read. */
export function readRules(typed: TypedRules, defaults: Rules): Partial<Rules> {
  const entries = rulesIn(defaults).flatMap((name) => {
    const text = typed[name]?.trim();
    return text ? [[name, read(text, RULE_WORDS[name])]] : [];
  });
  return Object.fromEntries(entries);
}

function read(text: string, field: RuleWords): Rules[RuleName] {
  switch (field.kind) {
    case 'switch':
      return text === 'true';
    case 'number':
      return numberIn(text, field);
    case 'spins':
      return text === 'shared' ? text : 'own';
    case 'amount':
      return Number(text);
    case 'limit':
      return numberIn(text, field) || null;
    case 'list':
      return wedgesIn(text, field);
  }
}

/** "$1,000" is one amount, and "100,200" is two. */
function wedgesIn(text: string, field: RuleWords): Wedge[] {
  const plain = text
    .toLowerCase()
    .replace(/lose[ -]a[ -]turn/g, 'lose-a-turn')
    .replace(/(?<![\d,])(\d{1,2}),(\d{3})(?!\d|,\d)/g, '$1$2')
    .replace(/,(?=000\b)/g, '');
  return plain
    .split(/[\s,;]+/)
    .filter((word) => word !== '')
    .map((word) => (word === 'bankrupt' || word === 'lose-a-turn' ? word : numberIn(word, field)));
}

function numberIn(text: string, { label }: RuleWords): number {
  const plain = text
    .replace(/^\$/, '')
    .replace(/,(?=\d{3}\b)/g, '')
    .replace(',', '.');
  if (!/^\d*\.?\d+$/.test(plain)) throw new Error(`${label}: "${text}" is not a number.`);
  return Number(plain);
}
