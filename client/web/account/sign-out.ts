// Takes a person out of a browser that others use.
import { forgetHosting } from '../kept/challenges.ts';
import { forgetHostedGames } from '../kept/games.ts';
import { wipe } from '../kept/store.ts';
import { forgetAccountLists } from '../lists/sync.ts';
import { endSession } from './session.ts';

/** What stays is named, and not what goes, so that nothing which the page comes to keep is left behind by oversight. */
const PLAYERS = /^(games$|game\.|challenges$|memberships$)/;
const LISTS = /^(lists$|list\.|plays\.)/;

/** `onlyHere` is the fate of the lists and challenges that no account holds, which may be somebody else's. */
export function signOut(onlyHere: 'leave' | 'remove'): void {
  forgetAccountLists();
  forgetHosting(onlyHere === 'remove' ? 'all' : 'in-account');
  forgetHostedGames();
  wipe((key) => PLAYERS.test(key) || (onlyHere === 'leave' && LISTS.test(key)));
  endSession();
}
