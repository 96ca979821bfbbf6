import type { VNode } from 'preact';
import { counted } from '../../words/wording.ts';
import { href } from '../address.ts';
import type { ListLabel } from '../kept/lists.ts';
import { Shelf } from './shelf.tsx';
import { useLists } from './use-lists.ts';

const WHERE: Readonly<Record<ListLabel['where'], string>> = {
  account: '',
  unsent: ', not sent yet',
  conflict: ', changed on two devices',
  browser: ', only in this browser',
  'too-large': ', too large for an account, so only in this browser',
};

interface Props {
  /** The list that the next game is dealt from. */
  readonly chosen: string | undefined;
  readonly onChoose: (id: string) => void;
}

export function ListShelf({ chosen, onChoose }: Props): VNode {
  const rows = useLists().map(({ id, name, size, where }) => {
    const verb = id === chosen ? 'Chosen' : 'Choose';
    return {
      id,
      name,
      address: href('list', id),
      note: counted(size, 'puzzle') + WHERE[where],
      isDoubtful: where === 'conflict',
      action: (
        <button type="button" class="quiet" onClick={() => onChoose(id)}>
          {verb} <span class="unseen">{name}</span>
        </button>
      ),
    };
  });
  return <Shelf noun="lists" rows={rows} />;
}
