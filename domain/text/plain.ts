/** Control characters other than tabs and line ends, and those that change the direction of the text around them. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}]/u;

export function isPrintable(text: string): boolean {
  return !UNPRINTABLE.test(text);
}

/** Drops the invisible marks of direction that some phones paste along with a text. They reorder no letter. */
export function withoutDirectionMarks(text: string): string {
  return text.replace(/[\u061c\u200e\u200f]/g, '');
}

export function isWellFormed(text: string): boolean {
  return !/\p{Surrogate}/u.test(text);
}

/** Whether a text is printable ASCII with single spaces between its words, as most are, and so needs no cleaning. */
export function isTidyAscii(text: string): boolean {
  return !/[^ -~]|^ | $| {2}/.test(text);
}

/** One line of NFC text with single spaces. */
export function tidy(text: string): string {
  return isTidyAscii(text) ? text : text.normalize('NFC').replace(/\s+/gu, ' ').trim();
}

export function lengthOf(text: string): number {
  return Array.from(text).length;
}

/** What is left of a name once its case, its spacing and anything invisible are set aside. */
export function nameKey(name: string): string {
  return tidy(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC')).toUpperCase();
}

/** Whether a room of players would take two names for the same. */
export function sameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}
