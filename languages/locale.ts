// The page is built once for each language, so its language never changes while it runs. Everything else speaks English.

/** The page's build puts its language here. */
declare const PAGE_LANGUAGE: string | undefined;

/** As for `lang`. */
export const LANGUAGE: string = typeof PAGE_LANGUAGE === 'string' ? PAGE_LANGUAGE : 'en';

/** The language as the browser's owner writes it, such as `en-GB` or `es-MX`. Pass it to `Intl`. */
export const LOCALE: string =
  typeof PAGE_LANGUAGE === 'string'
    ? (navigator.languages.find((tag) => tag.startsWith(`${LANGUAGE}-`)) ?? LANGUAGE)
    : 'en-US';
