import { turnTiles } from '../text/board.ts';
import type { Commit } from './commit.ts';
import type { EntryTerms, EventOf, GameEvent, Occupant } from './events.ts';
import { sha256Hex } from './hash.ts';
import { type GameState, type Player, playerAt, type Round, roundOf, seated } from './state.ts';
import { secondsInRound } from './time.ts';

/** Tags checkpoints. Raise it whenever `GameState` changes shape or `evolve` changes what it folds to. */
export const REDUCER_VERSION = 3;

/** The one reducer. It knows no rule: every consequence arrives as an event. */
export function evolve(state: GameState, event: GameEvent): GameState {
  switch (event.type) {
    case 'GameCreated':
      throw new Error('A game is created only once.');
    case 'PlayerJoined':
      return playerJoined(state, event);
    case 'PlayerLeft':
      return withPlayer(state, event.seat, { vacant: true });
    case 'PlayerRemoved':
      return {
        ...withPlayer(state, event.seat, { vacant: true, removed: true }),
        barred: [...state.barred, { seat: event.seat, name: playerAt(state, event.seat).name }],
      };
    case 'PlayerRenamed':
      return withPlayer(state, event.seat, { name: event.name });
    case 'GameStarted':
      return { ...state, status: 'playing', locked: true, unlockedSeat: null, alone: seated(state).length === 1 };
    case 'RoundStarted':
      return roundStarted(state, event);
    case 'ClockSet':
      return { ...state, deadline: event.deadline };
    case 'Spun':
      return spun(state, event);
    case 'WentBankrupt':
      return withPlayer(state, event.seat, { bank: 0 });
    case 'LetterGuessed':
      return letterGuessed(state, event);
    case 'VowelBought':
      return moved(state, event.seat, -event.cost, {
        ...called(state, [event.letter], event),
        misses: roundOf(state).misses + Number(event.tiles.length === 0),
      });
    case 'LettersGiven':
      return withRound(state, called(state, event.letters, event));
    case 'TilesTurned':
      return withRound(state, { ...called(state, [], event), held: null });
    case 'LettersExhausted':
      return withRound(state, { exhausted: [...roundOf(state).exhausted, event.letters] });
    case 'SolveAttempted':
      return moved(state, event.seat, 0, { afterHit: false, misses: roundOf(state).misses + Number(!event.correct) });
    case 'Passed':
      return moved(state, event.seat, 0, { afterHit: false });
    case 'TurnPassed':
      return withRound(state, { turn: event.to, stake: null, idleTurns: roundOf(state).idleTurns + 1 });
    case 'TurnGiven':
      return withRound(state, { turn: event.seat, stake: null });
    case 'Buzzed':
      return moved(state, event.seat, 0, { turn: event.seat });
    case 'LockedOut':
      return withRound(state, { turn: null, lockedOut: [...roundOf(state).lockedOut, event.seat] });
    case 'TimedOut':
      return withPlayer(state, event.seat, { timeouts: playerAt(state, event.seat).timeouts + 1 });
    case 'RoundEnded':
      return roundEnded(state, event);
    case 'GameEnded': {
      const { winners, seconds, reason } = event;
      const result = { winners, answer: state.lastRound?.answer ?? null, seconds, reason };
      return { ...state, status: 'ended', pause: null, result };
    }
    case 'EntryOpened':
      return entryOpened(state, event);
    case 'RematchStarted':
      return { ...state, rematch: event.gameId };
    case 'GamePaused':
      return { ...state, status: 'paused', pause: { reason: event.reason, since: state.at } };
    case 'GameResumed':
      return gameResumed(state, event);
    case 'BankAdjusted':
      return withPlayer(state, event.seat, {
        [event.account]: playerAt(state, event.seat)[event.account] + event.amount,
      });
    case 'PuzzleSkipped':
      return event.redealt ? redealt(state) : state;
    case 'GameLocked':
      return { ...state, locked: true, unlockedSeat: null };
    case 'GameUnlocked':
      return { ...unlocked(state, event), joinsSinceUnlock: 0 };
    case 'AnswerAccepted':
    case 'AnswerViewed':
      return state;
    default:
      return unknownEvent(event);
  }
}

/** The state that `GameCreated` sets up, before the rest of its commit. */
export function initialState(id: string, at: string, created: EventOf<'GameCreated'>): GameState {
  const { mode, rulesVersion, rules, language, alphabet, seating } = created;
  return {
    id,
    version: 0,
    hash: '',
    root: '',
    at,
    unattended: 0,
    mode,
    rulesVersion,
    rules,
    language,
    alphabet,
    seating,
    code: created.code ?? null,
    entry: entryTermsOf(created),
    seedCommitment: created.seedCommitment,
    puzzles: created.puzzleCommitments.length,
    status: 'lobby',
    locked: false,
    unlockedSeat: null,
    pause: null,
    playingSince: null,
    players: created.players.map((occupant) => ({ ...occupant, ...NEWCOMER })),
    alone: false,
    barred: [],
    entropy: '',
    joins: 0,
    joinsSinceUnlock: 0,
    spins: 0,
    sparesUsed: 0,
    round: null,
    deadline: null,
    lastRound: null,
    result: null,
    rematch: null,
    attempts: [],
    opened: false,
  };
}

function entryTermsOf(created: EventOf<'GameCreated'>): EntryTerms | null {
  const { challengeId, entrantId, termsHash, opensAt, reveal, pace, seriesId, hostHeldToken } = created;
  if (!(challengeId && entrantId && termsHash && opensAt)) return null;
  return {
    challengeId,
    entrantId,
    termsHash,
    opensAt,
    ...(reveal && { reveal }),
    ...(pace && { pace }),
    ...(seriesId && { seriesId }),
    ...(hostHeldToken && { hostHeldToken }),
  };
}

/** The state as a command finds it: at the command's time, with the command counted if no person sent it. */
export function openCommit(state: GameState, { at, by, command }: Pick<Commit, 'at' | 'by' | 'command'>): GameState {
  const attended = by.role === 'player' || by.role === 'host' || command.type === 'join';
  return { ...state, at, unattended: attended ? 0 : state.unattended + 1 };
}

/** Folds one commit. Pass null with a game's first. */
export function applyCommit(state: GameState | null, commit: Commit): GameState {
  const { version, hash, events } = commit;
  if (state !== null) return { ...events.reduce(evolve, openCommit(state, commit)), version, hash };
  const [created, ...rest] = events;
  if (created?.type !== 'GameCreated') throw new Error('A log begins with GameCreated.');
  return { ...rest.reduce(evolve, initialState(commit.gameId, commit.at, created)), version, hash, root: hash };
}

const NEWCOMER = { bank: 0, winnings: 0, roundsWon: 0, timeouts: 0 } as const;

function unknownEvent(event: never): never {
  throw new Error(`This version does not know the event ${JSON.stringify(event, ['type'])}.`);
}

function withRound(state: GameState, changes: Partial<Round>): GameState {
  return { ...state, round: { ...roundOf(state), ...changes } };
}

function withPlayer(state: GameState, seat: number, changes: Partial<Player>): GameState {
  return { ...state, players: state.players.with(seat, { ...playerAt(state, seat), ...changes }) };
}

function playerJoined(state: GameState, event: EventOf<'PlayerJoined'>): GameState {
  const joined = event.returning ? state : withOccupant(state, event);
  const { joinedAt = state.version + 1 } = playerAt(joined, event.seat);
  return {
    ...withPlayer(joined, event.seat, { joinedAt }),
    joins: state.joins + 1,
    joinsSinceUnlock: state.joinsSinceUnlock + 1,
    alone: state.alone && seated(joined).length === 1,
    unlockedSeat: state.unlockedSeat === event.seat ? null : state.unlockedSeat,
  };
}

/** Opening one seat leaves a lobby open to all, if it was. Opening an empty one lets back those removed from it. */
function unlocked(state: GameState, { seat }: EventOf<'GameUnlocked'>): GameState {
  if (seat === undefined) return { ...state, locked: false, unlockedSeat: null };
  const barred = state.barred.filter((removed) => removed.seat !== seat || !playerAt(state, seat).vacant);
  return { ...state, locked: state.locked || state.status !== 'lobby', unlockedSeat: seat, barred };
}

function spun(state: GameState, { seat, n, entropy, wedge }: EventOf<'Spun'>): GameState {
  const stake = typeof wedge === 'number' ? wedge : null;
  return {
    ...moved(state, seat, 0, { stake, afterHit: false, spins: roundOf(state).spins + 1 }),
    spins: n,
    entropy: entropy === '' ? state.entropy : sha256Hex(`${state.entropy}:${entropy}`),
  };
}

/** Money stays with a seat, whoever takes it over. */
function withOccupant(state: GameState, { seat, name, ticket, bot }: Occupant): GameState {
  const { bank, winnings, roundsWon } = state.players[seat] ?? NEWCOMER;
  const player = { seat, name, ticket, ...(bot && { bot }), bank, winnings, roundsWon, timeouts: 0 };
  return { ...state, players: state.players.toSpliced(seat, 1, player) };
}

function moved(state: GameState, seat: number, money: number, round: Partial<Round>): GameState {
  return withRound(withPlayer(state, seat, { bank: playerAt(state, seat).bank + money, timeouts: 0 }), round);
}

function called(
  state: GameState,
  letters: readonly string[],
  { tiles }: Pick<EventOf<'TilesTurned'>, 'tiles'>,
): Partial<Round> {
  const round = roundOf(state);
  const called = [...new Set([...round.called, ...letters])];
  return {
    board: turnTiles(round.board, tiles),
    called,
    idleTurns: called.length > round.called.length ? 0 : round.idleTurns,
  };
}

function letterGuessed(state: GameState, event: EventOf<'LetterGuessed'>): GameState {
  const round = roundOf(state);
  const hit = event.tiles.length > 0;
  return moved(state, event.seat, event.earned, {
    ...called(state, [event.letter], event),
    ...(event.held
      ? { held: [...(round.held ?? []), event.letter] }
      : { misses: round.misses + Number(!hit), wrongGuesses: round.wrongGuesses + Number(!hit) }),
    guesses: round.guesses + 1,
    stake: null,
    afterHit: hit,
  });
}

function roundStarted(state: GameState, event: EventOf<'RoundStarted'>): GameState {
  const { type: _, asOf: __, puzzle, category, clue, board, startsAt, ...plan } = event;
  return {
    ...state,
    playingSince: state.playingSince ?? Date.parse(startsAt),
    players: state.players.map((player) => ({ ...player, bank: 0 })),
    round: {
      plan,
      puzzle,
      category,
      clue,
      board,
      startsAt,
      turn: plan.turn,
      stake: null,
      called: [],
      held: [],
      guesses: 0,
      wrongGuesses: 0,
      misses: 0,
      spins: 0,
      idleTurns: 0,
      afterHit: false,
      exhausted: [],
      lockedOut: [],
      over: false,
    },
  };
}

function roundEnded(state: GameState, { reason, winner, won, answer, also, prize }: EventOf<'RoundEnded'>): GameState {
  const round = roundOf(state);
  const { kind, number } = round.plan;
  const attempt = {
    ...(state.entry?.pace && { puzzle: round.puzzle }),
    solved: winner !== null,
    won,
    misses: round.misses,
    seconds: secondsInRound(state),
    endedAt: state.at,
  };
  return {
    ...state,
    attempts: state.entry && reason !== 'game-ended' ? [...state.attempts, attempt] : state.attempts,
    players: state.players.map((player) =>
      player.seat === winner
        ? { ...player, winnings: player.winnings + won, roundsWon: player.roundsWon + 1 }
        : { ...player, bank: 0 },
    ),
    round: {
      ...round,
      board: winner === null ? round.board : (answer ?? round.board),
      turn: null,
      stake: null,
      over: true,
    },
    deadline: null,
    lastRound: {
      kind,
      number,
      category: round.category,
      answer,
      ...(also && { also }),
      reason,
      winner,
      won,
      ...(prize !== undefined && { prize }),
    },
  };
}

function entryOpened(state: GameState, { puzzles }: EventOf<'EntryOpened'>): GameState {
  const { lastRound, result } = state;
  const { answer = null, also } = puzzles.at(-1) ?? {};
  return {
    ...state,
    opened: true,
    lastRound: lastRound && { ...lastRound, answer, ...(also && { also }) },
    result: result && { ...result, answer },
  };
}

/** Playing time counts from the first puzzle that was not skipped. */
function redealt(state: GameState): GameState {
  const isFirst = roundOf(state).puzzle === state.sparesUsed;
  return { ...state, sparesUsed: state.sparesUsed + 1, playingSince: isFirst ? null : state.playingSince };
}

function gameResumed(state: GameState, { startsAt, deadline }: EventOf<'GameResumed'>): GameState {
  const pausedFor = Date.parse(startsAt) - Date.parse(roundOf(state).startsAt);
  return {
    ...withRound(state, { startsAt }),
    status: 'playing',
    pause: null,
    deadline,
    playingSince: (state.playingSince ?? 0) + pausedFor,
    players: state.players.map((player) => ({ ...player, timeouts: 0 })),
  };
}
