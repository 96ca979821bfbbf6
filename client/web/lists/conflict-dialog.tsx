import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Settling } from '../parts/settling.tsx';
import { type Content, digestOf } from './content.ts';
import { differences } from './differences.ts';
import type { Choice, Conflict } from './own-lists.ts';
import { copyName } from './own-lists.ts';

const SHOWN = 30;

interface Props {
  readonly conflict: Conflict;
  readonly onChoose: (choice: Choice) => void;
  readonly onClose: () => void;
}

interface Question {
  readonly title: string;
  readonly words: string;
  /** The first loses nothing. */
  readonly choices: readonly (readonly [Choice, label: string])[];
}

function questionFor({ mine, theirs }: Conflict): Question {
  if (mine && theirs) {
    return {
      title: t('This list has two versions'),
      words: t('It was also changed on another device, or in another tab. If you keep both, yours becomes "{name}".', {
        name: copyName(mine.name),
      }),
      choices: [
        ['both', t('Keep both')],
        ['mine', t('Keep only mine')],
        ['theirs', t('Keep only the other')],
      ],
    };
  }
  const { name = '', puzzles = [] } = mine ?? theirs ?? {};
  const count = puzzles.length;
  return mine
    ? {
        title: t('This list was deleted'),
        words: t(
          'It was deleted on another device, or in another tab, but you have changed it here. Yours is "{name}", with {count, plural, one {# puzzle} other {# puzzles}}.',
          { name, count },
        ),
        choices: [
          ['mine', t('Keep mine')],
          ['theirs', t('Let it be deleted')],
        ],
      }
    : {
        title: t('This list has been changed'),
        words: t(
          'You deleted it here, but it was changed on another device, or in another tab. It is now "{name}", with {count, plural, one {# puzzle} other {# puzzles}}.',
          { name, count },
        ),
        choices: [
          ['theirs', t('Keep the list')],
          ['mine', t('Delete it all the same')],
        ],
      };
}

export function ConflictDialog({ conflict, onChoose, onClose }: Props): VNode {
  const { title, words, choices } = questionFor(conflict);
  const { mine, theirs } = conflict;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{words}</p>
      {mine && theirs && <Differences mine={mine} theirs={theirs} />}
      <Settling on={digestOf(theirs)}>
        <div class="row">
          {choices.map(([choice, label], at) => (
            <button key={choice} type="button" class={at === 0 ? 'primary' : ''} onClick={() => onChoose(choice)}>
              {label}
            </button>
          ))}
        </div>
      </Settling>
    </Dialog>
  );
}

function Differences({ mine, theirs }: { readonly mine: Content; readonly theirs: Content }): VNode {
  const all = differences(mine, theirs);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="differences" tabIndex={0} aria-label={t('What differs')}>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('Mine [[column heading: my version of a list]]')}</th>
            <th scope="col">{t('The other [[column heading: the other version of a list]]')}</th>
          </tr>
        </thead>
        <tbody>
          {all.slice(0, SHOWN).map((difference, at) => (
            <tr key={at}>
              <th scope="row">{difference.what}</th>
              <td>{difference.mine}</td>
              <td>{difference.theirs}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {all.length > SHOWN && (
        <p class="aside">
          {t('And {count, plural, one {# more difference} other {# more differences}}.', { count: all.length - SHOWN })}
        </p>
      )}
    </section>
  );
}
