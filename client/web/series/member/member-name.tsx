import type { ComponentChildren } from 'preact';
import { sameName } from '../../../../domain/text/plain.ts';
import { rich } from '../../../../languages/t.ts';
import { shownName } from '../../../words/entries.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { membersOf } from './memberships.ts';

/** Namesakes who share this device are told apart by how the codes on their slips begin. */
export function MemberName({ member }: { readonly member: KeptMembership }): ComponentChildren {
  const { seriesId, memberId, name, codeStart } = member;
  const hasNamesake = membersOf(seriesId).some((other) => other.memberId !== memberId && sameName(other.name, name));
  const shown = <bdi>{shownName(name)}</bdi>;
  return hasNamesake && codeStart
    ? rich('{name} (code {start}…) [[how their code begins]]', { name: shown, start: codeStart })
    : shown;
}
