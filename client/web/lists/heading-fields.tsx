import type { VNode } from 'preact';
import { type GameLanguage, LANGUAGES, OWN_LANGUAGE } from '../../../domain/text/alphabets.ts';
import { alphabetically, languageName } from '../../../languages/formats.ts';
import { t } from '../../../languages/t.ts';
import { Select } from '../parts/forms.tsx';
import type { Draft } from './draft.ts';

const CHOICES = [
  ...LANGUAGES.map((language) => [language, languageName(language)] as const).sort(([, one], [, other]) =>
    alphabetically(one, other),
  ),
  [OWN_LANGUAGE, t('My own alphabet')] as const,
];

/** A list's name, and what it is written in. */
export function HeadingFields({
  draft: { name, options },
  onName,
  onOptions,
}: {
  readonly draft: Draft;
  readonly onName: (name: string) => void;
  readonly onOptions: (options: Draft['options']) => void;
}): VNode {
  const { language, alphabet } = options;
  const choose = (next: GameLanguage): void =>
    onOptions(next === OWN_LANGUAGE ? { language, alphabet: { letters: '', vowels: '' } } : { language: next });
  return (
    <div class="row">
      <label class="field">
        <span>{t('Name of the list')}</span>
        <input
          value={name}
          placeholder={t('My puzzles')}
          maxLength={60}
          onInput={({ currentTarget }) => onName(currentTarget.value)}
        />
      </label>
      <Select<GameLanguage>
        label={t('Language')}
        value={alphabet ? OWN_LANGUAGE : language}
        options={CHOICES}
        onChange={choose}
      />
      {alphabet &&
        (['letters', 'vowels'] as const).map((part) => (
          <label key={part} class="field">
            <span>{part === 'letters' ? t('Its letters [[of an alphabet]]') : t('Its vowels [[of an alphabet]]')}</span>
            <input
              value={alphabet[part]}
              spellcheck={false}
              onInput={({ currentTarget }) =>
                onOptions({ language, alphabet: { ...alphabet, [part]: currentTarget.value } })
              }
            />
          </label>
        ))}
    </div>
  );
}
