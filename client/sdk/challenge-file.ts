// The audit of a challenge's export, which asks a backend whether the file's seal is still the newest.
import { fieldsOf, itemsOf } from '../../domain/audit/loose.ts';
import { auditChallenge, type ChallengeAuditOptions } from '../../domain/challenge/audit/audit.ts';
import type { ChallengeVerdict } from '../../domain/challenge/audit/verdict.ts';
import type { Fairwheel } from './client.ts';
import { hasCode } from './errors.ts';

/** The lines are read once, so they may be a stream's. */
export async function auditChallengeFile(
  lines: AsyncGenerator<unknown> | Generator<unknown>,
  options: ChallengeAuditOptions,
  newestVersionOf: (challengeId: string) => Promise<number | undefined>,
): Promise<ChallengeVerdict> {
  const head = await lines.next();
  if (head.done) return auditChallenge([], options);
  const { challengeId } = fieldsOf(itemsOf(fieldsOf(head.value).facts)[0]);
  const isId = typeof challengeId === 'string' && /^[\da-f]{32}$/.test(challengeId);
  const newestVersion = isId ? await newestVersionOf(challengeId) : undefined;
  async function* all(): AsyncGenerator<unknown> {
    yield head.value;
    yield* lines;
  }
  return auditChallenge(all(), { ...options, newestVersion });
}

/** Undefined if that backend does not have the challenge. */
export function versionAt(client: Fairwheel, challengeId: string): Promise<number | undefined> {
  return client.challenge(challengeId).then(
    ({ challenge }) => challenge.version,
    (error) => (hasCode(error, 'not-found') ? undefined : Promise.reject(error)),
  );
}
