import * as v from 'valibot';
import { notAList } from '../../domain/fields.ts';
import { overridesRefused } from '../../domain/game/rules-for.ts';
import type { ModeName } from '../../domain/model/names.ts';
import { mode } from '../../domain/model/parts.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Problem } from '../api/problems.ts';
import { BODY_BYTES } from '../api/route.ts';
import { type HttpEvent, jsonOf, parse } from './request.ts';

const withRules = v.object({ mode, rules: v.pipe(notAList, v.looseObject({})) });

/** Reads a body that has a mode and rules. The rules are judged first, by the bounds that they have in that mode. */
export function setupBodyOf<Output>(
  event: HttpEvent,
  schema: v.GenericSchema<unknown, Output>,
  defaultMode?: ModeName,
): Output | Problem {
  const json = jsonOf(event, BODY_BYTES.create);
  if (json instanceof Refusal) return json;
  const asked = { mode: defaultMode, ...json };
  return (v.is(withRules, asked) ? overridesRefused(asked.mode, asked.rules) : null) ?? parse(schema, json);
}
