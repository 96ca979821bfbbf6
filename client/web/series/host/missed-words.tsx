import type { VNode } from 'preact';
import { OWN_LANGUAGE } from '../../../../domain/text/alphabets.ts';
import { LANGUAGE_NAMES } from '../../../../domain/text/language-names.ts';
import { counted } from '../../../words/wording.ts';
import { listMissed } from '../../challenge/list-missed.ts';
import { keep } from '../../kept/store.ts';
import { type Missed, missedBy, type Reported } from './missed.ts';

const SHOWN = 8;

interface Props {
  readonly heading: string;
  /** It names the list. */
  readonly where: string;
  readonly memberIds: readonly string[];
  readonly reports: readonly Reported[];
}

export function MissedWords({ heading, where, memberIds, reports }: Props): VNode | null {
  const groups = missedBy(memberIds, reports);
  if (groups.length === 0) return null;
  const makeList = (missed: Missed): void => {
    keep('after-list', location.hash);
    listMissed(where, missed, missed.puzzles);
  };
  return (
    <section class="stack" aria-label={heading}>
      <h2>{heading}</h2>
      {groups.map((missed) => (
        <div key={missed.language + missed.alphabet.letters} class="stack">
          <ol class="standings missed">
            {missed.puzzles.slice(0, SHOWN).map(({ answer, played, solved }) => (
              <li key={answer} class="seat-2">
                <bdi>{answer}</bdi>{' '}
                <small>
                  missed {played - solved} of {counted(played, 'time')}
                </small>
              </li>
            ))}
          </ol>
          <button type="button" onClick={() => makeList(missed)}>
            Make a list of {counted(missed.puzzles.length, 'missed word')}
            {groups.length > 1 && missed.language !== OWN_LANGUAGE && ` in ${LANGUAGE_NAMES[missed.language]}`}
          </button>
        </div>
      ))}
    </section>
  );
}
