// What a phone shows. An entry is not told when its puzzle ends, so this goes by the challenge first.
import type { Challenge, Live } from '../../../../domain/challenge/schema.ts';
import type { Game } from '../../../../domain/model/view.ts';

export type Moment = 'lobby' | 'countdown' | 'dealing' | 'playing' | 'done' | 'revealed' | 'closing' | 'closed';

type Entry = Pick<Game, 'round' | 'lastRound' | 'status'>;

/** `now` is on the server's clock. */
export function momentAt(now: number, status: Challenge['status'], live: Live, game: Entry): Moment {
  if (status === 'closing' || status === 'closed') return status;
  if (live.phase === 'lobby') return 'lobby';
  if (live.answer !== null) return 'revealed';
  if (live.phase === 'between' || now >= Date.parse(live.endsAt ?? '')) return 'done';
  if (now < Date.parse(live.startsAt ?? '')) return 'countdown';
  if (awaitsDeal(live, game)) return 'dealing';
  const isInRound = game.status === 'playing' && game.round?.number === live.number;
  return isInRound && game.lastRound?.number !== live.number ? 'playing' : 'done';
}

export function awaitsDeal({ phase, number }: Live, { round, status }: Entry): boolean {
  return phase === 'playing' && status !== 'ended' && (round?.number ?? 0) < number;
}
