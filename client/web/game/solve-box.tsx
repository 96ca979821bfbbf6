import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../../domain/limits.ts';
import { t } from '../../../languages/t.ts';
import type { Game } from '../../sdk/index.ts';
import { hasTouchScreen } from '../browser.ts';
import { Form } from '../parts/forms.tsx';
import type { DraftMove } from './use-draft-move.ts';

interface Props {
  readonly game: Game;
  readonly draft: DraftMove;
  readonly onAnswer: (answer: string) => void;
  /** The way out: back, or pass. */
  readonly children: ComponentChildren;
}

/** Takes the device's own keyboard, and offers the game's alphabet for a device that lacks it. */
export function SolveBox({ game, draft: { answer, edit }, onAnswer, children }: Props): VNode {
  const box = useRef<HTMLInputElement>(null);
  // Digits, and the Latin letters of a numeral, which show from the start and still belong to the answer.
  const digits = [...new Set(game.board?.match(/[\p{N}IVXLCDM]/gu))]
    .filter((char) => !game.alphabet.letters.includes(char))
    .sort();
  const type = (char: string): void => edit((typed) => (typed + char).slice(0, LIMITS.answer));
  const say = (): void => {
    if (answer.trim() !== '') onAnswer(answer.trim());
    // Where another try is allowed, it can be typed at once.
    if (!hasTouchScreen()) box.current?.focus();
  };
  return (
    <Form class="solve" onSubmit={say}>
      <input
        ref={box}
        aria-label={t('Your answer')}
        placeholder={t('The whole answer')}
        lang={game.language}
        value={answer}
        onInput={({ currentTarget: { value } }) => edit(() => value)}
        maxLength={LIMITS.answer}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        data-first={hasTouchScreen() ? undefined : true}
      />
      <div class="row">
        {children}
        <button type="submit" class="primary">
          {t('Say it [[button: send the answer]]')}
        </button>
      </div>
      <fieldset
        class={game.alphabet.letters.length > 36 ? 'keys small crowded' : 'keys small'}
        aria-label={t("Type with the game's alphabet")}
        tabIndex={-1}
        data-repeats
        data-first
      >
        {[...game.alphabet.letters, ...digits].map((char) => (
          <button key={char} type="button" lang={game.language} onClick={() => type(char)}>
            {char}
          </button>
        ))}
        <button type="button" class="wide" onClick={() => type(' ')}>
          {t('Space [[a key: short]]')}
        </button>
        <button type="button" class="wide" onClick={() => edit((typed) => typed.slice(0, -1))}>
          {t('Delete [[a key, backspace: short]]')}
        </button>
      </fieldset>
    </Form>
  );
}
