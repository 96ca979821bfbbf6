// What the terminal and the page both tell a challenge's host.

import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import type { Person } from '../../domain/challenge/person.ts';
import type { Challenge } from '../../domain/challenge/schema.ts';
import { t } from '../../languages/t.ts';
import type { Listed } from '../sdk/invite-list.ts';
import { matchList } from '../sdk/match-list.ts';
import { firstOf } from './first-of.ts';

export const ENTERING_TWICE = t('One person can enter twice, under two names.');

export function whatFairMeans({ invited, reveal }: Pick<Challenge, 'invited' | 'reveal'>): string {
  return [
    reveal === 'at-once'
      ? t('An entrant sees each answer as soon as they have played it, and could tell a friend.')
      : t(
          'Until it closes, an entrant sees only the answers that they solve, though they could tell those to a friend.',
        ),
    invited ? t("The host knows the answers, and holds each entrant's link.") : t('The host knows the answers.'),
    invited
      ? t('For a prize, give each entrant a sample of many puzzles.')
      : t('For a prize, invite each entrant, and give each a sample of many puzzles.'),
  ].join(' ');
}

export function takesStrangers({ invited, maxEntrants }: Challenge): boolean {
  return !invited && maxEntrants > 0;
}

export const STRANGERS_CAN_ENTER = t(
  'Anybody with the code can still enter without an invitation, and so can a pupil under a second name.',
);

const MOST_NAMED = 5;

function quoted({ name, ref }: Person): string {
  const cut = (text: string): string => (text.length > 70 ? `${text.slice(0, 70)}…` : text);
  return ref === undefined
    ? t('"{name}" [[a name in quotes]]', { name: cut(name) })
    : t('"{name}" ({ref})', { name: cut(name), ref: cut(ref) });
}

function someOf(people: readonly Person[]): string {
  return firstOf(people.map(quoted), MOST_NAMED);
}

/** What the host should know of one person on a class list, or null if they were invited as they stand. */
export function listedWords(line: Listed, why: (error: Error) => string): string | null {
  const { listed } = line;
  const who = quoted(listed);
  switch (line.outcome) {
    case 'invited':
      if (line.invited.name === listed.name.normalize()) return null;
      return listed.ref === undefined || line.isRefDropped
        ? t('{who} is now called "{name}", and keeps the same link.', { who, name: line.invited.name })
        : t('{who} has the ref of the entrant "{name}", and so that link. If they are two people, change the ref.', {
            who,
            name: line.invited.name,
          });
    case 'removed':
      return listed.ref === undefined
        ? t('{who} was removed, and is passed over. To give them a new entry, add an initial to the name.', { who })
        : t('{who} was removed, and is passed over. To give them a new entry, change their ref.', { who });
    case 'repeated': {
      if (line.first.name === listed.name && line.first.ref === listed.ref)
        return t('{who} is in the list twice, and has one link. If they are two people, add an initial to one.', {
          who,
        });
      const other = quoted(line.first);
      return listed.ref !== undefined && listed.ref === line.first.ref
        ? t(
            '{who} was not invited. That is the same entrant as {other}. If they are two people, give each a ref of their own.',
            { who, other },
          )
        : t('{who} was not invited. That is the same entrant as {other}. If they are two people, add an initial.', {
            who,
            other,
          });
    }
    case 'unclear':
      return t(
        '{who} was not invited, and may be the entrant {other}. If so, list them as that entrant. If they are two people, list both, and add an initial to one who has no ref.',
        { who, other: quoted(line.like) },
      );
    case 'refused':
      return `${t('{who} was not invited.', { who })} ${why(line.error)}`;
  }
}

/** What the host should know of a whole list, given who has entered already. */
export function warningsBeforeInviting(
  challenge: Challenge,
  people: readonly Person[],
  entrants: readonly Person[],
): string[] {
  if (!challengeEditionOf(challenge).knowsInvitations)
    return people.some(({ ref }) => ref !== undefined)
      ? [t('This challenge is of rules version 2, so it knows people by name, and its report has no refs.')]
      : [];
  const { matchOf, unlisted, unentered } = matchList(people, entrants);
  const byName = people.filter((person) => person.ref !== undefined && matchOf(person).kind === 'known').length;
  const isListedOtherwise = people.some((person) => matchOf(person).kind !== 'as-listed');
  return [
    ...(byName > 0
      ? [
          t(
            '{count, plural, one {# name has} other {# names have}} an entry already, with no ref. Nobody gets a second one, and the report will have no ref for them.',
            { count: byName },
          ),
        ]
      : []),
    ...(unlisted.length > 0
      ? [
          t(
            'Already entered, and not in this list: {names}. Anybody who is in it under another name gets a second entry, and you should remove one.',
            { names: someOf(unlisted) },
          ),
        ]
      : []),
    ...(isListedOtherwise && unentered.length > 0
      ? [
          t(
            "Not entered now: {names}. This list's refs are not those of the last, so anybody of these whom you removed may get a new entry, and you should remove it.",
            { names: someOf(unentered) },
          ),
        ]
      : []),
  ];
}
