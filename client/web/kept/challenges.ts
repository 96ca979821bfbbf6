// The challenges that this browser has set or entered.
import { keep, recall } from './store.ts';

export interface KeptChallenge {
  readonly id: string;
  readonly title: string;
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

export function keepEntry(
  { id, title }: { readonly id: string; readonly title: string },
  token: string,
  name = '',
): void {
  const { entries } = keptChallenge(id);
  keepChallenge(id, {
    title,
    entries: entries.some((entry) => entry.token === token) ? entries : [...entries, { name, token }],
  });
}
