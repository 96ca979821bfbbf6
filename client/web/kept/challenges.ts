// The challenges that this browser has set or entered, and the series that it hosts.
import { entryOfToken } from '../../../domain/model/claims.ts';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { keptGame } from './games.ts';
import { keep, recall } from './store.ts';

export interface KeptChallenge {
  readonly id: string;
  readonly title: string;
  /** A series' host token moves to an account, and leaves at a sign-out, just as a challenge's does. */
  readonly kind?: 'series' | undefined;
  readonly hostToken?: string | undefined;
  /** The account that is signed in hosts it too, so the token is not the only way to its marks. */
  readonly inAccount?: boolean | undefined;
  /** When this browser last set or entered it, in epoch milliseconds. Released pages kept no time. */
  readonly usedAt?: number;
  /** Brothers and sisters may share a device. */
  readonly entries: readonly { readonly name: string; readonly token: string }[];
}

/** The newest first. */
export function keptChallenges(): KeptChallenge[] {
  return recall<KeptChallenge[]>('challenges') ?? [];
}

export function keptChallenge(id: string): KeptChallenge {
  return keptChallenges().find((each) => each.id === id) ?? { id, title: '', entries: [] };
}

/** Whether it will outlive this tab. */
export function keepChallenge(id: string, changes: Partial<KeptChallenge>): boolean {
  return keep('challenges', [
    { ...keptChallenge(id), ...changes, usedAt: Date.now() },
    ...keptChallenges().filter((each) => each.id !== id),
  ]);
}

/** Those that nobody could host again if this browser lost them. */
export function hostedOnlyHere(): (KeptChallenge & { readonly hostToken: string })[] {
  return keptChallenges().flatMap(({ hostToken, ...rest }) =>
    hostToken && !rest.inAccount ? { ...rest, hostToken } : [],
  );
}

export function noteInAccount(id: string): void {
  keep(
    'challenges',
    keptChallenges().map((each) => (each.id === id ? { ...each, inAccount: true } : each)),
  );
}

/** Forgets hosts' tokens. Entries stay, since they are their pupils'. */
export function forgetHosting(which: 'all' | 'in-account'): void {
  const left = keptChallenges()
    .map((each) => (which === 'all' || each.inAccount ? { ...each, hostToken: undefined, inAccount: undefined } : each))
    .filter(({ hostToken, entries }) => hostToken || entries.length > 0);
  keep('challenges', left);
}

/** Null if this browser does not hold that entry, or has not heard whose it is. */
export function keptEntryName(challengeId: string, gameId: string): string | null {
  const { member, seats } = keptGame(gameId);
  const held = member ? seats : keptChallenge(challengeId).entries;
  return held.find(({ token }) => entryOfToken(token)?.gameId === gameId)?.name || null;
}

/** Keeps an entrant's token under their present name, which it returns. A removal may erase a name, so it changes none. */
export function keepEntry({
  challenge: { id, title, seriesId },
  token,
  entrant,
}: Pick<ChallengeHandle, 'challenge' | 'token'> & {
  readonly entrant: { readonly name: string; readonly removed: boolean } | undefined;
}): string | null {
  if (!token || !entrant) return null;
  // A member's token leads to their entries, and signing out must leave none of them behind.
  if (seriesId) return entrant.name;
  const { entries } = keptChallenge(id);
  const kept = entries.find((entry) => entry.token === token);
  const name = (entrant.removed && kept?.name) || entrant.name;
  if (kept?.name !== name)
    keepChallenge(id, {
      title,
      entries: kept ? entries.map((each) => (each === kept ? { name, token } : each)) : [...entries, { name, token }],
    });
  return name;
}
