// What the writer and the reader of a downloaded list agree on.

/**
 * The headings in each of the page's languages, which every reader must know. The first four are in `vocabulary.ts`.
 * The language is in the first puzzle's row. A list with an alphabet of its own has that in two more columns.
 */
export const DOWNLOAD_HEADINGS = {
  en: ['answer', 'category', 'clue', 'also', 'language', 'letters', 'vowels'],
  es: ['respuesta', 'categoría', 'pista', 'alias', 'idioma', 'letras', 'vocales'],
  fr: ['réponse', 'catégorie', 'indice', 'alternatives', 'langue', 'lettres', 'voyelles'],
  de: ['Lösung', 'Kategorie', 'Hinweis', 'Alternative', 'Sprache', 'Buchstaben', 'Vokale'],
  pt: ['resposta', 'categoria', 'dica', 'alias', 'idioma', 'letras', 'vogais'],
  pl: ['odpowiedź', 'kategoria', 'podpowiedź', 'alias', 'język', 'litery', 'samogłoski'],
} as const;
export const LANGUAGE_WIDTH = DOWNLOAD_HEADINGS.en.indexOf('language') + 1;

/** A formula may begin after ";" too, where Excel in much of Europe starts a new cell. */
const FORMULA = /(?<=^|;)(?=[\s"']*[=+\-@＝＋－＠])/g;
const GUARD = /(?<=^|;)'(?=[\s"']*[=+\-@＝＋－＠])/g;

/** An apostrophe keeps a formula as text. One that has an apostrophe gets another, so `unguarded` can undo this. */
export function guarded(cell: string): string {
  return cell.replace(FORMULA, "'");
}

export function unguarded(cell: string): string {
  return cell.replace(GUARD, '');
}
