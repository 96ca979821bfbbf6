// Invites a class list, which may have been invited before, and some of whom may have been renamed or removed since.
import type { ChallengeHandle, Report } from './challenge.ts';
import { type FairwheelError, hasCode } from './errors.ts';
import { inviteOnce } from './invite-once.ts';

export interface Invited {
  /** As it is now, which may not be as it is listed. */
  readonly name: string;
  readonly entrantId: string;
  readonly link: string;
}

/** What became of one line of the list. */
export type Listed = { readonly listed: string } & (
  | { readonly outcome: 'invited'; readonly invited: Invited }
  | { readonly outcome: 'removed' }
  | { readonly outcome: 'repeated'; readonly first: string }
  | { readonly outcome: 'refused'; readonly error: FairwheelError }
);

interface Inviter {
  readonly accountKey: string | null | undefined;
  /** The link of an invitation that this device has made before. */
  readonly knownLink?: (entrantId: string) => string | undefined;
}

/** A failure that is not about one name, such as a lost connection, is thrown. Inviting the list again carries on. */
export async function* inviteList(
  host: ChallengeHandle,
  names: readonly string[],
  { accountKey, knownLink }: Inviter,
): AsyncGenerator<Listed> {
  let report: Report | undefined;
  /** For a list that was corrected after a rename. Where strangers can enter, whoever has the name may be one. */
  const underPresentName = async (name: string): Promise<Invited | null> => {
    report ??= await host.report();
    const [only, another] = report.entrants.filter((entrant) => entrant.name === name);
    if (only === undefined || another !== undefined) return null;
    const { entrantId } = only;
    const link = knownLink?.(entrantId) ?? (host.challenge.invited ? (await host.linkFor(entrantId)).link : null);
    return link === null ? null : { name, entrantId, link };
  };
  const invite = async (listed: string): Promise<Listed> => {
    try {
      const { name, entrantId, link } = await inviteOnce(host, listed, accountKey);
      return { listed, outcome: 'invited', invited: { name, entrantId, link } };
    } catch (error) {
      if (hasCode(error, 'not-allowed-now') && error.reason === 'entry-removed') return { listed, outcome: 'removed' };
      if (!hasCode(error, 'name-taken', 'invalid-request')) throw error;
      const invited = error.code === 'name-taken' ? await underPresentName(listed) : null;
      return invited ? { listed, outcome: 'invited', invited } : { listed, outcome: 'refused', error };
    }
  };

  const firstListed = new Map<string, string>();
  for (const listed of names) {
    const line = await invite(listed);
    const first = line.outcome === 'invited' ? firstListed.get(line.invited.entrantId) : undefined;
    if (line.outcome === 'invited') firstListed.set(line.invited.entrantId, first ?? listed);
    yield first === undefined ? line : { listed, outcome: 'repeated', first };
  }
}
