import { LANGUAGES, type Language } from '../../domain/text/alphabets.ts';
import { LANGUAGE_NAMES } from '../../domain/text/language-names.ts';
import type { Column } from './options.ts';

/** The words of a text, without case or accents. */
function wordsOf(text: string): string[] {
  if (/^[A-Z]?[a-z ]*$/.test(text)) return text.toLowerCase().match(/[a-z]+/g) ?? [];
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return (
    spaced
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replaceAll('ı', 'i')
      .match(/\p{L}+/gu) ?? []
  );
}

/** Tests for any of these words, or its plural in -s or -es. */
function anyOf(words: string): (word: string) => boolean {
  const known = new Set(wordsOf(words).flatMap((word) => [word, `${word}s`, `${word}es`]));
  return (word) => known.has(word);
}

export interface ColumnName {
  readonly column: Column;
  /** Of several columns that could hold the answer, the lowest rank does. A `skip` of rank 0 is only bookkeeping. */
  readonly rank: number;
}

/** Names such as "title", which stand for the answer only where nothing better does. */
export const WEAK_RANK = 3;

/** In a name of several words the first match here counts: "word length" is skipped, "puzzle type" is a category. */
const NAMES = [
  named(
    'skip',
    0,
  )(`id no nr num number index count length letter difficulty level point score value round date used
    line source note comment language lang image url tag year nivel dificultad dificuldade niveau
    difficulté schwierigkeit livello poziom lp zorluk номер уровень сложность alphabet keyboard version
    page part speech pos syllable deck notetype guid`),
  named('skip', 1)(`country capital city latin front back translation artist author example synonym antonym`),
  named('also', 0)(`also alternative alternate alias accepted`),
  named(
    'clue',
    0,
  )(`clue hint tip definition description meaning question riddle prompt pista definición descripción
    pregunta significado indice devinette hinweis hinweise tipp frage beschreibung dica definição
    descrição pergunta indizio suggerimento definizione domanda aanwijzing omschrijving vraag podpowiedź
    wskazówka pytanie opis ipucu soru açıklama tanım подсказка вопрос описание определение ledtråd fråga
    spørsmål spørgsmål vihje nápověda otázka kérdés indiciu підказка στοιχείο`),
  named(
    'category',
    0,
  )(`category categories topic theme subject type kind genre group categoria categorie tema tipo
    kategorie kategorien thema rubrik argomento onderwerp kategoria temat kategori kategoriler konu
    категория категории тема luokka kategória категорія κατηγορία`),
  named(
    'answer',
    0,
  )(`answer solution respuesta solución réponse antwort lösung loesung lösungswort resposta solução
    risposta soluzione antwoord oplossing odpowiedź rozwiązanie cevap yanıt ответ svar vastaus odpověď
    válasz răspuns відповідь απάντηση`),
  named(
    'answer',
    1,
  )(`puzzle word wordlist phrase palabra frase frasi mot énigme wort wörter woerter begriff begriffe
    rätsel palavra parola parole woord woorden puzzel zin hasło hasła słowo słowa fraza kelime kelimeler
    sözcük bulmaca слово слова фраза ord sana slovo szó cuvânt λέξη`),
  named('answer', 2)(`term vocabulary vocab expression sentence saying proverb idiom quote satz refrán`),
  named('answer', WEAK_RANK)(`text title name song movie film texto título nombre nome nom titre titel`),
];

function named(column: Column, rank: number): (words: string) => ColumnName & { has: (word: string) => boolean } {
  return (words) => ({ column, rank, has: anyOf(words) });
}

const isFiller = anyOf(
  'the a of or to de la el right secret secreta hidden correct full optional guess main target list',
);

/** What a column or a JSON key of this name holds, if every word of the name is known. */
export function columnName(text: string): ColumnName | undefined {
  const all = text.length > 40 ? [] : wordsOf(text);
  const words = all.filter((word) => !isFiller(word));
  if (all.length > 3 || !words.every((word) => NAMES.some(({ has }) => has(word)))) return undefined;
  return NAMES.find(({ has }) => words.some(has));
}

/** In a header, a name such as "Tricky words" is taken by its last word, and ranks just behind that word alone. */
export function headerName(text: string): ColumnName | undefined {
  const known = columnName(text.replace(/\s*\(.*/s, ''));
  if (known || text.length > 40) return known;
  const words = wordsOf(text);
  const last = words.length <= 3 ? columnName(words.at(-1) ?? '') : undefined;
  return last?.column === 'answer' && last.rank === 1 ? { column: 'answer', rank: 1.5 } : undefined;
}

export function isBookkeeping(name: string): boolean {
  const known = headerName(name);
  return known?.column === 'skip' && known.rank === 0;
}

const isCategoryWord =
  anyOf(`phrase thing place person people event title landmark occupation character living fictional
  food drink fun game show biz before after around house proper name rhyme time quotation quote song lyric movie film tv
  book animal fruit vegetable color colour country countries city cities sport music job plant nature science history
  geography technology brand object body clothes clothing weather school family holiday proverb idiom saying famous
  doing map kitchen vehicle transport instrument easy medium hard
  frase lugar persona cosa comida fruta deporte país película profesión objeto marca refrán pessoa filme cor esporte
  animaux pays lieu objet métier couleur personne nourriture tier tiere essen land länder ort beruf farbe farben obst
  sprichwort animali cibo frutta paesi colori luogo dier dieren eten landen kleuren zwierzę zwierzęta jedzenie owoce
  państwa miejsce przysłowie rzecz osoba hayvan hayvanlar meyve meyveler ülke ülkeler şehir şehirler renkler
  животные еда фрукты страны города спорт профессии`);

const isLink = anyOf('the and in on what are you');

/** Whether a text is one of the categories that word games commonly use. It puts an offer first, and settles nothing. */
export function isStockCategory(text: string): boolean {
  const words = text.length > 40 ? [] : wordsOf(text);
  return words.some(isCategoryWord) && words.every((word) => isCategoryWord(word) || isLink(word));
}

const isTitleWord = anyOf(`list wordlist words phrases vocabulary vocab spelling homework worksheet lista palabras liste
  mots wörter wortliste palavras parole woorden hasła kelimeler список слова vocabulario vocabulaire wortschatz`);

/** Whether a line speaks of a list, or numbers one, as "Unit 4" does. That raises a question, and settles nothing. */
export function speaksOfAList(text: string): boolean {
  const numbered = /\b(?:week|unit|lesson|chapter|grade|room|class|year) \d|\d{4}-\d\d-\d\d|wheel of fortune/i;
  return text.length <= 200 && (wordsOf(text).some(isTitleWord) || numbered.test(text));
}

const LANGUAGES_BY_NAME = new Map(
  LANGUAGES.flatMap((code) =>
    [code, LANGUAGE_NAMES[code], new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code].map(
      (name) => [wordsOf(name).join(' '), code] as const,
    ),
  ),
);

/** By its code, its English name or its own. */
export function languageNamed(text: string): Language | undefined {
  return text.length > 40 ? undefined : LANGUAGES_BY_NAME.get(wordsOf(text).join(' '));
}
