// The focus for what takes the place of a button that was pressed, since it would otherwise fall to the page.

/** It waits for a dialog to open around the field. */
export function takeFocus(field: HTMLElement | null): void {
  queueMicrotask(() => field?.focus());
}

/** For what may also appear by itself, while somebody is busy elsewhere on the screen. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** Gives the focus to the one button that the screen is waiting on, unless the host is at work on their rulings. */
export function focusClaimant(): void {
  if (document.activeElement?.closest('.desk')) return;
  document.querySelector<HTMLElement>('[data-claims-focus]')?.focus({ preventScroll: true });
}
