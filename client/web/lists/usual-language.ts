import { LANGUAGES, type Language } from '../../../domain/text/alphabets.ts';
import { LANGUAGE } from '../../../languages/locale.ts';

/** What a list is taken to be written in, until somebody says: the page's language, if puzzles can be. */
export const USUAL_LANGUAGE: Language = LANGUAGES.find((each) => each === LANGUAGE) ?? 'en';
