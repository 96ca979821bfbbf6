import * as v from 'valibot';
import { about, faulting, type Infer, optional, text } from '../fields.ts';

const lettersOrNone = v.pipe(
  text(100),
  v.check((value) => /^\p{L}*$/u.test(value), faulting('must be letters', { fault: 'not-letters' })),
);
const letters = v.pipe(lettersOrNone, v.nonEmpty('must be letters'));
const substitutions = v.record(v.string(), letters, 'must be an object');

export const alphabet = v.pipe(
  v.strictObject({
    letters: about('The letters that can be called. Any other accented letter is played as its base letter.', letters),
    vowels: letters,
    and: about('The word that `&` stands for.', lettersOrNone),
    bonusLetters: about('The letters given in the bonus round.', lettersOrNone),
    capitals: optional("Lower-case letters whose capital is not Unicode's default.", substitutions),
    folds: optional('Accented letters that are not played as their base letter.', substitutions),
    spellings: optional('What a solve may have in place of a letter, such as AE for Ä.', substitutions),
  }),
  v.check(
    (own) => Array.from(own.vowels + own.bonusLetters).every((letter) => own.letters.includes(letter)),
    'must hold its own vowels and bonus letters',
  ),
  v.check(
    (own) => Object.keys({ ...own.capitals, ...own.folds, ...own.spellings }).every((key) => v.is(letters, key)),
    'must substitute only for letters',
  ),
);

/** How one language is played. A game records its own copy, so a change to the built-in ones never changes a game. */
export type Alphabet = Infer<typeof alphabet>;
