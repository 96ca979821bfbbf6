// Where a list is kept, in words for its owner.
import { ACCOUNT_LIMITS } from '../../../functions/api/limits.ts';
import { isBrowserList, type ListLabel } from '../kept/lists.ts';

export function whyNotInAccount({ where, why }: ListLabel): string | undefined {
  return where === 'too-large'
    ? `It is too large for an account, which takes ${ACCOUNT_LIMITS.listBytes / 1_024} KB a list. Split it into shorter lists.`
    : why;
}

export function whereInWords(label: ListLabel): string {
  switch (label.where) {
    case 'account':
      return 'This list is in your account.';
    case 'unsent':
      return 'This list is kept here, and is waiting to be sent to your account.';
    case 'conflict':
      return 'This list was changed both here and somewhere else.';
    case 'browser':
    case 'too-large':
      return [
        isBrowserList(label.id) ? 'This list stays in this browser only.' : 'This version stays in this browser only.',
        whyNotInAccount(label),
        !isBrowserList(label.id) && 'Your account keeps the version from before.',
      ]
        .filter(Boolean)
        .join(' ');
  }
}
