import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { reload } from '../kept/store.ts';
import { Waiting } from './page.tsx';
import { useLoad } from './use-load.ts';

type Parts = typeof import('../later.ts');

/** What playing a game does not need is fetched only when it is asked for. */
export function Later({
  children,
  isPart = false,
}: {
  readonly children: (parts: Parts) => VNode | null;
  readonly isPart?: boolean;
}): VNode | null {
  const loaded = useLoad(() => import('../later.ts'));
  if (loaded.status === 'ready') return children(loaded.value);
  // A browser remembers a failed import, and a new release renames the file, so only a reload helps.
  const failed = {
    error: t('This part of the page could not be loaded. Check your connection.'),
    retry: reload,
  };
  if (!isPart) return <Waiting loaded={loaded.status === 'failed' ? { ...loaded, ...failed } : loaded} />;
  return loaded.status === 'loading' ? null : (
    <button type="button" onClick={failed.retry}>
      {t('Not loaded. Try again')}
    </button>
  );
}
