// What the terminal and the page both say of challenges.

import { roundsOf } from '../../domain/challenge/rounds.ts';
import type { Challenge, EntrantReport, PuzzleReport } from '../../domain/challenge/schema.ts';
import { alphabetically } from '../../languages/formats.ts';
import { LOCALE } from '../../languages/locale.ts';
import { t } from '../../languages/t.ts';
import type { Invited } from '../sdk/invite-list.ts';
import { type Cell, csvOf } from './csv.ts';
import { shownName } from './entries.ts';

/** In the reader's own time zone, which it names. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString(LOCALE, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export const LIVE = t('It is live: its host opens each puzzle for everybody at once.');

export function statusWords({ status, opensAt, closesAt }: Challenge): string {
  if (status === 'upcoming')
    return t('It opens on {when}. [[a challenge; a date with its time]]', { when: localTime(opensAt) });
  if (status === 'open')
    return t('Open until {when}. [[a challenge; a date with its time]]', { when: localTime(closesAt) });
  const closed = t('It closed on {when}. [[a challenge; a date with its time]]', { when: localTime(closesAt) });
  return status === 'closing' ? `${closed} ${t('The standings are being sealed.')}` : closed;
}

/** "41.5 s", "3 min 20 s" or "2 h 5 min". */
export function duration(seconds: number): string {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  if (seconds < 60)
    return t('{seconds} s [[a duration; keep it short]]', { seconds: seconds.toLocaleString(LOCALE, tenths) });
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? t('{minutes} min {seconds} s [[a duration; keep it short]]', { minutes, seconds: Math.floor(seconds % 60) })
    : t('{hours} h {minutes} min [[a duration; keep it short]]', {
        hours: Math.floor(minutes / 60),
        minutes: minutes % 60,
      });
}

export function byName<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((one, other) => alphabetically(one.name, other.name));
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

/** The class list's reader knows `name` and `ref` in every language, so that a download can be given back to it. */
export const CSV_HEADINGS = {
  name: t(
    'name [[CSV heading that the class list reader must know. Use exactly: de Name, es nombre, fr nom, pl imię i nazwisko, pt nome]]',
  ),
  ref: t(
    'ref [[CSV heading for what a school knows a pupil by, which the class list reader must know. Keep it as ref]]',
  ),
  entrantId: t(
    'entrantId [[CSV heading for the id that the server gave an entrant. Keep it as entrantId: the class list reader would take a translation for a school id]]',
  ),
} as const;

const CSV_STATUS: Readonly<Record<EntrantReport['status'], string>> = {
  waiting: t('waiting [[CSV cell: the entrant has not started]]'),
  playing: t('playing [[CSV cell: the entrant has started]]'),
  finished: t('finished [[CSV cell: the entrant has finished]]'),
};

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
    CSV_HEADINGS.name,
    CSV_HEADINGS.entrantId,
    t('status [[CSV heading]]'),
    t('solved [[CSV heading: how many puzzles]]'),
    t('winnings [[CSV heading]]'),
    t('seconds [[CSV heading]]'),
    ...puzzles.flatMap(({ answer }) => [
      t('{answer} solved [[CSV heading: 1 if this puzzle was solved, or 0]]', { answer }),
      t('{answer} misses [[CSV heading: the misses in this puzzle]]', { answer }),
      t('{answer} seconds [[CSV heading: the time for this puzzle]]', { answer }),
    ]),
    t('percent [[CSV heading]]'),
    t('misses [[CSV heading]]'),
    ...(hasRefs ? [CSV_HEADINGS.ref] : []),
  ];
  const rows = byName(entrants).map(
    ({ name, ref, entrantId, status, solved, winnings, misses, seconds, puzzles: played }): Cell[] => [
      ...[shownName(name), entrantId, CSV_STATUS[status], solved, winnings, seconds],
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
    [
      CSV_HEADINGS.name,
      t('link [[CSV heading: a web address]]'),
      CSV_HEADINGS.entrantId,
      ...(hasRefs ? [CSV_HEADINGS.ref] : []),
    ],
    ...invited.map(({ name, link, entrantId, ref }) => [name, link, entrantId, ...(hasRefs ? [ref] : [])]),
  ]);
}
