import type { Session } from './session.ts';

/** Only Chromium has it, and only on HTTPS or localhost. Elsewhere a submitted form is the offer. */
declare const PasswordCredential:
  | (new (data: {
      id: string;
      name: string;
      password: string;
    }) => Credential)
  | undefined;

/** A password manager keeps one password for each user name, and two accounts may share a name. */
export function userNameOf({ id, name }: Pick<Session, 'id' | 'name'>): string {
  return `${name} (${id.slice(0, 4)})`;
}

/** No browser says whether the offer was taken. */
export function offerToPasswordManager(session: Pick<Session, 'id' | 'name' | 'key'>): void {
  if (typeof PasswordCredential === 'undefined') return;
  const credential = new PasswordCredential({ id: userNameOf(session), name: session.name, password: session.key });
  navigator.credentials.store(credential).catch(() => {});
}
