// What the page asks of the browser. All of it works over plain HTTP, where the clipboard API is missing.

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function hasTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Copies text without ever putting it on the page. Call it from a click. */
export function copy(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  // Safari copies only while something is selected.
  if (document.activeElement) getSelection()?.selectAllChildren(document.activeElement);
  const copied = document.execCommand('copy');
  getSelection()?.removeAllRanges();
  document.removeEventListener('copy', fill);
  return copied;
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The page's own address, which is also the API's. */
export function ownUrl(): string {
  return new URL('.', location.href).href;
}

/** The page's address for other devices. Null when only this machine can reach it. */
export function publicUrl(): string | null {
  const isLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const given = document.querySelector('meta[name="public-url"]')?.getAttribute('content');
  // A deployment's own name is given with https, and beats the gateway's. A laptop's address only stands in for localhost.
  if (given && (isLoopback || given.startsWith('https:'))) return given.replace(/\/?$/, '/');
  return isLoopback ? null : ownUrl();
}
