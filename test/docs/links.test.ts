import { expect, test } from 'vitest';
import { brokenLinksIn, pagesIn } from '../support/links.ts';

test.each(pagesIn('.'))('every link in %s leads somewhere', (page) => {
  expect(brokenLinksIn(page)).toEqual([]);
});
