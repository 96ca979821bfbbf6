import { useRef } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { SOME_PLAYER } from '../../words/entrant-name.ts';
import { withoutAccount } from '../backend.ts';
import { msUntilNews, usePolled } from '../challenge/use-polled.ts';
import { keepEntry, keptEntryName } from '../kept/challenges.ts';
import { serverNow } from './server-time.ts';

/** What an entry's screen knows beside its game. */
export interface Entry {
  /** Its player's, as it is now. */
  readonly name: string;
  /** Null until the server has first answered. */
  readonly challenge: ChallengeHandle | null;
  readonly failure: string | null;
  again(): void;
}

/** Null for a game that is no entry. An invitation's link is the first that this browser hears of its challenge. */
export function useEntry(handle: GameHandle): Entry | null {
  const { id, token, game } = handle;
  const { challengeId } = game;
  const known = useRef<string | null>(null);
  const { value, failure, again } = usePolled(
    async () => {
      if (challengeId === null) return null;
      const challenge = await withoutAccount().challenge(challengeId, { token });
      known.current = keepEntry(challenge);
      return challenge;
    },
    (polled) => polled && msUntilNews(polled.challenge, serverNow(handle)),
  );
  if (challengeId === null) return null;
  known.current ??= keptEntryName(challengeId, id);
  return { name: known.current ?? SOME_PLAYER, challenge: value, failure, again };
}
