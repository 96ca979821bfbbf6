// The games that a member plays. Each is kept as theirs, so that it leads back to them and goes when they sign out.

import { t } from '../../../../languages/t.ts';
import { hasCode } from '../../../sdk/errors.ts';
import type { ChallengeHandle, GameHandle } from '../../../sdk/index.ts';
import { href } from '../../address.ts';
import { withoutAccount } from '../../backend.ts';
import { keepGame } from '../../kept/games.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { membersOf } from './memberships.ts';

function open({ token }: KeptMembership, challengeId: string): Promise<ChallengeHandle> {
  return withoutAccount().challenge(challengeId, { token });
}

function seated({ seriesId, memberId, name, title }: KeptMembership, { id, token = '', game }: GameHandle): string {
  // They may have signed out while the reply was on its way.
  if (!membersOf(seriesId).some((each) => each.memberId === memberId)) return href('series', seriesId);
  const member = { seriesId, memberId, title };
  keepGame(id, { member, challengeId: game.challengeId, seats: [{ seat: 0, name, token }] });
  return href('play', id, 0);
}

/** The address of their one entry, which is made if they have none. */
export async function entryOf(member: KeptMembership, challengeId: string): Promise<string> {
  return seated(member, (await (await open(member, challengeId)).enter()).game);
}

/** The address of a new practice game. */
export async function practiceOf(member: KeptMembership, challengeId: string): Promise<string> {
  return seated(member, await (await open(member, challengeId)).practice().catch(inPupilsWords));
}

/** The whole class gets this refusal, and most of them have no second chance to look for. */
function inPupilsWords(error: unknown): never {
  if (hasCode(error, 'not-allowed-now') && error.reason === 'second-chance-open')
    throw new Error(t('Somebody has a second chance at this one. You can practise it once that has closed.'));
  throw error;
}
