// The form of an account's key, which holds the account's id. The server, the terminal and the page share it.

const PREFIX = 'fwk_';

export function accountKeyOf(id: string, secret: string): string {
  return `${PREFIX}${id}_${secret}`;
}

/** True of one that was cut short or mistyped too, which must be refused and not passed over. */
export function isMeantAsAccountKey(key: string): boolean {
  return key.startsWith(PREFIX);
}

export function isAccountId(text: string): boolean {
  return /^[\da-f]{16}$/.test(text);
}

export function accountIdIn(key: string): string | null {
  return /^fwk_([\da-f]{16})_[\da-f]{32}$/.exec(key)?.[1] ?? null;
}

/** Signs a browser in. The key is in the fragment, which a browser never sends. */
export function signInLink(url: string, key: string): string {
  return `${url}/#/sign-in/${key}`;
}
