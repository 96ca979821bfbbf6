// Joining a series claims a name and a place as entering a challenge does, and then writes the member's code and row.
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { MEMBER_CODE_LENGTH } from '../../domain/series/tokens.ts';
import { tidy } from '../../domain/text/plain.ts';
import { codeIn } from '../adapters/dynamodb/join-codes.ts';
import { places, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Named, StoredMember } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import { ALLOWANCES } from '../api/limits.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { MemberRequest } from '../api/routes/series.ts';
import { claimName, releaseName } from '../challenges/names.ts';
import type { Roll } from '../challenges/roll.ts';
import { countEntry, uncountEntry } from '../challenges/strangers.ts';
import { userHash, userOf } from '../games/users.ts';
import { guessing } from '../http/codes.ts';
import { json, type Served } from '../http/handler.ts';
import type { Identified } from '../http/identify.ts';
import type { Call } from '../invocation/call.ts';
import { fingerprintOf, idFrom, randomHex } from '../log/fingerprint.ts';
import { accessOf, hashOfCode, keyOf } from './access.ts';
import type { SeriesVisit } from './visit.ts';

export function membersOf({ id, expires, state }: LoadedSeries): Roll {
  const { perAddress = ALLOWANCES.entries.most } = state.about;
  return { id, expires, people: 'members', freed: state.removed, maxEntrants: state.terms.maxEntrants, perAddress };
}

/** An erasure holds from its fact, though its job may have yet to reach this row. */
export function personIn(
  { state }: LoadedSeries,
  member: StoredMember | null | undefined,
): Named & Pick<StoredMember, 'ref'> {
  return member && member.since >= state.erasedAt
    ? { name: member.name, salt: member.salt, ref: member.ref }
    : { name: null };
}

/** It derives from who they are, so that racing requests meet at one member. Somebody who was erased starts afresh. */
async function memberIdOf(
  visit: SeriesVisit<MemberRequest>,
  key: string,
  known: string,
  signal: AbortSignal,
): Promise<string> {
  const { id, state } = visit.series;
  const { userId } = visit.input;
  const idFor = (who: string): string => idFrom(key, `member:${state.erasedAt}:${who}`).slice(0, 16);
  if (userId === undefined) return idFor(known);
  for (let forgotten = 0; ; forgotten++) {
    const memberId = idFor(`user${forgotten}:${userId}`);
    if ((await rows('members').get(id, memberId, signal)) === null) return memberId;
    const trace = await rows('traces').get(userHash(userId), id, signal);
    if (trace && 'memberId' in trace && trace.memberId === memberId) return memberId;
  }
}

export async function addMember(visit: SeriesVisit<MemberRequest>, { signal }: Call): Served {
  const { series, visitor, caller, input } = visit;
  const { name, ref, userId } = input;
  const isInvited = visitor.role === 'host' || caller.isOperator || undefined;
  if (series.state.terms.invited && !isInvited)
    return refuse(visitor.role === 'anyone' ? 'needs-invitation' : 'only-host-invites');
  if (ref !== undefined && !isInvited) return refuse('ref-without-invitation', { field: 'ref' });
  const idempotencyKey = visit.idempotencyKey ?? randomHex(16);
  const key = await keyOf(series, signal);
  const known = ref === undefined ? `${isInvited ? 'invitation' : 'key'}:${idempotencyKey}` : `ref:${tidy(ref)}`;
  const memberId = await memberIdOf(visit, key, known, signal);
  if (series.state.removed.includes(memberId)) return refuse('member-removed');
  const membership = { seriesId: series.id, memberId };
  const first = accessOf(key, membership);
  const own = {
    ...{ name: tidy(name), salt: randomHex(16), ref: ref && tidy(ref), isInvited },
    hasId: (ref ?? userId) !== undefined || undefined,
    since: series.state.version,
    tokenHash: sha256Hex(first.token),
    codeHash: hashOfCode(first.code),
    fingerprint: fingerprintOf(idempotencyKey, input),
  };
  const member =
    (await rows('members').get(series.id, memberId, signal)) ?? (await enrol(visit, memberId, own, signal));
  if (member instanceof Refusal) return member;
  const isNew = member.fingerprint.key === own.fingerprint.key;
  if (isNew && member.fingerprint.request !== own.fingerprint.request) return refuse('key-reused');
  // A stranger's first request must not lead to the link that the host gave in place of theirs.
  const access = isInvited ? accessOf(key, membership, member.linkedAt) : first;
  const reply: ReplyOf<'addMember'> = { memberId, name: member.name ?? NAMELESS, ...access };
  return isNew ? json(reply, 201, { location: `/series/${series.id}/me` }) : json(reply);
}

/** Returns the row that there then is, which is another request's if one raced this for the same member. */
async function enrol(
  { series, input: { userId }, address }: SeriesVisit<MemberRequest>,
  memberId: string,
  own: StoredMember & { name: string },
  signal: AbortSignal,
): Promise<StoredMember | Refusal> {
  const { id: seriesId, state } = series;
  const roll = membersOf(series);
  if (state.isEnded) return refuse('series-ended');
  const taken = await claimName(rows, roll, { entrantId: memberId, version: 0, hasId: own.hasId }, own.name, signal);
  if (taken) return taken;
  const room = { all: roll.maxEntrants + state.removed.length };
  const refusal =
    (address && !own.isInvited && (await countEntry(roll, memberId, address, signal))) ||
    ((await places.take(series, memberId, room, signal)) ? null : refuse('series-full', { most: roll.maxEntrants }));
  if (refusal) {
    await uncountEntry(roll, memberId, signal);
    await releaseName(rows, roll, memberId, own.name, signal);
    return refusal;
  }
  if (userId !== undefined) {
    await rows('traces').put(userOf(userId, series), seriesId, { seriesId, memberId }, signal);
    await rows('memberUsers').put(series, memberId, userId, signal);
  }
  await rows('memberCodes').put({ ...series, id: own.codeHash }, 'member', { seriesId, memberId }, signal);
  const member = await rows('members').putOnce(series, memberId, own, signal);
  if (member.name !== own.name) await releaseName(rows, roll, memberId, own.name, signal);
  return member;
}

export async function signIn({ input, address }: Identified<{ readonly code: string }>, { signal, log }: Call): Served {
  const code = codeIn(input.code) ?? '';
  const find = async (): Promise<ReplyOf<'signIn'> | null> => {
    const membership = await rows('memberCodes').get(hashOfCode(code), 'member', signal);
    if (membership === null) return null;
    const { seriesId, memberId } = membership;
    const [series, member] = await Promise.all([
      seriesLog.load(seriesId, signal),
      rows('members').get(seriesId, memberId, signal),
    ]);
    if (!series || member?.codeHash !== hashOfCode(code) || series.state.removed.includes(memberId)) return null;
    log.series = seriesId;
    const { token } = accessOf(await keyOf(series, signal), membership, member.linkedAt);
    return { seriesId, memberId, name: personIn(series, member).name ?? NAMELESS, token };
  };
  const found = code.length === MEMBER_CODE_LENGTH ? await guessing('memberCodes', address, code, find, signal) : null;
  return found instanceof Refusal ? found : found ? json(found) : refuse('no-such-member-code', { field: 'code' });
}
