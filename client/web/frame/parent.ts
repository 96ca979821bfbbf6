// All that a frame tells its parent.
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../domain/results/schema.ts';
import { backoff } from '../../sdk/backoff.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { IS_EMBEDDED } from '../address.ts';
import { codeOf } from '../backend.ts';
import { metaOf } from '../brand.ts';
import { originOf, targetOrigins } from './origins.ts';

type Message =
  { readonly type: 'resize'; readonly height: number } | { readonly type: 'ended'; readonly result: Result };

const RETRY_MS = { first: 500, longest: 30_000 };

export function post(message: Message): void {
  if (parent === window) return;
  for (const origin of targetOrigins(metaOf('frame-ancestors'), location.origin, parentOrigin()))
    parent.postMessage({ source: 'fairwheel', ...message }, origin);
}

/** Firefox has no `ancestorOrigins`. A page that has loaded itself again may be its own referrer. */
function parentOrigin(): string | undefined {
  const referrer = originOf(document.referrer);
  return originOf(location.ancestorOrigins?.[0]) ?? (referrer === location.origin ? undefined : referrer);
}

const reported = new Set<string>();

/** Posts a game's result once. A game that had its rematch before it was opened is only passed through. */
export function useReportedEnd(handle: GameHandle, isOver: boolean): void {
  const [isShown] = useState(handle.game.rematch === null);
  useEffect(() => {
    if (!IS_EMBEDDED || !isOver || !isShown || reported.has(handle.id)) return;
    reported.add(handle.id);
    report(handle, 0);
  }, [isOver]);
}

/** It outlasts the screen, which a rematch may replace at once. */
function report(handle: GameHandle, failures: number): void {
  handle.result().then(
    (result) => post({ type: 'ended', result }),
    (error) => codeOf(error) === 'not-found' || setTimeout(report, backoff(failures, RETRY_MS), handle, failures + 1),
  );
}
