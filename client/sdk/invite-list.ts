// Invites a class list, which may have been invited before, and some of whom may have been renamed or removed since.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import type { Person } from '../../domain/challenge/person.ts';
import type { EntrantReport } from '../../domain/challenge/schema.ts';
import type { ChallengeHandle } from './challenge.ts';
import { type FairwheelError, hasCode } from './errors.ts';
import { inviteOnce } from './invite-once.ts';
import { matchList } from './match-list.ts';

/** Their `name` is as it is now, which may not be as it is listed. */
export interface Invited extends Person {
  readonly entrantId: string;
  readonly link: string;
}

/** What became of one person on the list. */
export type Listed<Own extends Invited = Invited> = { readonly listed: Person } & (
  | { readonly outcome: 'invited'; readonly invited: Own; readonly isRefDropped: boolean }
  | { readonly outcome: 'removed' }
  | { readonly outcome: 'repeated'; readonly first: Person }
  | { readonly outcome: 'unclear'; readonly like: Person }
  | { readonly outcome: 'refused'; readonly error: FairwheelError }
);

interface Inviter {
  /** From a report that has just been read. */
  readonly entrants: readonly EntrantReport[];
  readonly accountKey: string | null | undefined;
  /** The link of an invitation that this device has made before. */
  readonly knownLink?: (entrantId: string) => string | undefined;
}

/** A person as the challenge can be told of them: one of rules version 2 takes no ref. */
function asSentTo({ challenge }: ChallengeHandle, person: Person): Person {
  return challengeEditionOf(challenge).knowsInvitations ? person : { name: person.name };
}

export function inviteList(
  host: ChallengeHandle,
  people: readonly Person[],
  { entrants, accountKey, knownLink }: Inviter,
): AsyncGenerator<Listed> {
  /** For a list that was corrected after a rename. Where strangers can enter, whoever has the name may be one. */
  const underPresentName = async ({ name, ref }: Person): Promise<Invited | null> => {
    const [only, another] = entrants.filter((entrant) => entrant.name === name);
    if (only === undefined || another !== undefined || (ref ?? only.ref) !== undefined) return null;
    const { entrantId } = only;
    const link = knownLink?.(entrantId) ?? (host.challenge.invited ? (await host.linkFor(entrantId)).link : null);
    return link === null ? null : { name, entrantId, link };
  };
  return listEach(people, entrants, {
    asSent: (person) => asSentTo(host, person),
    invite: (person) =>
      inviteOnce(host, person, accountKey).then(({ name, entrantId, link }) => ({ name, entrantId, link })),
    underPresentName,
  });
}

/** How a challenge or a series takes somebody in. */
interface Door<Own> {
  asSent(person: Person): Person;
  invite(person: Person): Promise<Own>;
  /** Asked when the name is taken. */
  underPresentName(person: Person): Promise<Own | null>;
}

/** A failure that is not about one name, such as a lost connection, is thrown. Inviting the list again carries on. */
export async function* listEach<Own extends Invited>(
  people: readonly Person[],
  present: readonly Person[],
  door: Door<Own>,
): AsyncGenerator<Listed<Own>> {
  const { matchOf } = matchList(people.map(door.asSent), present);
  const invite = async (listed: Person): Promise<Listed<Own>> => {
    const match = matchOf(door.asSent(listed));
    if (match.kind === 'unclear') return { listed, outcome: 'unclear', like: match.like };
    const sent = match.kind === 'known' ? match.as : door.asSent(listed);
    const invitedAs = (own: Own): Listed<Own> => ({
      listed,
      outcome: 'invited',
      invited: { ...own, ref: listed.ref ?? sent.ref },
      isRefDropped: listed.ref !== undefined && sent.ref === undefined,
    });
    try {
      return invitedAs(await door.invite(sent));
    } catch (error) {
      if (hasCode(error, 'not-allowed-now') && ['entry-removed', 'member-removed'].includes(error.reason ?? ''))
        return { listed, outcome: 'removed' };
      if (!hasCode(error, 'name-taken', 'invalid-request')) throw error;
      const invited = error.code === 'name-taken' ? await door.underPresentName(sent) : null;
      return invited ? invitedAs(invited) : { listed, outcome: 'refused', error };
    }
  };

  const firstListed = new Map<string, Person>();
  for (const listed of people) {
    const line = await invite(listed);
    const first = line.outcome === 'invited' ? firstListed.get(line.invited.entrantId) : undefined;
    if (line.outcome === 'invited') firstListed.set(line.invited.entrantId, first ?? listed);
    yield first === undefined ? line : { listed, outcome: 'repeated', first };
  }
}
