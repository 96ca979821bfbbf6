import type { Verdict } from '../../../domain/audit/verdict.ts';

/**
 * The last step that can be believed. A log that was rewritten whole passes the rules at every step, so only a receipt
 * vouches for one.
 */
export function lastVouched({ fault, checked, receipts }: Verdict): number {
  const isRewritten = fault?.code === 'signature' || fault?.code === 'receipt' || fault?.code === 'equivocation';
  return isRewritten ? Math.max(0, ...receipts.map(({ version }) => version)) : (checked?.version ?? 0);
}
