import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { href } from '../address.ts';
import { CardPage, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { savedDraft } from './draft.ts';
import { ListEditor } from './list-editor.tsx';
import { newestList } from './own-lists.ts';

/** With no id, a new list. */
export function ListScreen({ id }: { readonly id: string | undefined }): VNode {
  return id === undefined ? <ListEditor id={id} /> : <KeptList id={id} />;
}

/** A draft opens whatever has become of its list, so that the work in it is never out of reach. */
function KeptList({ id }: { readonly id: string }): VNode {
  const loaded = useLoad(() =>
    newestList(id).then(
      (list) => list !== null || savedDraft(id) !== null,
      (error) => savedDraft(id) !== null || Promise.reject(error),
    ),
  );
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  if (loaded.value) return <ListEditor id={id} />;
  return (
    <CardPage title={t('That list is not here')}>
      <p role="alert">{t('It has been deleted, or it is in an account that is not signed in on this browser.')}</p>
      <a href={href('home')}>{t('Back to the start')}</a>
    </CardPage>
  );
}
