// Controls that have just replaced others take no finger or key that was already on its way to the old ones.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A hand is at rest after this long with no input. A double click can take half a second. */
const REST_MS = 650;
/** Nobody can aim at what has been showing for less than this. */
const GLANCE_MS = 200;
/** A hand that keeps pressing means it after this long. */
const LONGEST_MS = 1_000;

const TYPING = /^(?!(Tab|Escape|F\d+)$)/;

const last = { pointer: -Infinity, key: -Infinity, letter: -Infinity };

export function watchHands(): void {
  addEventListener('pointerdown', () => Object.assign(last, { pointer: performance.now() }), true);
  const onKey = ({ key }: KeyboardEvent): void => {
    last.key = performance.now();
    if (/^\p{L}$/u.test(key)) last.letter = last.key;
  };
  addEventListener('keydown', onKey, true);
}

/** The space between two words, the Enter after them and a key that is held down are not presses of a button. */
function pressesByAccident({ target, key, repeat }: KeyboardEvent): boolean {
  const wouldPress = target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter');
  return wouldPress && (repeat || performance.now() - last.letter < REST_MS);
}

interface Props {
  /** Names the controls. When it changes, they are new. */
  readonly on: string;
  /** The keys that the old controls took. Without it, they took all typing. */
  readonly staleKeys?: RegExp | undefined;
  /** Whether a countdown led up to the new controls, so that whatever is on its way is meant for them. */
  readonly isAwaited?: boolean;
  readonly children: ComponentChildren;
}

export function Settling({ on, staleKeys = TYPING, isAwaited = false, children }: Props): VNode {
  const wrapper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAwaited) return undefined;
    const shownAt = performance.now();
    let typedAt = last.key;
    const onKey = (event: KeyboardEvent): void => {
      const isElsewhere = event.target instanceof Element && event.target.closest('dialog, .desk');
      const isStale = performance.now() - typedAt < REST_MS && staleKeys.test(event.key);
      if (!isStale || isElsewhere || event.ctrlKey || event.metaKey) return;
      typedAt = performance.now();
      if (typedAt - shownAt >= LONGEST_MS && !pressesByAccident(event)) return;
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
      wrapper.current?.removeAttribute('data-settling');
      removeEventListener('keydown', onKey, true);
    };
  }, [on]);
  return (
    <div class="settling" ref={wrapper}>
      {children}
    </div>
  );
}
