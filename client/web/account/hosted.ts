// This browser's copy of what the account hosts, so that the home screen is whole before the server answers.
import type { Hosted } from '../../sdk/index.ts';
import { keep, recall } from '../kept/store.ts';
import { holderOf, workingKey } from './session.ts';

interface Copy {
  /** The newest first. */
  readonly hosted: readonly Hosted[];
  /** Whether the account has older ones than these. */
  readonly hasMore: boolean;
}

const listeners = new Set<() => void>();
/** Every page, once somebody has asked for them. Only the first is stored, since it is fetched on each visit. */
let whole: { readonly key: string; readonly hosted: readonly Hosted[] } | null = null;

export function hostedCopy(): Copy {
  if (whole?.key === workingKey()) return { hosted: whole.hosted, hasMore: false };
  return recall<Copy>('hosted') ?? { hosted: [], hasMore: false };
}

export function onHostedChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export async function fetchHosted(pages: 'first' | 'all' = 'first'): Promise<void> {
  const key = workingKey();
  if (key === null) return;
  const { account } = holderOf(key);
  let page = await account.hosted();
  const first: Copy = { hosted: page.hosted, hasMore: page.next !== null };
  const hosted = [...page.hosted];
  while (pages === 'all' && page.next !== null) {
    page = await account.hosted({ after: page.next });
    hosted.push(...page.hosted);
  }
  // They may have signed out meanwhile.
  if (workingKey() !== key) return;
  keep('hosted', first);
  whole = pages === 'all' ? { key, hosted } : null;
  for (const listener of listeners) listener();
}
