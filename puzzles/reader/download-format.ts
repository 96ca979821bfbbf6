// What the writer and the reader of a downloaded list agree on.

/** The language is in the first puzzle's row. A list with an alphabet of its own has that in two more columns. */
export const DOWNLOAD_COLUMNS = ['answer', 'category', 'clue', 'also', 'language', 'letters', 'vowels'] as const;
export const LANGUAGE_WIDTH = DOWNLOAD_COLUMNS.indexOf('language') + 1;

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
