import * as v from 'valibot';
import { about, closedSet, faulting, type Infer, list, oneOf, optional, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';

function seconds(min: number): v.GenericSchema<number> {
  const message = faulting(`must be from ${min} to ${LIMITS.seconds} seconds`, {
    fault: 'seconds',
    least: min,
    most: LIMITS.seconds,
  });
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(LIMITS.seconds, message));
}

const amount = whole(0, LIMITS.amount);
export const prize = whole(1, LIMITS.amount);
const duration = seconds(0.01);

export const wedge = v.union(
  [amount, oneOf(['lose-a-turn', 'bankrupt'])],
  'must be an amount, "lose-a-turn" or "bankrupt"',
);
export type Wedge = Infer<typeof wedge>;

export const CURRENCY = 'must be an ISO 4217 code such as "EUR", or "points"';

export const rulesSchema = v.strictObject({
  leadSeconds: about('How long after a round starts its play opens.', seconds(0)),
  currency: optional(
    'How amounts are shown: an ISO 4217 code, or `points`. It changes no amount.',
    v.pipe(v.string(CURRENCY), v.regex(/^(?:[A-Z]{3}|points)$/, CURRENCY)),
  ),
  wheel: optional('The wedges, each equally likely.', list(wedge, LIMITS.wedges)),
  maxGuesses: optional('How many letters may be called.', whole(1, LIMITS.guesses)),
  seconds: optional('The time allowed in a `time` game.', duration),
  vowelPrice: optional('What a vowel costs.', amount),
  rounds: optional('How many puzzles are played, toss-ups and the bonus round aside.', whole(1, LIMITS.rounds)),
  maxMisses: optional(
    'How many wrong letters and wrong solves end a round. Null means no limit.',
    v.nullable(whole(1, LIMITS.guesses)),
  ),
  spins: optional(
    'With `shared`, entropy is ignored, and games that have one seed meet the same wedges on the same puzzle.',
    closedSet(['own', 'shared']),
  ),
  turnSeconds: optional('How long a player has for each move. Null means no clock.', v.nullable(duration)),
  botSeconds: optional('How long a bot waits before it moves.', seconds(0)),
  topAmounts: optional<readonly number[]>(
    "What the wheel's highest wedge becomes, round by round. The last amount serves every later round.",
    v.pipe(
      v.array(prize, 'must be a list'),
      v.maxLength(6, faulting('must have at most 6 items', { fault: 'items', least: 0, most: 6 })),
    ),
  ),
  houseMinimum: optional('The least that solving a round at the wheel pays.', amount),
  tossUps: optional('How many toss-ups open the game.', whole(0, 3)),
  tossUpAmounts: optional(
    'What the toss-ups pay, in order. The last amount serves every later one; the tie-break pays the first.',
    list(prize, 3),
  ),
  tileSeconds: optional("The wait between a toss-up's tiles.", duration),
  buzzSeconds: optional('How long a player has to solve after a buzz.', duration),
  bonusRound: optional('Whether the game ends with a bonus round.', v.boolean('must be true or false')),
  bonusSeconds: optional("How long the bonus round's player has to solve.", duration),
  bonusPrizes: optional('The bonus prizes, each equally likely.', list(amount, LIMITS.wedges)),
});

/** A mode's numbers. A game holds exactly the rules that its mode has. */
export type Rules = Infer<typeof rulesSchema>;

/** What a host may change of a mode's defaults. */
export const ruleOverrides = v.partial(rulesSchema);
