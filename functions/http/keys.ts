// The deployment's own keys. Only their hashes reach a function.
import { sha256Hex } from '../../domain/model/hash.ts';
import { type Problem, problem } from '../api/problems.ts';
import { optionalSetting } from '../settings.ts';
import type { HttpEvent } from './request.ts';
import { sameSecret } from './tokens.ts';

export const NEEDS_OPERATOR_KEY = problem('unauthorized', 'This needs the operator key, as "X-Operator-Key".');

function isAmong(key: string | undefined, hashes = ''): boolean {
  return key !== undefined && hashes.split(' ').some((hash) => sameSecret(sha256Hex(key), hash));
}

export function isOperator(event: HttpEvent): boolean {
  return isAmong(event.headers['x-operator-key'], optionalSetting('OPERATOR_KEY_HASH'));
}

/** `forOperator` is whether the request holds what only the operator may send. A wrong key is refused even if it was not needed. */
export function operatorRefused(event: HttpEvent, forOperator: boolean): Problem | null {
  return (forOperator || event.headers['x-operator-key'] !== undefined) && !isOperator(event)
    ? NEEDS_OPERATOR_KEY
    : null;
}

/** The operator key may do all that the create key may. */
export function createRefused(event: HttpEvent, forOperator: boolean): Problem | null {
  const hashes = optionalSetting('CREATE_KEY_HASH');
  const mayCreate = hashes === undefined || isOperator(event) || isAmong(event.headers['x-create-key'], hashes);
  return (
    operatorRefused(event, forOperator) ??
    (mayCreate ? null : problem('unauthorized', 'This deployment needs its create key, as "X-Create-Key".'))
  );
}
