import type { VNode } from 'preact';
import { listCsv } from '../../words/list-csv.ts';
import { download } from '../browser.ts';
import type { Content } from './content.ts';

export function DownloadList({ content: { name, puzzles, options } }: { readonly content: Content }): VNode {
  return (
    <button type="button" class="quiet" onClick={() => download(`${name}.csv`, 'text/csv', listCsv(puzzles, options))}>
      Download CSV
    </button>
  );
}
