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

/**
 * For the page's next load. The address holds the choice where storage is blocked, and in a frame, which the site may
 * show next to somebody else.
 */
export function chooseLanguage(language: string, { isFramed }: { readonly isFramed: boolean }): void {
  const address = new URL(location.href);
  if (!isFramed && keepChoice(language)) address.searchParams.delete('lang');
  else address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
}

function keepChoice(language: string): boolean {
  try {
    localStorage.setItem(CHOICE, language);
    return true;
  } catch {
    return false;
  }
}

function keptChoice(): string | null {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}
