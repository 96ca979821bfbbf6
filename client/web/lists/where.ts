// Where a list is kept, in words for its owner.

import { ACCOUNT_LIMITS } from '../../../functions/api/limits.ts';
import { t } from '../../../languages/t.ts';
import { isBrowserList, type ListLabel } from '../kept/lists.ts';

export function whyNotInAccount({ where, why }: ListLabel): string | undefined {
  return where === 'too-large'
    ? t('It is too large for an account, which takes {kilobytes} KB a list. Split it into shorter lists.', {
        kilobytes: ACCOUNT_LIMITS.listBytes / 1_024,
      })
    : why;
}

export function whereInWords(label: ListLabel): string {
  switch (label.where) {
    case 'account':
      return t('This list is in your account.');
    case 'unsent':
      return t('This list is kept here, and is waiting to be sent to your account.');
    case 'conflict':
      return t('This list was changed both here and somewhere else.');
    case 'browser':
    case 'too-large':
      return [
        isBrowserList(label.id)
          ? t('This list stays in this browser only.')
          : t('This version stays in this browser only.'),
        whyNotInAccount(label),
        !isBrowserList(label.id) && t('Your account keeps the version from before.'),
      ]
        .filter(Boolean)
        .join(' ');
  }
}
