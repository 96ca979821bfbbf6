import type { VNode } from 'preact';
import { listCsv } from '../../words/list-csv.ts';
import { counted } from '../../words/wording.ts';
import { download } from '../browser.ts';
import type { Content } from './content.ts';

export function DownloadList({ content: { name, puzzles, options, leftOut } }: { readonly content: Content }): VNode {
  return (
    <>
      <button
        type="button"
        class="quiet"
        onClick={() => download(`${name}.csv`, 'text/csv', listCsv(puzzles, options))}
      >
        Download CSV
      </button>
      {leftOut.length > 0 && (
        <p class="aside">The file will not have the {counted(leftOut.length, 'row')} left out of play.</p>
      )}
    </>
  );
}
