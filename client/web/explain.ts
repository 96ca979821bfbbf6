// The API refuses in a programmer's terms: fields, tokens, seat numbers. The page says the same to a player. It goes by
// a refusal's code, reason and field, never by its wording.
import { type Reason, Refusal } from '../../domain/refusal.ts';
import { FairwheelError } from '../sdk/index.ts';
import { messageOf } from '../words/message-of.ts';
import { RULE_WORDS } from '../words/rules.ts';

export const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

const BY_CODE: Readonly<Record<string, string>> = {
  unreachable: UNREACHABLE,
  'bad-reply': "Something other than the game's server answered. Check your connection, or sign in to the Wi-Fi.",
  unavailable: 'The server is not answering just now. Try again in a moment.',
  busy: 'The game is busy just now. Try again.',
  'stale-version': 'The game had moved on, so that did not count.',
  unauthorized: 'This browser no longer has a place in this game.',
};

type Wording = (values: FairwheelError['values']) => string;

/** Refusals that their code says too little of, or whose sentence names a header or a second field. */
const BY_REASON: Readonly<Record<string, Wording>> = {
  'closes-before-opening': () => 'The closing time must be after it opens.',
  'closes-too-late': ({ days }) => `The closing time must be at most ${days} days after it opens.`,
  'needs-account': () =>
    'Only people who have been let in can host here. Ask whoever runs this server for a sign-in link.',
  'needs-create-key': () => "This server needs its create key, or an account's. Ask whoever runs it.",
  'needs-account-key': () => 'Sign in to your account first, from the home screen.',
  'bad-account-key': () => "Your account's key has stopped working. Sign in again, from the home screen.",
  'account-disabled': () => 'This account has been disabled. Ask whoever runs this server.',
  'account-makes-no-account': () => 'Somebody is signed in already. Sign out to make another account.',
  'needs-host-token': () => "Only this challenge's host can do that. Sign in, or give its host key.",
  'not-its-host-token': () => "This browser's host key no longer fits it.",
} satisfies Partial<Record<Reason, Wording>>;

/** Fields that the page fills in by itself, so that each can be wrong in only one way. */
const BY_FIELD: Readonly<Record<string, string>> = {
  seat: 'That player or team is no longer in the game.',
  language: 'Bots play only in English. Choose English puzzles, or play without bots.',
  alphabet:
    'Bots play only in English, and the bonus round needs three consonants. Choose other puzzles, or another game.',
  pack: 'That pack is gone from the server, or has too few puzzles that suit these rules. Choose another.',
};

/** What the page calls the fields that a person fills in. `[]` stands for any item of a list. */
const LABELS: Readonly<Record<string, string>> = {
  name: 'Your name',
  players: 'The list of players',
  'players[]': "A player's name",
  teams: 'The list of teams',
  'teams[]': "A team's name",
  answer: 'Your answer',
  reason: 'The reason',
  title: 'The title',
  opensAt: 'The opening time',
  closesAt: 'The closing time',
  maxEntrants: 'The most entrants',
  'alphabet.letters': 'The list of letters',
  'alphabet.vowels': 'The list of vowels',
  ...Object.fromEntries(
    Object.entries(RULE_WORDS).flatMap(([rule, { label }]) => [
      [`rules.${rule}`, `"${label}"`],
      [`rules.${rule}[]`, `Every amount in "${label}"`],
    ]),
  ),
};

/** A failure in words for a player. A limit's own sentence already says how long to wait, and what to do instead. */
export function explain(error: unknown): string {
  if (!(error instanceof FairwheelError || error instanceof Refusal)) return messageOf(error);
  const { code, reason = '', values, field = '' } = error;
  const message = error instanceof Refusal ? error.detail : error.message;
  const label = LABELS[field.replace(/\[\d+\]/, '[]')];
  return (
    BY_REASON[reason]?.(values) ??
    BY_CODE[code] ??
    BY_FIELD[field] ??
    (label ? message.replace(`"${field}"`, label) : message)
  );
}
