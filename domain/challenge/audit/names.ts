// Holds a name in the standings to the hash that was sealed for it.
import { AuditFault, quote } from '../../audit/fault.ts';
import type { Fields } from '../../audit/loose.ts';
import { NAMELESS } from '../modes.ts';
import { nameHashOf } from '../seal.ts';
import type { ChallengeAuditFault } from './verdict.ts';

/** Whether the row's name is confirmed. One that is hidden from the reader, or was erased, has no salt and cannot be. */
export function isNameConfirmed({ name = null, salt }: Fields, sealed: string | null): boolean | ChallengeAuditFault {
  if (name === null || (name === NAMELESS && salt === undefined)) return false;
  if (typeof name === 'string' && typeof salt === 'string' && nameHashOf({ name, salt }) === sealed) return true;
  return new AuditFault('standings', `The standings call it ${quote(name)}, which is not the name that was sealed.`);
}
