import type { VNode } from 'preact';
import { counted } from '../../words/wording.ts';
import { useFetched } from '../account/use-fetched.ts';
import { href } from '../address.ts';
import type { ListLabel } from '../kept/lists.ts';
import { syncLists } from '../lists/sync.ts';
import { type Row, Shelf } from './shelf.tsx';
import { useLists } from './use-lists.ts';

const WHERE: Readonly<Record<ListLabel['where'], string>> = {
  account: '',
  unsent: ', not sent yet',
  conflict: ', changed on two devices',
  browser: ', only in this browser',
  'too-large': ', too large for an account, so only in this browser',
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
      note: counted(size, 'puzzle') + WHERE[where],
      isDoubtful: where === 'conflict' || where === 'unsent' || where === 'too-large',
      action: (
        <a class="button quiet" href={href('list', id)}>
          Edit <span class="unseen">{name}</span>
        </a>
      ),
    }),
  );
  return <Shelf noun="lists" rows={rows} fetching={fetching} />;
}
