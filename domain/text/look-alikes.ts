// Names that a room could not tell apart. The tables are part of rules version 2, so they never change.
import { nameKey, sameName, tidy } from './plain.ts';

/** Characters that draw nothing, though Unicode counts them as visible. */
const BLANKS = /[\u2800\ufffc\u{1d159}]/gu;

function table(others: string, latin: string): ReadonlyMap<string, string> {
  return new Map(Array.from(others, (char, at) => [char, latin.charAt(at)]));
}

/** Cyrillic and then Greek capitals, and the Latin ones that they look like. */
const CAPITALS = table('АВЕЁЅІЇЈКМНОРСТУХԚԜӀҮ' + 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹ', 'ABEËSIÏJKMHOPCTYXQWIY' + 'ABEZHIKMNOPTYXC');
/** The same for small letters, and for the capital I, which many typefaces draw as a small L. */
const SMALL = table('аеёѕіїјорсухԁһԛԝӏ' + 'αικνορυ' + 'ɑɡI', 'aeësiïjopcyxdhqwl' + 'aikvopu' + 'agl');

function mapped(name: string, shapes: ReadonlyMap<string, string>): string {
  return Array.from(name, (char) => shapes.get(char) ?? char).join('');
}

function visible(name: string): string {
  return tidy(
    name
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .replace(BLANKS, ' '),
  );
}

export function showsAsNothing(name: string): boolean {
  return !/[^\s\p{M}]/u.test(visible(name));
}

/** How a name looks in capitals, and how it looks as it was typed. Names that share either look alike. */
export function looksOf(name: string): readonly [inCapitals: string, asTyped: string] {
  return [mapped(nameKey(visible(name)), CAPITALS), mapped(mapped(visible(name), CAPITALS), SMALL)];
}

export function looksAlike(one: string, other: string): boolean {
  const looks = looksOf(other);
  return sameName(one, other) || looksOf(one).some((look, at) => look === looks[at]);
}
