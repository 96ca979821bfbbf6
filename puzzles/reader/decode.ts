import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../domain/text/alphabets.ts';
import { utf16 } from '../../domain/text/utf16.ts';
import { decodeAs, oddWords, SPELLINGS } from './code-pages.ts';
import { type Question, question } from './draft.ts';
import type { ListOptions } from './options.ts';
import { type Unreadable, unreadable } from './reading.ts';

interface Decoded {
  readonly kind: 'text';
  readonly text: string;
  readonly notes: readonly string[];
}

export function decode(bytes: Uint8Array, { language, encoding }: ListOptions): Decoded | Question | Unreadable {
  const known = encoding ?? utf16(bytes);
  if (known !== undefined) return decoded(bytes, known);
  const text = decodeAs(bytes, 'utf-8');
  if (!text.includes('\uFFFD')) return { kind: 'text', text, notes: [] };
  // UTF-8 with a few broken bytes stays UTF-8, and the rows that they spoil are skipped.
  const broken = text.split('\uFFFD').length - 1;
  const sound = text.replace(/[ -~\s\uFFFD]/g, '').length;
  if (sound >= broken || (bytes[0] === 0xef && bytes[1] === 0xbb)) return { kind: 'text', text, notes: [] };
  const page = codePage(bytes, language);
  return typeof page === 'string' ? decoded(bytes, page) : page;
}

function decoded(bytes: Uint8Array, encoding: string): Decoded | Unreadable {
  try {
    return { kind: 'text', text: decodeAs(bytes, encoding), notes: [`The text is encoded as ${encoding}.`] };
  } catch {
    return unreadable(`"${encoding}" is not a known encoding. Try one such as utf-8 or windows-1252.`);
  }
}

interface Fit {
  readonly language: Language;
  readonly encoding: string;
  readonly text: string;
  readonly odd: number;
}

/** The language's code page that gives the fewest odd words, or a question if another language's fits far better. */
function codePage(bytes: Uint8Array, language: Language): string | Question {
  const sample = wordsBeyondAscii(bytes);
  const best = (languages: readonly Language[]): Fit =>
    languages
      .flatMap((each) =>
        SPELLINGS[each].pages.map((encoding) => {
          const text = decodeAs(sample, encoding);
          return { language: each, encoding, text, odd: oddWords(text, each) };
        }),
      )
      .reduce((one, other) => (other.odd < one.odd ? other : one));
  const own = best([language]);
  const other = best(LANGUAGES);
  if (other.text === own.text || other.odd * 2 >= own.odd) return own.encoding;
  const name = (fit: Fit): string => `${LANGUAGE_NAMES[fit.language]}, saved as ${fit.encoding}`;
  return question(`The file is not UTF-8, and its letters do not look ${LANGUAGE_NAMES[language]}.`, [
    { label: name(other), options: { language: other.language, encoding: other.encoding } },
    { label: name(own), options: { encoding: own.encoding } },
  ]);
}

/** The first words that hold a byte beyond ASCII, with a space after each. */
function wordsBeyondAscii(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  let word: number[] = [];
  for (let at = 0; at <= bytes.length && sample.length < 4000; at++) {
    const byte = bytes[at] ?? 0;
    if (byte >= 0x41 && word.length < 100) {
      word.push(byte);
    } else {
      if (word.some((each) => each > 0x7f)) sample.push(...word, 0x20);
      word = [];
    }
  }
  return Uint8Array.from(sample);
}
