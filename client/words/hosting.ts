// What the terminal and the page both tell a challenge's host.
import type { Challenge } from '../../domain/challenge/schema.ts';
import type { Listed } from '../sdk/invite-list.ts';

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

/** What the host should know of one line of a class list, or null if it was invited as it stands. */
export function listedWords(line: Listed, why: (error: Error) => string): string | null {
  const who = `"${line.listed.length > 70 ? `${line.listed.slice(0, 70)}…` : line.listed}"`;
  switch (line.outcome) {
    case 'invited':
      return line.invited.name === line.listed.normalize()
        ? null
        : `${who} is now called "${line.invited.name}", and keeps the same link.`;
    case 'removed':
      return `${who} was removed, and is passed over. To give them a new entry, add an initial to the name.`;
    case 'repeated':
      return line.first === line.listed
        ? `${who} is in the list twice, and has one link. If they are two people, add an initial to one.`
        : `${who} was not invited. That is the same entrant as "${line.first}". If they are two people, add an initial.`;
    case 'refused':
      return `${who} was not invited. ${why(line.error)}`;
  }
}
