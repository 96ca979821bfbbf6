import * as v from 'valibot';
import { notAList } from '../../domain/fields.ts';
import { overridesRefused } from '../../domain/game/rules-for.ts';
import type { ModeName } from '../../domain/model/names.ts';
import { mode } from '../../domain/model/parts.ts';
import { CURRENCY } from '../../domain/model/rules.ts';
import { badField, type Refusal } from '../../domain/refusal.ts';
import type { Precheck } from '../http/request.ts';

const withRules = v.object({ mode, rules: v.pipe(notAList, v.looseObject({})) });

/** An audit asks only for a code's form, since the list of currencies changes. */
function currencyRefused({ currency = 'points' }: Readonly<Record<string, unknown>>): Refusal | null {
  const isKnown = currency === 'points' || Intl.supportedValuesOf('currency').includes(String(currency));
  return isKnown ? null : badField('rules.currency', CURRENCY);
}

/** For a body that has a mode and rules. The rules are judged first, by the bounds that they have in that mode. */
export function rulesFirst(defaultMode?: ModeName): Precheck {
  return (body) => {
    const asked = { mode: defaultMode, ...body };
    return v.is(withRules, asked) ? (overridesRefused(asked.mode, asked.rules) ?? currencyRefused(asked.rules)) : null;
  };
}
