import { t } from '../../../languages/t.ts';

export const BOT_OPTIONS = [
  ['easy', t('Easy [[a bot]]')],
  ['normal', t('Normal [[a bot]]')],
  ['expert', t('Expert [[a bot]]')],
] as const;
