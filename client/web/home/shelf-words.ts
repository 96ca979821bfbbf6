import { t } from '../../../languages/t.ts';
import type { Noun } from './shelf-view.ts';

interface ShelfWords {
  readonly title: string;
  readonly search: string;
  readonly fewer: string;
  readonly all: string;
  allOf(count: number): string;
  readonly missing: string;
}

export const SHELF_WORDS: Readonly<Record<Noun, ShelfWords>> = {
  lists: {
    title: t('Your lists'),
    search: t('Search your lists'),
    fewer: t('Show fewer lists'),
    all: t('Show all lists'),
    allOf: (count) => t('Show all {count, plural, other {# lists}}', { count }),
    missing: t('The server did not answer, so some of your lists may be missing.'),
  },
  challenges: {
    title: t('Your challenges'),
    search: t('Search your challenges'),
    fewer: t('Show fewer challenges'),
    all: t('Show all challenges'),
    allOf: (count) => t('Show all {count, plural, other {# challenges}}', { count }),
    missing: t('The server did not answer, so some of your challenges may be missing.'),
  },
  series: {
    title: t('Your series'),
    search: t('Search your series'),
    fewer: t('Show fewer series'),
    all: t('Show all series'),
    allOf: (count) => t('Show all {count, plural, other {# series}}', { count }),
    missing: t('The server did not answer, so some of your series may be missing.'),
  },
};
