import type { VNode } from 'preact';
import { OWN_LANGUAGE } from '../../../../domain/text/alphabets.ts';
import { languageName } from '../../../../languages/formats.ts';
import { t } from '../../../../languages/t.ts';
import { listMissed } from '../../challenge/list-missed.ts';
import { keep } from '../../kept/store.ts';
import { type Missed, missedBy, type Reported } from './missed.ts';

const SHOWN = 8;

interface Props {
  readonly heading: string;
  readonly listName: string;
  readonly memberIds: readonly string[];
  readonly reports: readonly Reported[];
}

export function MissedWords({ heading, listName, memberIds, reports }: Props): VNode | null {
  const groups = missedBy(memberIds, reports);
  if (groups.length === 0) return null;
  const makeList = (missed: Missed): void => {
    keep('after-list', location.hash);
    listMissed(listName, missed, missed.puzzles);
  };
  return (
    <section class="stack" aria-label={heading}>
      <h2>{heading}</h2>
      {groups.map((missed) => (
        <div key={missed.language + missed.alphabet.letters} class="stack">
          <ol class="standings missed">
            {missed.puzzles.slice(0, SHOWN).map(({ answer, played, solved }) => (
              <li key={answer} class="seat-2">
                <bdi lang={missed.language}>{answer}</bdi>{' '}
                <small>
                  {t(
                    'missed {missed, number} of {count, plural, one {# time} other {# times}} [[a puzzle that was not solved]]',
                    { missed: played - solved, count: played },
                  )}
                </small>
              </li>
            ))}
          </ol>
          <button type="button" onClick={() => makeList(missed)}>
            {groups.length > 1 && missed.language !== OWN_LANGUAGE
              ? t(
                  'Make a list of {count, plural, one {# missed word} other {# missed words}} in {language} [[the name of a language, which may go in brackets]]',
                  { count: missed.puzzles.length, language: languageName(missed.language) },
                )
              : t('Make a list of {count, plural, one {# missed word} other {# missed words}}', {
                  count: missed.puzzles.length,
                })}
          </button>
        </div>
      ))}
    </section>
  );
}
