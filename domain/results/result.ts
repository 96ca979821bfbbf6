// What a game came to: a pure function of its commits.

import type { Commit, Receipt } from '../model/commit.ts';
import type { EventOf } from '../model/events.ts';
import { applyCommit, evolve, openCommit } from '../model/evolve.ts';
import { type GameState, roundOf } from '../model/state.ts';
import { secondsInRound } from '../model/time.ts';
import type { PlayedRound, Result } from './schema.ts';

function endedRounds(commits: readonly Commit[]): PlayedRound[] {
  const rounds: PlayedRound[] = [];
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

function endedRound(state: GameState, { answer, reason, winner, won }: EventOf<'RoundEnded'>): PlayedRound {
  const { plan, category, misses } = roundOf(state);
  return {
    kind: plan.kind,
    number: plan.number,
    category,
    answer,
    reason,
    winner,
    won,
    misses,
    seconds: secondsInRound(state),
  };
}

/** A result with the answers that these commits of its game have opened since it ended. An entry's round is numbered by its puzzle. */
export function withOpenedAnswers<Own extends Result>(result: Own, commits: readonly Commit[]): Own {
  const opened = commits.at(-1)?.events.find((event) => event.type === 'EntryOpened')?.puzzles ?? [];
  return {
    ...result,
    rounds: result.rounds.map((round) => ({
      ...round,
      answer: opened.find(({ puzzle }) => puzzle === round.number - 1)?.answer ?? round.answer,
    })),
  };
}

/** The version of the commit that ended the game, or null while it goes on. One commit may follow it: a rematch's, or an entry's opening. */
export function endingVersion({ status, version, rematch, opened }: GameState): number | null {
  return status === 'ended' ? version - Number(rematch !== null || opened) : null;
}

/** `commits` is the whole log, and `receipt` is that of the commit that ended the game. */
export function resultOf(commits: readonly Commit[], receipt: Receipt): Result {
  const log = commits.slice(0, receipt.version);
  const state = log.reduce<GameState | null>(applyCommit, null);
  if (!state?.result) throw new Error('A game that has not ended has no result.');
  const { reason, winners } = state.result;
  const result = {
    gameId: state.id,
    mode: state.mode,
    reason,
    createdAt: log[0]?.at ?? state.at,
    endedAt: state.at,
    receipt,
    challengeId: state.entry?.challengeId ?? null,
    entrantId: state.entry?.entrantId ?? null,
    ...(state.entry?.seriesId && { seriesId: state.entry.seriesId, memberId: state.entry.entrantId }),
    players: state.players.map(({ seat, name, bot = null, winnings, roundsWon }) => ({
      seat,
      name,
      bot,
      winnings,
      solved: roundsWon,
      winner: winners.includes(seat),
    })),
    rounds: endedRounds(log),
  };
  return withOpenedAnswers(result, commits);
}
