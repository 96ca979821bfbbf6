// Shows a long run of rows or columns a page at a time, since drawing them all would freeze the browser.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { NumberField } from './number-field.tsx';

export interface Paging {
  /** The page holds `from` up to but not including `to`, counted from 0. */
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly size: number;
  /** Turns to the page that holds this one. */
  show(at: number): void;
}

export function usePaging(count: number, size: number): Paging {
  const [wanted, show] = useState(0);
  const from = Math.floor(Math.max(0, Math.min(wanted, count - 1)) / size) * size;
  return { from, to: Math.min(count, from + size), count, size, show };
}

interface Props {
  readonly paging: Paging;
  readonly of: 'rows' | 'columns' | 'names';
}

const WORDS = {
  rows: {
    earlier: t('Earlier rows'),
    later: t('Later rows'),
    page: (pages: number) => t('Page of rows, 1 to {pages}', { pages }),
  },
  columns: {
    earlier: t('Earlier columns'),
    later: t('Later columns'),
    page: (pages: number) => t('Page of columns, 1 to {pages}', { pages }),
  },
  names: {
    earlier: t('Earlier names'),
    later: t('Later names'),
    page: (pages: number) => t('Page of names, 1 to {pages}', { pages }),
  },
};

export function Pager({ paging: { from, to, count, size, show }, of }: Props): VNode | null {
  if (count <= size) return null;
  const pages = Math.ceil(count / size);
  return (
    <div class="row pager" data-repeats>
      <button type="button" class="quiet" disabled={from === 0} onClick={() => show(from - size)}>
        {WORDS[of].earlier}
      </button>
      <button type="button" class="quiet" disabled={to === count} onClick={() => show(to)}>
        {WORDS[of].later}
      </button>
      <NumberField
        label={WORDS[of].page(pages)}
        value={from / size + 1}
        most={pages}
        onChange={(page) => show((page - 1) * size)}
      />
    </div>
  );
}
