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

export function go(address: string): void {
  location.assign(address);
}

/** For an address that only leads on, which Back should skip. */
export function redirect(address: string): void {
  location.replace(address);
}
