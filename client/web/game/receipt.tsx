import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { receiptText } from '../../words/receipt.ts';
import { Copy } from '../parts/forms.tsx';

/** What a player can show to anybody, should the record of their game ever differ. */
export function Receipt({ handle }: { readonly handle: GameHandle }): VNode {
  const receipt = handle.receipts.at(-1);
  return (
    <div class="stack">
      <dl class="receipt">
        <dt>{t('Game [[before its id]]')}</dt>
        <dd>{handle.id}</dd>
        <dt>{t('Last receipt')}</dt>
        <dd>{receipt && receiptText(receipt)}</dd>
      </dl>
      {receipt && (
        <Copy
          label={t('Copy the receipt')}
          done={t('Receipt copied')}
          text={receipt.signature ?? receiptText(receipt)}
        />
      )}
    </div>
  );
}
