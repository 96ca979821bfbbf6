// What a host does to a challenge is in no entry's log, so a player's terminal asks for it.
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import { statusWords } from '../../words/challenges.ts';
import { REMOVED } from '../../words/entries.ts';

type Seen = Pick<ChallengeHandle, 'challenge' | 'entrant'>;

const EVERY_MS = 20_000;

export function newsBetween(was: Seen, { challenge, entrant }: Seen): string[] {
  if (entrant?.removed) return was.entrant?.removed ? [] : [REMOVED];
  const isMoved = challenge.status === 'open' && challenge.closesAt !== was.challenge.closesAt;
  return [
    ...(entrant && entrant.name !== was.entrant?.name ? [`The host has changed your name to ${entrant.name}.`] : []),
    ...(isMoved ? [`The host has moved the closing time. ${statusWords(challenge)}`] : []),
  ];
}

/** Returns what stops it. A failed request is passed over, since the game itself says when the server is away. */
export function followNews(own: ChallengeHandle, tell: (lines: string[]) => void): () => void {
  const timer = setInterval(() => {
    const was = { challenge: own.challenge, entrant: own.entrant };
    own.refresh().then(
      () => tell(newsBetween(was, own)),
      () => undefined,
    );
  }, EVERY_MS);
  return () => clearInterval(timer);
}
