// Refs for what takes the place of a button that was pressed, since the focus would otherwise fall to the page.

/** It waits for a dialog to open around the field. */
export function takeFocus(field: HTMLElement | null): void {
  queueMicrotask(() => field?.focus());
}

/** For what may also appear by itself, while somebody is busy elsewhere on the screen. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
