// An entry is an ordinary game, made from its challenge's terms.
import { createGame, ENTRANT, entrantSeat } from '../game/create.ts';
import { shuffled } from '../game/deal.ts';
import type { GameOptions } from '../model/commands.ts';
import type { Frame } from '../model/commit.ts';
import { draw, type SaltedPuzzle } from '../model/secrets.ts';
import { OWN_LANGUAGE } from '../text/alphabets.ts';
import type { ChallengeState } from './log.ts';
import type { Terms } from './schema.ts';

/** The puzzles that an entrant meets, as indexes into the challenge's, in playing order. */
export function orderFor({ order, rules, puzzleCommitments }: Terms, seed: string, entrantId: string): number[] {
  const all = puzzleCommitments.map((_, index) => index);
  let n = 0;
  const dealt: number[] = [];
  for (const index of order === 'same' ? all : shuffled(all, (size) => draw(seed, `order:${entrantId}:${++n}`, size)))
    if (dealt.push(index) === rules.rounds) break;
  return dealt;
}

interface EntryToCreate {
  readonly gameId: string;
  readonly entrantId: string;
  readonly receivedAt: number;
  readonly seed: string;
  /** The host or the operator asked for it. */
  readonly isInvited?: boolean | undefined;
  /** This entrant's, in playing order. */
  readonly puzzles: readonly SaltedPuzzle[];
}

export function createEntry(
  { id: challengeId, terms, termsHash }: ChallengeState,
  { gameId, entrantId, isInvited, ...rest }: EntryToCreate,
): Frame {
  const { mode, rulesVersion, rules, language, alphabet, pack, opensAt, reveal, pace, seriesId } = terms;
  const { letters, vowels } = alphabet;
  const options: GameOptions = {
    mode,
    players: [ENTRANT],
    ...(language === OWN_LANGUAGE && { alphabet: { letters, vowels } }),
  };
  return createGame({
    ...rest,
    id: gameId,
    options,
    setup: { mode, rulesVersion, rules, language, alphabet, seating: 'named', players: entrantSeat(gameId, entrantId) },
    pack,
    entry: {
      challengeId,
      entrantId,
      termsHash,
      opensAt,
      ...(reveal && { reveal }),
      ...(pace === 'host' && { pace }),
      ...(seriesId && { seriesId }),
      ...(isInvited && { hostHeldToken: true }),
    },
  });
}
