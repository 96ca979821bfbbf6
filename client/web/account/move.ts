// Moves what only this browser holds into the account. Each thing is marked as it arrives, so a move can stop anywhere.
import { hasCode } from '../../sdk/errors.ts';
import { backend } from '../backend.ts';
import { explain } from '../explain.ts';
import { hostedOnlyHere, noteInAccount } from '../kept/challenges.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { moveListsToAccount } from '../lists/sync.ts';
import { hasThingsToMove } from './only-here.ts';
import { signedIn } from './session.ts';

export interface Left {
  readonly name: string;
  readonly why: string;
}

/** `settled` is a no, or a yes that left behind what the server will not take. */
type Answer = 'moving' | 'settled';

export function isMoving(): boolean {
  return recall<Answer>('move') === 'moving';
}

/** Somebody who has just turned down an account is not asked until they have one. */
export function isMoveUnasked(): boolean {
  return recall<Answer>('move') === null && (signedIn() !== null || !recall<boolean>('without-account'));
}

export function declineMove(): void {
  keep('move', 'settled' satisfies Answer);
}

/** Resolves to what had to stay. After a failure, the move is still owed. */
export async function move(): Promise<Left[]> {
  keep('move', 'moving' satisfies Answer);
  const { account } = backend();
  const left: Left[] = [];
  for (const { id, title, hostToken } of hostedOnlyHere().toReversed()) {
    try {
      await account.addHosted(id, hostToken);
      noteInAccount(id);
    } catch (error) {
      if (!hasCode(error, 'not-found', 'forbidden')) throw error;
      left.push({ name: title, why: error.code === 'not-found' ? 'The server no longer has it.' : explain(error) });
    }
  }
  left.push(...(await moveListsToAccount()).left);
  if (hasThingsToMove()) declineMove();
  else forget('move');
  return left;
}
