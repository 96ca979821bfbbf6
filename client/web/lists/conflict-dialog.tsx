import type { VNode } from 'preact';
import { counted } from '../../words/wording.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Settling } from '../parts/settling.tsx';
import { type Content, digestOf } from './content.ts';
import { differences } from './differences.ts';
import type { Choice, Conflict } from './own-lists.ts';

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
      title: 'This list has two versions',
      words: `It was also changed on another device, or in another tab. If you keep both, yours becomes "${mine.name} (copy)".`,
      choices: [
        ['both', 'Keep both'],
        ['mine', 'Keep only mine'],
        ['theirs', 'Keep only the other'],
      ],
    };
  }
  const { name = '', puzzles = [] } = mine ?? theirs ?? {};
  const list = `"${name}", with ${counted(puzzles.length, 'puzzle')}`;
  return mine
    ? {
        title: 'This list was deleted',
        words: `It was deleted on another device, or in another tab, but you have changed it here. Yours is ${list}.`,
        choices: [
          ['mine', 'Keep mine'],
          ['theirs', 'Let it be deleted'],
        ],
      }
    : {
        title: 'This list has been changed',
        words: `You deleted it here, but it was changed on another device, or in another tab. It is now ${list}.`,
        choices: [
          ['theirs', 'Keep the list'],
          ['mine', 'Delete it all the same'],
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
    <section class="differences" tabIndex={0} aria-label="What differs">
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Mine</th>
            <th scope="col">The other</th>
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
      {all.length > SHOWN && <p class="aside">And {counted(all.length - SHOWN, 'more difference')}.</p>}
    </section>
  );
}
