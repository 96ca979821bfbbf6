// Adds a class list to a series. Adding it again gives the same links and codes, on any device.
import type { Person } from '../../domain/challenge/person.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import type { Member } from '../../functions/api/series-replies.ts';
import { type Invited, type Listed, listEach } from './invite-list.ts';
import type { SeriesHandle } from './series.ts';

/** `members` have just been read. An added person's `entrantId` is their id as a member. */
export function addList(
  host: SeriesHandle,
  people: readonly Person[],
  members: readonly Member[],
): AsyncGenerator<Listed<Invited & { readonly code: string }>> {
  return listEach(people, members, {
    asSent: (person) => person,
    async invite({ name, ref }) {
      // With no ref, the key follows from the name, so that the backend knows them again.
      const { memberId, ...added } = await host.addMember(
        ref === undefined ? { name, idempotencyKey: sha256Hex(`invitation:${name}`) } : { name, ref },
      );
      return { ...added, entrantId: memberId };
    },
    async underPresentName({ name, ref }) {
      const [only, another] = members.filter((member) => member.name === name);
      const { memberId: entrantId = '', token, code } = only ?? {};
      return token && code && !another && (ref ?? only?.ref) === undefined
        ? { name, entrantId, code, link: host.linkOf(token) }
        : null;
    },
  });
}
