import type { GameOptions } from './commands.ts';

type Seat = NonNullable<GameOptions['players']>[number];

type Requested = Omit<GameOptions, 'players'> & {
  readonly players?: readonly (Seat | { readonly name: string })[] | undefined;
  readonly puzzles?: unknown;
  readonly allowRepeats?: unknown;
  readonly rulesVersion?: unknown;
  readonly metadata?: unknown;
  readonly unlisted?: unknown;
};

/**
 * What a game's first commit records of its request: nothing of its secret puzzles or their order, nothing of the
 * operator's, and not the rules' version, which its event holds.
 */
export function recordedOptions({
  puzzles: _,
  rulesVersion: __,
  metadata: ___,
  allowRepeats: ____,
  unlisted: _____,
  players,
  ...options
}: Requested): GameOptions {
  return {
    ...options,
    ...(players && {
      players: players.map((player) => (typeof player === 'object' && 'name' in player ? player.name : player)),
    }),
  };
}
