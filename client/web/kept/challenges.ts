// The challenges that this browser has set or entered.
import { keep, recall } from './store.ts';

export interface KeptChallenge {
  readonly id: string;
  readonly title: string;
  readonly hostToken?: string | undefined;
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
    { ...keptChallenge(id), ...changes },
    ...keptChallenges().filter((each) => each.id !== id),
  ]);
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
