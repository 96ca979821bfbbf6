// A colleague's list, opened by its link.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { CardPage, Page, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { type Content, contentOf } from './content.ts';
import { languageOf } from './differences.ts';
import { DownloadList } from './download-list.tsx';
import { keepList, labelOf, newListId } from './own-lists.ts';
import { rowOf } from './table.ts';
import { useSendAndLeave } from './use-send-and-leave.tsx';

const FIRST_ROWS = 100;

export function SharedScreen({ shareId }: { readonly shareId: string }): VNode {
  const loaded = useLoad(() => withoutAccount().sharedList(shareId));
  if (loaded.status === 'ready') return <SharedList content={contentOf(loaded.value)} />;
  if (loaded.status === 'loading' || codeOf(loaded.error) !== 'not-found') return <Waiting loaded={loaded} />;
  return (
    <CardPage title={t('This list is not shared')}>
      <p role="alert">
        {t('Its owner has withdrawn the link, or part of the link is missing. Ask them for a new one.')}
      </p>
      <a href={href('home')}>{t('Back to the start')}</a>
    </CardPage>
  );
}

function SharedList({ content }: { readonly content: Content }): VNode {
  const [id] = useState(newListId);
  const [shown, setShown] = useState(FIRST_ROWS);
  const sending = useSendAndLeave();
  const rows = content.puzzles.map(rowOf);
  const copy = (): void => {
    if (labelOf(id) === undefined) keepList(id, content);
    sending.finish(id);
  };
  return (
    <Page title={t('A shared list')} layout="shared-list stack">
      <h2>
        <bdi>{content.name}</bdi>
      </h2>
      <p>
        {t(
          '{count, plural, one {# puzzle} other {# puzzles}}. {language}. A copy is yours to change and play, and does not follow this one.',
          { count: rows.length, language: languageOf(content) },
        )}
      </p>
      <div class="row">
        <button type="button" class="primary" aria-busy={sending.busy} onClick={copy}>
          {t('Copy to my lists')}
        </button>
        <DownloadList content={content} />
      </div>
      <ol class="shared-puzzles" aria-label={t("The list's puzzles")}>
        {rows.slice(0, shown).map(({ answer, category, clue, also }, at) => (
          <li key={at} lang={content.options.alphabet ? undefined : content.options.language}>
            <b>{answer}</b>{' '}
            <span class="aside">
              {[category, clue, also && t('Also right: {answers}', { answers: also })].filter(Boolean).join(' · ')}
            </span>
          </li>
        ))}
      </ol>
      {rows.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown * 4)}>
          {t('Show more')}
        </button>
      )}
      {sending.dialog}
    </Page>
  );
}
