type Screen =
  | 'home'
  | 'list'
  | 'shared'
  | 'join'
  | 'board'
  | 'play'
  | 'host'
  | 'replay'
  | 'challenge'
  | 'live'
  | 'series'
  | 'account'
  | 'sign-in';

export function href(screen: Screen, ...parts: readonly (string | number)[]): string {
  return screen === 'home' ? '#/' : `#/${[screen, ...parts.map(encodeURIComponent)].join('/')}`;
}

/** With `?embed=1` the page shows only the game, for a frame in somebody else's site. */
export const IS_EMBEDDED: boolean = new URLSearchParams(globalThis.location?.search).get('embed') === '1';

/** What playing needs. Any other address, such as a new screen's, is outside a frame. */
const INSIDE_FRAME = [
  /^#\/(join|board)\/[^/]+$/,
  /^#\/play\/\w+\/\d$/,
  /^#\/(challenge|series)\/[\w-]+$/,
  /^#\/series\/\w+\/(who|[\da-f]+)$/,
  /^#\/series\/sign-in\/\d+$/,
];

/** Whether this page shows that address. The router asks, and so does every link. */
export function isOffered(address: string): boolean {
  return !IS_EMBEDDED || INSIDE_FRAME.some((pattern) => pattern.test(address.replace(/\?.*/, '')));
}

/** A frame shares its parent's history, so it adds nothing to it. */
export function go(address: string): void {
  if (IS_EMBEDDED) redirect(address);
  else location.assign(address);
}

let redirectedTo = '';

/** For an address that only leads on, which Back should skip. */
export function redirect(address: string): void {
  redirectedTo = address;
  location.replace(address);
}

/** Whether the frame's address was given by its parent, and not reached from one of its own screens. */
export function isFromParent(): boolean {
  const isOwn = location.hash === redirectedTo;
  redirectedTo = '';
  return IS_EMBEDDED && !isOwn;
}
