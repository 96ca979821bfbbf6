import type { VNode } from 'preact';
import type { SeriesHandle } from '../../../sdk/series.ts';

/** What the forms for a class and for a daily puzzle are both given. */
export interface Making {
  readonly titleField: VNode;
  readonly failure: VNode;
  readonly busy: boolean;
  /** Asks for an account, does the work, and opens the series. */
  make(work: (title: string) => Promise<SeriesHandle>): void;
}
