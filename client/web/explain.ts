// The API refuses in a programmer's terms: fields, tokens, seat numbers. The page says the same to a player.

import { FairwheelError } from '../sdk/index.ts';
import { messageOf } from '../words/message-of.ts';
import { RULE_FIELDS } from './home/rule-fields.ts';

const MOVED_ON = 'The game had moved on, so that did not count.';
const SEAT_GONE = 'That player is no longer in the game.';

const BY_CODE: Readonly<Record<string, string>> = {
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  'bad-reply': "Something other than the game's server answered. Check your connection, or sign in to the Wi-Fi.",
  unavailable: 'The server is not answering just now. Try again in a moment.',
  busy: 'The game is busy just now. Try again.',
  'stale-version': MOVED_ON,
  unauthorized: 'This browser no longer has a place in this game.',
};

const FIELDS: Readonly<Record<string, string>> = {
  name: 'Your name',
  players: "A player's name",
  teams: "A team's name",
  answer: 'Your answer',
  reason: 'The reason',
  ...Object.fromEntries(Object.entries(RULE_FIELDS).map(([rule, { label }]) => [`rules.${rule}`, `"${label}"`])),
};

/** One code covers many of these, so they are known by their words. Each that matches is applied, in order. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^"(players|teams)" has the name (.*) twice\.$/, 'Two $1 are called $2. Change one of the names.'],
  [/^A bot cannot play in ".*/, 'Bots play only in English. Choose English puzzles, or play without bots.'],
  [/^(This game needs .*), and with these rules "pack" has (\d+)\.$/, '$1, and the pack has $2 that suit these rules.'],
  [/^"pack" must .*/, 'The server no longer has that pack of puzzles. Start a new game with another.'],
  [/^("seat" must be|You cannot move for seat) .*/, SEAT_GONE],
  [/^This game is played in teams: .*/, 'A bot has taken the place of that team. Choose another.'],
  [/^This round has no ".*/, MOVED_ON],
  [/^A game takes at most \d+ joins\.$/, 'This game has been joined too many times. Ask the host for a new one.'],
  [/^("rules\.\w+)\[\d+\]"/, 'Every amount in $1"'],
  [/^("rules\..*) in (show|solo)\.$/, '$1 in this game.'],
  [/ must not hold control.*/, ' has a hidden character in it. Type it again, without pasting.'],
];

/** A failure in words for a player. */
export function explain(error: unknown): string {
  if (!(error instanceof FairwheelError)) return messageOf(error);
  return BY_CODE[error.code] ?? reword(error.message);
}

function reword(detail: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), detail).replace(
    /(?<=^|^Every amount in )"([\w.]+)(?:\[\d+\])?"/,
    (quoted, field: string) => FIELDS[field] ?? quoted,
  );
}
