// What the terminal and the page both say of challenges.

import type { ChallengeVerdict } from '../../domain/challenge/audit/verdict.ts';
import { roundsOf } from '../../domain/challenge/rounds.ts';
import type { Challenge, EntrantReport, PuzzleReport } from '../../domain/challenge/schema.ts';
import type { Invited } from '../sdk/invite-list.ts';
import { type Cell, csvOf } from './csv.ts';
import { plainText } from './plain-text.ts';
import { counted } from './wording.ts';

/** In the reader's own time zone, which it names. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export const LIVE = 'It is live: its host opens each puzzle for everybody at once.';

export function statusWords({ status, opensAt, closesAt }: Challenge): string {
  if (status === 'upcoming') return `It opens on ${localTime(opensAt)}.`;
  if (status === 'open') return `Open until ${localTime(closesAt)}.`;
  return `It closed on ${localTime(closesAt)}.${status === 'closing' ? ' The standings are being sealed.' : ''}`;
}

/** "41.5 s", "3 min 20 s" or "2 h 5 min". */
export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${Math.floor(seconds % 60)} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function byName<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((one, other) => one.name.localeCompare(other.name));
}

/** Those that were played, the least often solved first, and then the most missed. */
export function hardestFirst(puzzles: readonly PuzzleReport[]): PuzzleReport[] {
  return puzzles
    .filter(({ played }) => played > 0)
    .sort(
      (one, other) =>
        one.solved / one.played - other.solved / other.played || other.misses / other.played - one.misses / one.played,
    );
}

/**
 * A row an entrant, with three columns for each puzzle. They are empty where it was not played. Programs may read the
 * columns by their places, so any new one goes at the end.
 */
export function reportCsv(
  { entrants, puzzles }: { readonly entrants: readonly EntrantReport[]; readonly puzzles: readonly PuzzleReport[] },
  challenge: Pick<Challenge, 'rules' | 'status' | 'live'>,
): string {
  const hasRefs = entrants.some(({ ref }) => ref !== undefined);
  const header = [
    'name',
    'entrantId',
    'status',
    'solved',
    'winnings',
    'seconds',
    ...puzzles.flatMap(({ answer }) => ['solved', 'misses', 'seconds'].map((what) => `${answer} ${what}`)),
    'percent',
    'misses',
    ...(hasRefs ? ['ref'] : []),
  ];
  const rows = byName(entrants).map(
    ({ name, ref, entrantId, status, solved, winnings, misses, seconds, puzzles: played }): Cell[] => [
      ...[name, entrantId, status, solved, winnings, seconds],
      ...puzzles.flatMap(({ puzzle }) => {
        const attempt = played.find((each) => each.puzzle === puzzle);
        return [attempt && Number(attempt.solved), attempt?.misses, attempt?.seconds];
      }),
      Math.round((100 * solved) / roundsOf(challenge)),
      misses,
      ...(hasRefs ? [ref] : []),
    ],
  );
  return csvOf([header, ...rows]);
}

/** As in the report, `ref` comes last, and only if somebody has one. */
export function invitationsCsv(invited: readonly Invited[]): string {
  const hasRefs = invited.some(({ ref }) => ref !== undefined);
  return csvOf([
    ['name', 'link', 'entrantId', ...(hasRefs ? ['ref'] : [])],
    ...invited.map(({ name, link, entrantId, ref }) => [name, link, entrantId, ...(hasRefs ? [ref] : [])]),
  ]);
}

export function challengeFinding({ status, fault, entries, title }: ChallengeVerdict): string {
  const detail = fault ? `${fault.entrantId ? `The entry of ${fault.entrantId}: ` : ''}${fault.detail}` : '';
  const all = `${counted(entries, 'entry', 'entries')} of "${title}"`;
  const findings: Readonly<Record<ChallengeVerdict['status'], string>> = {
    sound: `Sound. ${all} had the same terms, seed and puzzles, followed the rules, and rank as the standings say.`,
    unsigned: `Unsigned. The ${all} hold, but no seal covers them, so anybody could have written them.`,
    unfinished: 'Unfinished. The challenge has not closed, so there is no seal to check.',
    superseded:
      'Superseded. It holds, but the host has removed or renamed somebody since, and there is a later seal. Export it again.',
    unsound: `Unsound. ${detail}`,
    newer: `This challenge is of a newer version. ${detail} Update Fairwheel to check it.`,
    unreadable: `This challenge cannot be checked. ${detail}`,
  };
  return plainText(findings[status]);
}

/** How far the seal vouches for who is who. */
export function namesWords({ namesConfirmed, standings: { length } }: ChallengeVerdict): string {
  const confirmed = `The seal confirms ${namesConfirmed.toLocaleString('en-US')} of ${counted(length, 'name')}.`;
  return namesConfirmed === length
    ? confirmed
    : `${confirmed} It cannot confirm one that is hidden or erased, or any in a challenge of rules version 2.`;
}

export function challengeDeed(ruling: ChallengeVerdict['rulings'][number], who: (entrantId: string) => string): string {
  switch (ruling.type) {
    case 'ClosingMoved':
      return `moved the closing time to ${localTime(ruling.closesAt)}`;
    case 'EntrantRemoved':
      return `removed ${who(ruling.entrantId)}: "${ruling.reason}"`;
    case 'EntrantsRemoved':
      return `removed ${counted(ruling.entrantIds.length, 'entrant')}: "${ruling.reason}"`;
    case 'EntrantRenamed':
      return `renamed ${who(ruling.entrantId)}`;
    case 'LimitChanged':
      return ruling.maxEntrants === 0
        ? 'let nobody else enter without an invitation'
        : `let up to ${ruling.maxEntrants} enter without an invitation`;
    case 'LinkGiven':
      return `took the link of ${who(ruling.entrantId)}, and so could play as them`;
    case 'ClosingBegan':
      return 'closed it early';
  }
}

/** What the host did, a line each. */
export function hostsDeeds({ invited, hostHeldTokens, rulings, standings }: ChallengeVerdict): string[] {
  const who = (entrantId: string): string =>
    standings.find((row) => row.entrantId === entrantId)?.name ?? `the entrant ${entrantId}`;
  const deeds = rulings.map((ruling) => `${localTime(ruling.at)}: ${challengeDeed(ruling, who)}.`);
  const tokens = invited
    ? 'Made every entry, and so held its link.'
    : hostHeldTokens
      ? 'Held the link of at least one entry, and so could play it.'
      : "Was given no entry's link.";
  return [tokens, ...(deeds.length > 0 ? deeds : ['Made no ruling.'])].map(plainText);
}
