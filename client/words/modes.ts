import type { ModeName } from '../../domain/model/names.ts';
import { t } from '../../languages/t.ts';

export const MODE_TITLES: Readonly<Record<ModeName, string>> = {
  solo: t('Solo [[the name of a game]]'),
  classic: t('Classic [[the name of a game]]'),
  count: t('Count [[the name of a game]]'),
  time: t('Time [[the name of a game]]'),
  show: t('Show [[the name of a game]]'),
};
