// The refusals that only the screens which come on demand can meet: rules, rulings, challenges, series, accounts and lists.
import { t } from '../../../languages/t.ts';
import type { Told, Wordings } from '../../../languages/wording.ts';
import { UNPLAYABLE } from '../../../puzzles/unplayable.ts';
import { RULE_WORDS } from '../rules.ts';
import { textFault } from './playing.ts';
import { wait } from './wait.ts';

/** What the page calls the boxes that take a number. */
const LABELS: Readonly<Record<string, string>> = {
  maxEntrants: t('The most entrants'),
  ...Object.fromEntries(Object.entries(RULE_WORDS).map(([rule, { label }]) => [`rules.${rule}`, label])),
};

function labelOf({ field }: Told): string | undefined {
  return LABELS[String(field).replace('[]', '')];
}

/** Puts the name of the rule, if it is about one, before a whole sentence. */
function ofRule(told: Told, sentence: string): string {
  const label = labelOf(told);
  return label
    ? t('{label}: {sentence} [[the name of a rule, and what is wrong with it]]', { label, sentence })
    : sentence;
}

function fieldFault(told: Told): string | undefined {
  const { fault, field, least = 0, most = 0 } = told;
  const label = labelOf(told);
  if (fault === 'not-letters') return t('An alphabet may hold only letters.');
  if (fault === 'items')
    return ofRule(told, t('There must be from {least, number} to {most, number} of them.', { least, most }));
  if (label === undefined)
    return fault === 'whole'
      ? t('That must be a whole number from {least} to {most}.', { least, most })
      : textFault(told);
  if (fault === 'seconds') return t('"{label}" must be from {least} to {most} seconds.', { label, least, most });
  if (fault !== 'whole') return t('"{label}" cannot have that value.', { label });
  return String(field).endsWith('[]')
    ? t('Every amount in "{label}" must be a whole number from {least} to {most}.', { label, least, most })
    : t('"{label}" must be a whole number from {least} to {most}.', { label, least, most });
}

const CLOSED = t('The challenge has closed.');
const BY_INVITATION = t('This challenge is by invitation. Ask its host for your link.');
const TOO_LARGE = t('That is too large to send. Split it into shorter lists.');

export const HOSTING: Wordings = {
  ...UNPLAYABLE,
  'invalid-field': fieldFault,
  'wheel-without-amount': (told) => t('"{label}" must hold at least one amount.', { label: labelOf(told) ?? '' }),
  'not-a-number': (told) => ofRule(told, t('"{text}" is not a number.', { text: String(told.text) })),
  'ambiguous-amount': (told) =>
    ofRule(
      told,
      t('"{text}" can be read in more than one way. Give one amount, in digits alone.', { text: String(told.text) }),
    ),
  'ambiguous-amounts': (told) =>
    ofRule(
      told,
      t('"{text}" can be read in more than one way. Give one amount a field, in digits alone.', {
        text: String(told.text),
      }),
    ),
  'right-to-left': t('These letters are written right to left, and boards are laid out left to right.'),
  'letter-count': ({ most = '', count = '' }) =>
    t('The list of letters must have 1 to {most} letters, and has {count}.', { most, count }),
  'not-one-letter': ({ text = '' }) => t('"{text}" is not one letter that a tile can hold.', { text }),
  'letter-twice': ({ letter = '' }) => t('{letter} is there twice: give each letter once, in one case.', { letter }),
  'stray-vowel': ({ letter = '' }) => t('The list of vowels has {letter}, which is not among the letters.', { letter }),
  'no-consonant': t('The list of vowels must leave at least one letter as a consonant.'),
  'too-few-consonants': ({ needed = '' }) =>
    t(
      'The bonus round needs {needed, plural, one {# consonant} other {# consonants}}. Choose other puzzles, or another game.',
      { needed },
    ),
  'list-too-short': ({ needed = '', count = '' }) =>
    t('This game needs {needed, plural, one {# puzzle} other {# puzzles}}, and the list has {count}.', {
      needed,
      count,
    }),
  'list-too-unfit': ({ needed = '', count = '', answer = '', why = '' }) =>
    t(
      'This game needs {needed, plural, one {# puzzle} other {# puzzles}}, and the list has {count} that it can play. Of "{answer}": {why}',
      { needed, count, answer, why },
    ),
  'list-unfit': ({ why = '' }) => `${t('This game can play none of the list.')} ${why}`,
  'opens-too-late': ({ days = '' }) =>
    t('The opening time must be at most {days, plural, one {# day} other {# days}} from now.', { days }),
  'closes-in-past': t('The closing time must not be in the past.'),
  'closes-before-opening': t('The closing time must be after it opens.'),
  'closes-too-late': ({ days = '' }) =>
    t('The closing time must be at most {days, plural, one {# day} other {# days}} after it opens.', { days }),
  'room-too-large': ({ most = '' }) =>
    t('A live challenge takes at most {most, plural, one {# entrant} other {# entrants}}.', { most }),
  'challenge-too-old': t('This challenge was set by an older Fairwheel, which could not do that.'),
  'rename-too-new': t('This game was begun by an older Fairwheel, which could not rename a player.'),
  'no-such-zone': t('The server does not know that time zone. Choose another.'),
  'ends-before-starting': t('The last day must not be before the first.'),
  'outlasts-series': ({ endsAt = 0 }) =>
    t('On this server, the series must end by {when, date, medium}.', { when: new Date(endsAt) }),
  'bank-full': ({ most = '', left = '' }) =>
    t(
      'A bank holds {most, plural, one {# puzzle} other {# puzzles}}, and this one still has {left, number} to play. Add fewer.',
      {
        most,
        left,
      },
    ),
  'nothing-new': t('The series has had every one of these puzzles already.'),
  'needs-challenge-token': t('This browser no longer has a place in this challenge.'),
  'needs-series-token': t(
    'This browser no longer has a place in this series. If its host gave you a new code, the old one has stopped.',
  ),
  'needs-host-token': t("Only this challenge's host can do that. Sign in, or give its host key."),
  'needs-account-key': t('Sign in to your account first, from the home screen.'),
  'needs-invitation': BY_INVITATION,
  'only-host-invites': BY_INVITATION,
  'not-its-host-token': t("This browser's host key no longer fits it."),
  'account-makes-no-account': t('Somebody is signed in already. Sign out to make another account.'),
  'member-gone': t('The host has removed you from this series.'),
  'only-challenge-host': t("Only the challenge's host may do this."),
  'only-members': t('This is for the members of its series.'),
  'not-your-chance': t('This second chance is for other members.'),
  'no-such-challenge': t('There is no challenge with this id or code.'),
  'no-such-entrant': t('The challenge has no such entrant.'),
  'no-such-series': t('There is no series with this id or code.'),
  'no-such-member': t('The series has no such member.'),
  'no-such-member-code': t('No member has this code. It may be mistyped, or have been replaced.'),
  'no-such-list': t('The account has no list with this id.'),
  'no-such-share': t('No list is shared under this id. Its owner may have withdrawn it.'),
  'already-paused': t('The game is already paused.'),
  'not-paused': t('The game is not paused.'),
  'already-locked': t('The game is already locked.'),
  'not-locked': t('The game is not locked.'),
  'bot-too-late': t('Once play has begun, a bot can take only a seat that somebody left.'),
  'wait-for-host': t('You are done with this puzzle. Wait for the next.'),
  'dealt-by-host': t('This challenge is live: its host opens each puzzle.'),
  'no-puzzle-open': t('No puzzle is open. Wait for the host.'),
  'nothing-to-deal': t('No puzzle is waiting to be dealt.'),
  'already-open': t('The game keeps nothing hidden.'),
  'turn-not-givable': t('The turn can be given only in a round at the wheel.'),
  'no-banks': t('This round has no banks. Change the winnings instead.'),
  overdrawn: ({ name = '' }) => t('{name} does not have that much.', { name }),
  'challenge-upcoming': ({ opensAt = 0 }) =>
    t('The challenge opens on {when, date, medium} at {when, time, short}.', { when: new Date(opensAt) }),
  'challenge-over': ({ status }) => (status === 'upcoming' ? t('The challenge has not opened yet.') : CLOSED),
  'challenge-closed': CLOSED,
  'too-late': t('Too late: the challenge has closed, so that did not count.'),
  'you-were-removed': t('The host has removed you from the challenge, so that did not count.'),
  'not-next-puzzle': ({ next = '' }) => t('The next puzzle is number {next}.', { next }),
  'puzzle-not-opened': ({ number = '' }) => t('Puzzle {number} has not been opened.', { number }),
  'puzzle-still-open': ({ number = '' }) => t('Puzzle {number} is still open. End it first.', { number }),
  'challenge-not-closed': t('The challenge has not closed.'),
  'entrant-removed': t('That entrant has been removed.'),
  'entry-removed': t('The host has removed this entrant.'),
  'too-many-rulings': ({ most = '' }) =>
    t('A challenge takes at most {most} rulings. It can still be closed, and entrants can be removed.', { most }),
  'series-ended': t('The series has ended.'),
  'series-scheduled': t("This series' schedule sets its challenges."),
  'member-removed': t('The host has removed this member.'),
  'member-erased': t('This member has been erased.'),
  'rename-the-member': t('Rename the member in the series.'),
  'second-chance-open': t('A second chance at this challenge is open.'),
  'too-many-open': ({ most = '' }) => t('A series may have {most} challenges that have not closed.', { most }),
  'too-many-series-rulings': ({ most = '' }) =>
    t('A series takes at most {most} renames, links and additions.', { most }),
  'too-many-lists': ({ most = '' }) => t('An account holds at most {most} lists. Delete one first.', { most }),
  'over-by-closing': t('Too late: the challenge has closed.'),
  'over-by-removal': t('The host has removed you from the challenge.'),
  'challenge-full': ({ most = '' }) =>
    t('The challenge takes {most, plural, one {# entrant} other {# entrants}}, and has them.', { most }),
  'series-full': ({ most = '' }) =>
    t('The series takes {most, plural, one {# member} other {# members}}, and has them.', { most }),
  'challenge-shut': t('The challenge takes no more entrants without an invitation.'),
  'name-in-challenge': t('Somebody has entered under that name, or one that looks like it.'),
  'list-changed': t('The list has been changed somewhere else. Open it again.'),
  'list-gone': t('The list has been deleted somewhere else.'),
  'body-too-large': TOO_LARGE,
  'list-too-large': TOO_LARGE,
  'too-many-entries': ({ most = 0, seconds = 0 }) =>
    `${t('Your network has made all the entries that this challenge takes from one in a day ({most, number}). An invitation from its host still works.', { most })} ${wait(seconds)}`,
  'too-many-memberCodes': ({ seconds = 0 }) =>
    `${t('Too many wrong codes have come from your network.')} ${wait(seconds)}`,
  'too-many-accounts': ({ most = 0, seconds = 0 }) =>
    `${t('One network can make {most, plural, one {# account} other {# accounts}} a day. Whoever runs this server can make you one.', { most })} ${wait(seconds)}`,
};
