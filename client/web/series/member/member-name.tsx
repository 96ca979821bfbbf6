import type { VNode } from 'preact';
import { sameName } from '../../../../domain/text/plain.ts';
import type { KeptMembership } from '../../kept/memberships.ts';
import { membersOf } from './memberships.ts';

/** Namesakes who share this device are told apart by how the codes on their slips begin. */
export function MemberName({ member }: { readonly member: KeptMembership }): VNode {
  const { seriesId, memberId, name, codeStart } = member;
  const hasNamesake = membersOf(seriesId).some((other) => other.memberId !== memberId && sameName(other.name, name));
  return (
    <>
      <bdi>{name}</bdi>
      {hasNamesake && codeStart && ` (code ${codeStart}…)`}
    </>
  );
}
