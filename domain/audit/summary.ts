// Draws the verdict from the commits that passed.

import { EMPTY_SEAT } from '../game/setup.ts';
import { receiptOf } from '../model/chain.ts';
import { isMove } from '../model/commands.ts';
import type { Frame, Receipt } from '../model/commit.ts';
import type { GameEvent } from '../model/events.ts';
import { policyOf } from '../model/policies.ts';
import { type GameState, playerAt, richest, seated } from '../model/state.ts';
import type { Vouching } from './signatures.ts';
import type {
  Disclosures,
  Fault,
  Ruling,
  SeatNote,
  SeatWinnings,
  Unopened,
  Verdict,
  VerdictStatus,
} from './verdict.ts';

const HOW_TO_OPEN =
  'The seed and the puzzle in play are opened when the game ends: play it out, or have the host end it ' +
  '(POST /games/{id}/host/end). After 30 days with no commit, anybody can end it (POST /games/{id}/timeout). ' +
  'If it has already ended, this copy of its log is cut short: get it again.';

const OPENS_AT_CLOSE =
  "An entry's seed and answers are opened when its challenge closes. If it has closed, this copy of the log is cut short: get it again.";

export function verdictOn(
  frames: readonly Frame[],
  { fault, signed }: Vouching,
  receipts: readonly Receipt[],
  needsSignature: boolean,
): Verdict {
  const state = frames.at(-1)?.state;
  const found = statusOf(fault, state);
  const status = found === 'sound' && needsSignature && signed?.version !== state?.version ? 'unsigned' : found;
  return {
    status,
    fault,
    gameId: state?.id ?? null,
    mode: state?.mode ?? null,
    checked: state ? receiptOf(state) : null,
    receipts: receipts.filter(({ version, hash }) => frames[version - 1]?.commit.hash === hash).map(receiptOf),
    signed,
    result: status === 'sound' && state ? resultOf(state) : null,
    disclosures: state ? disclosuresIn(frames, state) : null,
    sealed: status === 'unfinished' && state ? unopenedIn(frames, state) : null,
  };
}

function statusOf(fault: Fault | null, state: GameState | undefined): VerdictStatus {
  if (fault === null)
    return state?.status === 'ended' && (state.opened || policyOf(state).opensSeed) ? 'sound' : 'unfinished';
  if (fault.code === 'other-game') return 'unreadable';
  return fault.code === 'unreadable' || fault.code === 'newer' ? fault.code : 'unsound';
}

function resultOf({ result, players: seats }: GameState): Verdict['result'] {
  if (result === null) return null;
  const players = seats
    .filter(({ name, vacant }) => !vacant || name !== EMPTY_SEAT)
    .map(({ seat, name, winnings }): SeatWinnings => ({ seat, name, winnings }));
  return { reason: result.reason, winners: players.filter(({ seat }) => result.winners.includes(seat)), players };
}

function disclosuresIn(frames: readonly Frame[], state: GameState): Disclosures {
  const created = frames[0]?.commit.events.find((event) => event.type === 'GameCreated');
  const sharedSpins = created?.rules.spins === 'shared';
  return {
    hostSuppliedPuzzles: created?.pack === null,
    hostHeldTokens:
      policyOf(state).gaveHostTokens(state) && (created?.players.some(({ bot, vacant }) => !bot && !vacant) ?? false),
    rulings: frames.flatMap(rulingIn),
    hostMoves: frames.flatMap((frame) => {
      const { by, command } = frame.commit;
      const isHosts = by.role === 'host' && isMove(command) && !('late' in command);
      return isHosts ? noteOn(frame).map((note) => ({ ...note, move: command.type })) : [];
    }),
    rejoins: frames.flatMap((frame, index) => {
      const before = frames[index - 1]?.state;
      if (frame.commit.command.type !== 'join' || before === undefined || before.status === 'lobby') return [];
      return noteOn(frame).filter(({ seat }) => seat < before.players.length);
    }),
    spinsWithoutEntropy: frames.flatMap((frame) => {
      const { by, events } = frame.commit;
      const isBare = by.role !== 'bot' && events.some((event) => event.type === 'Spun' && event.entropy === '');
      return isBare && !sharedSpins ? noteOn(frame) : [];
    }),
    sharedSpins,
  };
}

/** The seat that a commit is about, if there is one: its first event names it. */
function noteOn({ commit: { version, events }, state }: Frame): SeatNote[] {
  const [first] = events;
  const seat = first && 'seat' in first ? first.seat : undefined;
  return seat === undefined ? [] : [{ version, seat, name: playerAt(state, seat).name }];
}

function rulingIn(frame: Frame): Ruling[] {
  const { version, by, command, events } = frame.commit;
  if (by.role !== 'host' || isMove(command) || ['create', 'rematch', 'open'].includes(command.type)) return [];
  const [first] = events;
  const money = first?.type === 'BankAdjusted' && {
    account: first.account,
    amount: first.amount,
    reason: first.reason,
  };
  return [{ version, type: command.type, ...noteOn(frame)[0], ...money }];
}

function unopenedIn(frames: readonly Frame[], state: GameState): Unopened {
  const draws = frames.flatMap((frame, index) =>
    frame.commit.events.filter((event) => wasDrawn(event, frames[index - 1]?.state ?? frame.state, frame.state)),
  );
  return {
    draws: draws.length,
    puzzle: state.round?.puzzle ?? null,
    detail: policyOf(state).opensSeed ? HOW_TO_OPEN : OPENS_AT_CLOSE,
  };
}

function wasDrawn(event: GameEvent, before: GameState, after: GameState): boolean {
  const kind = before.round?.plan.kind;
  if (event.type === 'TilesTurned') return kind === 'toss-up';
  if (event.type === 'RoundEnded') return event.prize !== undefined;
  if (event.type === 'RoundStarted')
    return event.kind === 'bonus' && kind !== 'bonus' && richest(seated(after)).length > 1;
  return event.type === 'Spun';
}
