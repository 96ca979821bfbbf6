// The focus for what takes the place of a button that was pressed, since it would otherwise fall to the page.
import { IS_EMBEDDED } from '../address.ts';

/** A frame leaves the focus and the scroll to its parent, until somebody has come into it. */
export function giveFocus(element: HTMLElement | null | undefined, preventScroll = true): void {
  if (!IS_EMBEDDED || document.hasFocus()) element?.focus({ preventScroll });
}

/** It waits for a dialog to open around the field. */
export function takeFocus(field: HTMLElement | null): void {
  queueMicrotask(() => giveFocus(field, false));
}

/** For what may also appear by itself, while somebody is busy elsewhere on the screen. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) giveFocus(element);
}

/** Gives the focus to the one button that the screen is waiting on, unless the host is at work on their rulings. */
export function focusClaimant(): void {
  if (document.activeElement?.closest('.desk')) return;
  giveFocus(document.querySelector<HTMLElement>('[data-claims-focus]'));
}
