import type { VNode } from 'preact';
import { HomeNotices } from '../account/notices.tsx';
import { ChallengeShelf } from './challenge-shelf.tsx';
import { ListShelf, type ListShelfProps } from './list-shelf.tsx';

/** The part of the home screen that only somebody with an account, a list or a challenge needs. */
export function Shelves(props: ListShelfProps): VNode {
  return (
    <>
      <HomeNotices />
      <div class="shelves">
        <ChallengeShelf />
        <ListShelf {...props} />
      </div>
    </>
  );
}
