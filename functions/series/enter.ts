import { type Refusal, refuse } from '../../domain/refusal.ts';
import { isPending } from '../../domain/series/log.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { Who } from '../challenges/enter.ts';
import { isFor } from '../challenges/view.ts';
import type { Visit } from '../challenges/visit.ts';
import { personIn } from './members.ts';

/** Who a member is, as a challenge of their series takes them in. Nobody else can enter one. */
export async function memberEntering(
  { challenge, visitor, input }: Visit<object>,
  signal: AbortSignal,
): Promise<Who | Refusal> {
  const { terms } = challenge.state;
  if (visitor.role !== 'member') return refuse(visitor.role === 'anyone' ? 'needs-series-token' : 'only-members');
  const [field] = Object.keys(input);
  if (field !== undefined) return refuse('unknown-field', { field });
  const { memberId, member, entrant } = visitor;
  if (!isFor(challenge, visitor)) return refuse('not-your-chance');
  const [series, userId] = await Promise.all([
    seriesLog.load(terms.seriesId ?? '', signal),
    member.hasId ? rows('memberUsers').get(terms.seriesId ?? '', memberId, signal) : null,
  ]);
  if (series === null) return refuse('no-such-series');
  if (series.state.removed.includes(memberId)) return refuse('member-gone');
  if (entrant === null && !isPending(series.state, challenge.id)) return refuse('challenge-closed');
  const { name, salt } = personIn(series, member);
  const isHeld = member.isInvited === true || member.linkedAt !== undefined;
  return {
    member: { memberId, name, salt, isHeld },
    isInvitation: false,
    address: null,
    ...(userId !== null && { userId }),
  };
}
