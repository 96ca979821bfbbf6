import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { listCsv } from '../../words/list-csv.ts';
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
        {t('Download CSV')}
      </button>
      {leftOut.length > 0 && (
        <p class="aside">
          {t('The file will not have the {count, plural, one {# row} other {# rows}} left out of play.', {
            count: leftOut.length,
          })}
        </p>
      )}
    </>
  );
}
