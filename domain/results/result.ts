// What a game came to: a pure function of its commits.

import type { Commit, Receipt } from '../model/commit.ts';
import type { EventOf } from '../model/events.ts';
import { applyCommit, evolve, openCommit } from '../model/evolve.ts';
import { type GameState, roundOf } from '../model/state.ts';
import { gameTime } from '../model/time.ts';
import type { PlayedRound, Result } from './schema.ts';

/** A round that has ended, with what a result leaves out. */
export interface EndedRound extends PlayedRound {
  readonly puzzle: number;
  readonly endedAt: string;
}

/** `commits` is a log from its first commit on, as it is in every function here. */
export function endedRounds(commits: readonly Commit[]): EndedRound[] {
  const rounds: EndedRound[] = [];
  let before: GameState | null = null;
  for (const commit of commits) {
    // No round ends in a game's first commit.
    if (before !== null && commit.events.some(({ type }) => type === 'RoundEnded')) {
      let state = openCommit(before, commit);
      for (const event of commit.events) {
        if (event.type === 'RoundEnded') rounds.push(endedRound(state, event));
        state = evolve(state, event);
      }
    }
    before = applyCommit(before, commit);
  }
  return rounds;
}

function endedRound(state: GameState, { answer, reason, winner, won }: EventOf<'RoundEnded'>): EndedRound {
  const round = roundOf(state);
  const { plan, category, puzzle, startsAt, misses } = round;
  const seconds = Math.max(0, gameTime(state) - Date.parse(startsAt)) / 1_000;
  return {
    kind: plan.kind,
    number: plan.number,
    category,
    answer,
    reason,
    winner,
    won,
    misses,
    seconds,
    puzzle,
    endedAt: state.at,
  };
}

/** The version of the commit that ended the game, or null while it goes on. Only a rematch's commit follows it. */
export function endingVersion({ status, version, rematch }: GameState): number | null {
  return status === 'ended' ? version - Number(rematch !== null) : null;
}

/** `receipt` is that of the commit that ended the game. */
export function resultOf(commits: readonly Commit[], receipt: Receipt): Result {
  const log = commits.slice(0, receipt.version);
  const state = log.reduce<GameState | null>(applyCommit, null);
  if (!state?.result) throw new Error('A game that has not ended has no result.');
  const { reason, winners } = state.result;
  return {
    gameId: state.id,
    mode: state.mode,
    reason,
    createdAt: log[0]?.at ?? state.at,
    endedAt: state.at,
    receipt,
    challengeId: state.entry?.challengeId ?? null,
    players: state.players.map(({ seat, name, bot = null, winnings, roundsWon }) => ({
      seat,
      name,
      bot,
      winnings,
      solved: roundsWon,
      winner: winners.includes(seat),
    })),
    rounds: endedRounds(log).map(({ puzzle: _, endedAt: __, ...round }) => round),
  };
}
