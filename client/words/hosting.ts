// What the terminal and the page both tell a challenge's host.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import type { Person } from '../../domain/challenge/person.ts';
import type { Challenge } from '../../domain/challenge/schema.ts';
import type { Listed } from '../sdk/invite-list.ts';
import { matchList } from '../sdk/match-list.ts';
import { counted } from './wording.ts';

export const ENTERING_TWICE = 'One person can enter twice, under two names.';

export function whatFairMeans({ invited, reveal }: Pick<Challenge, 'invited' | 'reveal'>): string {
  return [
    reveal === 'at-once'
      ? 'An entrant sees each answer as soon as they have played it, and could tell a friend.'
      : 'Until it closes, an entrant sees only the answers that they solve, though they could tell those to a friend.',
    invited ? "The host knows the answers, and holds each entrant's link." : 'The host knows the answers.',
    invited
      ? 'For a prize, give each entrant a sample of many puzzles.'
      : 'For a prize, invite each entrant, and give each a sample of many puzzles.',
  ].join(' ');
}

export function takesStrangers({ invited, maxEntrants }: Challenge): boolean {
  return !invited && maxEntrants > 0;
}

export const STRANGERS_CAN_ENTER =
  'Anybody with the code can still enter without an invitation, and so can a pupil under a second name.';

const MOST_NAMED = 5;

function quoted({ name, ref }: Person): string {
  const cut = (text: string): string => (text.length > 70 ? `${text.slice(0, 70)}…` : text);
  return `"${cut(name)}"${ref === undefined ? '' : ` (${cut(ref)})`}`;
}

function someOf(people: readonly Person[]): string {
  const more = people.length > MOST_NAMED ? ` and ${people.length - MOST_NAMED} more` : '';
  return people.slice(0, MOST_NAMED).map(quoted).join(', ') + more;
}

/** What the host should know of one person on a class list, or null if they were invited as they stand. */
export function listedWords(line: Listed, why: (error: Error) => string): string | null {
  const { listed } = line;
  const who = quoted(listed);
  switch (line.outcome) {
    case 'invited':
      if (line.invited.name === listed.name.normalize()) return null;
      return listed.ref === undefined || line.isRefDropped
        ? `${who} is now called "${line.invited.name}", and keeps the same link.`
        : `${who} has the ref of the entrant "${line.invited.name}", and so that link. If they are two people, change the ref.`;
    case 'removed':
      return `${who} was removed, and is passed over. To give them a new entry, ${listed.ref === undefined ? 'add an initial to the name' : 'change their ref'}.`;
    case 'repeated':
      if (line.first.name === listed.name && line.first.ref === listed.ref)
        return `${who} is in the list twice, and has one link. If they are two people, add an initial to one.`;
      return `${who} was not invited. That is the same entrant as ${quoted(line.first)}. If they are two people, ${listed.ref !== undefined && listed.ref === line.first.ref ? 'give each a ref of their own' : 'add an initial'}.`;
    case 'unclear':
      return `${who} was not invited, and may be the entrant ${quoted(line.like)}. If so, list them as that entrant. If they are two people, list both, and add an initial to one who has no ref.`;
    case 'refused':
      return `${who} was not invited. ${why(line.error)}`;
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
      ? ['This challenge is of rules version 2, so it knows people by name, and its report has no refs.']
      : [];
  const { matchOf, unlisted, unentered } = matchList(people, entrants);
  const byName = people.filter((person) => person.ref !== undefined && matchOf(person).kind === 'known').length;
  const isListedOtherwise = people.some((person) => matchOf(person).kind !== 'as-listed');
  return [
    ...(byName > 0
      ? [
          `${counted(byName, 'name has', 'names have')} an entry already, with no ref. Nobody gets a second one, and the report will have no ref for them.`,
        ]
      : []),
    ...(unlisted.length > 0
      ? [
          `Already entered, and not in this list: ${someOf(unlisted)}. Anybody who is in it under another name gets a second entry, and you should remove one.`,
        ]
      : []),
    ...(isListedOtherwise && unentered.length > 0
      ? [
          `Not entered now: ${someOf(unentered)}. This list's refs are not those of the last, so anybody of these whom you removed may get a new entry, and you should remove it.`,
        ]
      : []),
  ];
}
