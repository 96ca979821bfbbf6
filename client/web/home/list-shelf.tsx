import type { VNode } from 'preact';
import { rich, t } from '../../../languages/t.ts';
import { useFetched } from '../account/use-fetched.ts';
import { href } from '../address.ts';
import type { ListLabel } from '../kept/lists.ts';
import { syncLists } from '../lists/sync.ts';
import { type Row, Shelf } from './shelf.tsx';
import { useLists } from './use-lists.ts';

const NOTES: Readonly<Record<ListLabel['where'], (size: number) => string>> = {
  account: (size) => t('{size, plural, one {# puzzle} other {# puzzles}}', { size }),
  unsent: (size) => t('{size, plural, one {# puzzle} other {# puzzles}}, not sent yet', { size }),
  conflict: (size) => t('{size, plural, one {# puzzle} other {# puzzles}}, changed on two devices', { size }),
  browser: (size) => t('{size, plural, one {# puzzle} other {# puzzles}}, only in this browser', { size }),
  'too-large': (size) =>
    t('{size, plural, one {# puzzle} other {# puzzles}}, too large for an account, so only in this browser', { size }),
};

export interface ListShelfProps {
  /** The list that the next game is dealt from. */
  readonly chosen: string | undefined;
  readonly onChoose: (id: string) => void;
}

/** The editor shows the answers and this screen may be on a projector, so a list's name only chooses it. */
export function ListShelf({ chosen, onChoose }: ListShelfProps): VNode {
  const fetching = useFetched(syncLists);
  const rows = useLists().map(
    ({ id, name, size, where }): Row => ({
      id,
      name,
      target: { isChosen: id === chosen, choose: () => onChoose(id) },
      note: NOTES[where](size),
      isDoubtful: where === 'conflict' || where === 'unsent' || where === 'too-large',
      action: (
        <a class="button quiet" href={href('list', id)}>
          {rich('Edit <unseen>{name}</unseen> [[only a screen reader hears the tagged words]]', {
            name,
            unseen: (words) => <span class="unseen">{words}</span>,
          })}
        </a>
      ),
    }),
  );
  return <Shelf noun="lists" rows={rows} fetching={fetching} />;
}
