// Controls that have just replaced others take no finger or key that was already on its way to the old ones.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A hand is at rest after this long with no input. A double click can take half a second. */
const REST_MS = 650;
/** Nobody can aim at what has been showing for less than this. */
const GLANCE_MS = 200;
/** A finger that keeps tapping means it after this long. Typing may go on for any time. */
const LONGEST_MS = 1_300;

const last = { pointer: -Infinity, key: -Infinity };

export function watchHands(): void {
  addEventListener('pointerdown', () => Object.assign(last, { pointer: performance.now() }), true);
  addEventListener('keydown', () => Object.assign(last, { key: performance.now() }), true);
}

interface Props {
  /** Names the controls. When it changes, they are new. */
  readonly on: string;
  /** The keys that the old controls took. Without it, all typing is dropped until it stops. */
  readonly staleKeys?: RegExp | undefined;
  readonly children: ComponentChildren;
}

export function Settling({ on, staleKeys, children }: Props): VNode {
  const wrapper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shownAt = performance.now();
    let typedAt = last.key;
    const onKey = (event: KeyboardEvent): void => {
      const isElsewhere = event.target instanceof Element && event.target.closest('dialog, .desk');
      const isStale =
        performance.now() - typedAt < REST_MS && (staleKeys?.test(event.key) ?? !/^(Tab|Escape|F\d+)$/.test(event.key));
      if (!isStale || isElsewhere || event.ctrlKey || event.metaKey) return;
      typedAt = performance.now();
      event.preventDefault();
      event.stopPropagation();
    };
    let timer: ReturnType<typeof setTimeout>;
    const check = (): void => {
      const until = Math.min(Math.max(shownAt + GLANCE_MS, last.pointer + REST_MS), shownAt + LONGEST_MS);
      const wait = until - performance.now();
      wrapper.current?.toggleAttribute('data-settling', wait > 0);
      if (wait > 0) timer = setTimeout(check, wait);
    };
    check();
    addEventListener('keydown', onKey, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey, true);
    };
  }, [on]);
  return (
    <div class="settling" ref={wrapper}>
      {children}
    </div>
  );
}
