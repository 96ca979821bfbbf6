import type { VerdictStatus } from '../../../domain/audit/verdict.ts';

export const EXIT_CODES: Readonly<Record<VerdictStatus | 'superseded' | 'withheld', number>> = {
  sound: 0,
  unsound: 1,
  unfinished: 2,
  unsigned: 2,
  unreadable: 2,
  newer: 2,
  superseded: 2,
  withheld: 2,
};
