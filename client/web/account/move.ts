// Moves what only this browser holds into the account. Each thing is marked as it arrives, so a move can stop anywhere.
import { t } from '../../../languages/t.ts';
import { hasCode } from '../../sdk/errors.ts';
import { backend } from '../backend.ts';
import { explain } from '../explain.ts';
import { hostedOnlyHere, noteInAccount } from '../kept/challenges.ts';
import { browserLabels } from '../kept/lists.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { moveListsToAccount } from '../lists/sync.ts';
import { hasThingsToMove } from './only-here.ts';
import { signedIn } from './session.ts';

export interface Left {
  readonly name: string;
  readonly why: string;
}

/** The ids of what was ticked. */
export interface Chosen {
  readonly lists: readonly string[];
  readonly challenges: readonly string[];
}

export interface Moved {
  /** What was ticked and had to stay. */
  readonly left: readonly Left[];
  /** The browser also holds something that was not ticked. */
  readonly hasOthers: boolean;
}

/** A move that has not ended, or `settled`: a no, or a yes that left something behind. */
type Answer = Chosen | 'settled';

export function owedMove(): Chosen | null {
  const answer = recall<Answer>('move');
  return typeof answer === 'object' ? answer : null;
}

/** Somebody who has just turned down an account is not asked until they have one. */
export function isMoveUnasked(): boolean {
  return recall<Answer>('move') === null && (signedIn() !== null || !recall<boolean>('without-account'));
}

export function declineMove(): void {
  keep('move', 'settled' satisfies Answer);
}

/** After a failure, the move is still owed. */
export async function move(chosen: Chosen): Promise<Moved> {
  keep('move', chosen satisfies Answer);
  const { account } = backend();
  const left: Left[] = [];
  const challenges = hostedOnlyHere().filter(({ id }) => chosen.challenges.includes(id));
  for (const { id, title, hostToken } of challenges.toReversed()) {
    try {
      await account.addHosted(id, hostToken);
      noteInAccount(id);
    } catch (error) {
      if (!hasCode(error, 'not-found', 'forbidden')) throw error;
      left.push({ name: title, why: error.code === 'not-found' ? t('The server no longer has it.') : explain(error) });
    }
  }
  left.push(...(await moveListsToAccount(chosen.lists)));
  if (hasThingsToMove()) declineMove();
  else forget('move');
  const hasOthers =
    browserLabels().some(({ id }) => !chosen.lists.includes(id)) ||
    hostedOnlyHere().some(({ id }) => !chosen.challenges.includes(id));
  return { left, hasOthers };
}
