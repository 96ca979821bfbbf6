import type { VNode } from 'preact';
import { languageName } from '../../../languages/formats.ts';
import { LANGUAGE } from '../../../languages/locale.ts';
import { t } from '../../../languages/t.ts';
import { IS_EMBEDDED } from '../address.ts';
import { reload } from '../kept/store.ts';
import { chooseLanguage, LANGUAGES } from '../language.ts';

/** Each language is under its own name, for somebody who cannot read this one. */
export function LanguagePicker(): VNode {
  return (
    <span class="button quiet icon language">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18" />
      </svg>
      <select
        aria-label={t("This page's language")}
        value={LANGUAGE}
        onChange={({ currentTarget }) => {
          chooseLanguage(currentTarget.value, { isFramed: IS_EMBEDDED });
          reload();
        }}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language} translate={false}>
            {languageName(language, language)}
          </option>
        ))}
      </select>
    </span>
  );
}
