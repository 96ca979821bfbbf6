import type { VNode } from 'preact';
import type { Alphabet } from '../../../domain/text/alphabet.ts';
import { ALPHABETS, capitalsFor, OWN_LANGUAGE } from '../../../domain/text/alphabets.ts';
import { typedLetter } from '../../../domain/text/letters.ts';
import type { Game } from '../../sdk/index.ts';
import { useKeys } from './use-keys.ts';

interface Props {
  readonly game: Game;
  /** The letters of the kind that is wanted. Those already called are shown, and cannot be chosen. */
  readonly letters: readonly string[];
  readonly onLetter: (letter: string) => void;
}

function alphabetOf({ language, alphabet }: Game): Alphabet {
  if (language !== OWN_LANGUAGE) return ALPHABETS[language];
  return { ...alphabet, and: '', bonusLetters: '', capitals: capitalsFor(alphabet.letters) };
}

export function Letters({ game, letters, onLetter }: Props): VNode {
  useKeys((key) => {
    const letter = typedLetter(key, alphabetOf(game));
    if (letter !== null && letters.includes(letter) && !game.called.includes(letter)) onLetter(letter);
  });
  return (
    <fieldset
      class={
        letters.length < 10
          ? 'keys few'
          : letters.length > 28
            ? `keys ${letters.length > 48 ? 'crowded' : 'long'}`
            : 'keys'
      }
      aria-labelledby="prompt"
      tabIndex={-1}
      data-first
    >
      {letters.map((letter) => {
        const isCalled = game.called.includes(letter);
        return (
          <button
            key={letter}
            type="button"
            lang={game.language}
            aria-disabled={isCalled}
            onClick={() => isCalled || onLetter(letter)}
          >
            {letter}
          </button>
        );
      })}
    </fieldset>
  );
}
