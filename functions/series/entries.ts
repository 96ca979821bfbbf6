// An entry has a copy of its member's name, which its challenge seals. This makes it follow the member.
import { statusAt } from '../../domain/challenge/log.ts';
import type { ChallengeRuling } from '../../domain/challenge/rulings.ts';
import { nameHashOf } from '../../domain/challenge/seal.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { challengeLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { showName, takeOut } from '../challenges/carry-out.ts';
import { eraseName } from '../challenges/names.ts';
import { setProposed } from '../challenges/proposals.ts';
import { rollOf } from '../challenges/roll.ts';
import { rule } from '../challenges/rulings.ts';

/** False if the challenge refused it. With a `key`, it is made once. */
async function ruled(
  challenge: LoadedChallenge,
  ruling: ChallengeRuling,
  key: string | null,
  signal: AbortSignal,
): Promise<boolean> {
  const order = { challenge, input: ruling, idempotencyKey: key, receivedAt: Date.now() };
  return !((await rule(order, ruling, { signal, log: { action: ruling.type } })) instanceof Refusal);
}

/** It looks again after each change, so of two that race, whichever comes last leaves the entry right. */
export async function followMember(
  series: LoadedSeries,
  challengeId: string,
  entrantId: string,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    const entrant = await rows('roster').get(challengeId, entrantId, signal);
    if (entrant === null) return;
    const [challenge, member] = await Promise.all([
      challengeLog.load(challengeId, signal),
      rows('members').get(series.id, entrantId, signal),
    ]);
    if (challenge === null || member === null) return;
    const isOpen = statusAt(challenge.state, Date.now()) === 'open';
    // Whoever recorded the removal may not have ended the entry yet.
    if (challenge.state.removed.includes(entrantId)) return isOpen ? takeOut(challenge, entrantId, signal) : undefined;
    if (member.isRemoved && isOpen) {
      if (await ruled(challenge, { type: 'remove', entrantId, reason: 'Removed from the series' }, null, signal))
        return;
      continue;
    }
    if (member.linkedAt && !entrant.isInvited && isOpen)
      await ruled(challenge, { type: 'link', entrantId }, `link:${entrantId}`, signal);
    const { name, salt } = member;
    if (entrant.salt === salt) return entrant.name === null ? showName(challenge, entrantId, signal) : undefined;
    const proposal = name !== null && salt !== undefined && { name, salt };
    if (proposal) await setProposed(rollOf(challenge), entrantId, proposal, true, signal);
    // A request and its job both come here. The row's version is in the key, so a name that was overtaken is given again.
    const key = `rename:${entrantId}:${entrant.version ?? 0}:${salt}`;
    if (
      proposal &&
      (await ruled(challenge, { type: 'rename', entrantId, nameHash: nameHashOf(proposal) }, key, signal))
    )
      continue;
    // A challenge that takes no more renames must not go on showing the old name.
    await eraseName(rows, rollOf(challenge), entrantId, challenge.state.version, signal);
    return showName(challenge, entrantId, signal);
  }
}
