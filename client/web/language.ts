// Which language the page speaks: the address's `?lang=`, then the person's choice, then the browser's.

/** Apart from what `kept/` holds, so that signing out leaves it. */
const CHOICE = 'fairwheel.language';

/** The build puts the page's languages here, English first. */
declare const PAGE_LANGUAGES: readonly [string, ...string[]];

export const LANGUAGES = PAGE_LANGUAGES;

export function wantedLanguage(): string {
  const wishes = [new URLSearchParams(location.search).get('lang'), keptChoice(), ...navigator.languages];
  const spoken = wishes.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '');
  return spoken.find((language) => LANGUAGES.includes(language)) ?? LANGUAGES[0];
}

/** For the page's next load. Where storage is blocked, the address holds the choice. */
export function chooseLanguage(language: string): void {
  const address = new URL(location.href);
  try {
    localStorage.setItem(CHOICE, language);
    address.searchParams.delete('lang');
  } catch {
    address.searchParams.set('lang', language);
  }
  history.replaceState(history.state, '', address);
}

function keptChoice(): string | null {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}
