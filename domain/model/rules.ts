export const MODES = ['solo', 'classic', 'count', 'time', 'show'] as const;
export type ModeName = (typeof MODES)[number];

export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How `decide` behaves. Raise it with any change of behaviour, and keep the older behaviour for older games. */
export const RULES_VERSION = 1;

export type Wedge = number | 'lose-a-turn' | 'bankrupt';

/** A mode's numbers. A game holds exactly the rules that its mode has. */
export interface Rules {
  /** How long after a round starts its play opens. */
  readonly leadSeconds: number;
  /** The wedges, each equally likely. */
  readonly wheel?: readonly Wedge[];
  readonly maxGuesses?: number;
  /** The time allowed in a `time` game. */
  readonly seconds?: number;
  readonly vowelPrice?: number;
  /** How many rounds are played at the wheel. */
  readonly rounds?: number;
  /** How long a player has for each move. Null means no clock. */
  readonly turnSeconds?: number | null;
  /** How long a bot waits before it moves. */
  readonly botSeconds?: number;
  /** What the wheel's highest wedge becomes, round by round. The last amount serves every later round. */
  readonly topAmounts?: readonly number[];
  /** The least that solving a round at the wheel pays. */
  readonly houseMinimum?: number;
  readonly tossUps?: number;
  /** What the toss-ups pay, in order. The last amount serves every later one; the tie-break pays the first. */
  readonly tossUpAmounts?: readonly number[];
  /** The wait between a toss-up's tiles. */
  readonly tileSeconds?: number;
  /** How long a player has to solve after a buzz. */
  readonly buzzSeconds?: number;
  readonly bonusRound?: boolean;
  /** How long the bonus round's player has to solve. */
  readonly bonusSeconds?: number;
  /** The bonus prizes, each equally likely. */
  readonly bonusPrizes?: readonly number[];
}
