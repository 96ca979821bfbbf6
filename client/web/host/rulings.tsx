import type { VNode } from 'preact';
import { Later } from '../parts/later.tsx';
import type { DeskProps } from './desk.tsx';

/** Only a host needs the desk, so a player's first load is without it. */
export function Rulings(props: DeskProps): VNode {
  return <Later isPart>{({ Desk }) => <Desk {...props} />}</Later>;
}
