import { asciiJson } from '../../../domain/audit/export.ts';
import type { SeriesStanding } from '../../../domain/series/schema.ts';
import { byName } from '../../words/challenges.ts';
import { gradebookCsv, percentOf } from '../../words/gradebook-csv.ts';
import type { Priced } from '../../words/money.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { standingLines } from '../challenge/results.ts';
import { tableLines } from '../table.ts';
import { type SeriesFlags, withSeries } from './open.ts';

const PAGE = 200;
/** As many challenges as fit across a terminal. */
const COLUMNS_SHOWN = 12;

export function totalLines(rows: readonly SeriesStanding[], rules: Priced): string[] {
  return standingLines(
    rows.map((row) => ({ ...row, entrantId: row.memberId })),
    rules,
  );
}

export function standings(which: string, flags: SeriesFlags & { readonly limit?: number }): Promise<void> {
  const { limit = Infinity, period, json } = flags;
  return withSeries(which, flags, 'anyone', async (handle) => {
    let page = await handle.standings({ period, limit: Math.min(PAGE, limit) });
    const rows = [...page.standings];
    while (page.next !== null && rows.length < limit) {
      page = await handle.standings({ period, limit: Math.min(PAGE, limit - rows.length), after: page.next });
      rows.push(...page.standings);
    }
    const { you, asOf } = page;
    if (json) return console.log(asciiJson({ standings: rows, you }));
    const { title, members, leaderboard } = handle.series;
    const none =
      leaderboard || handle.role === 'host'
        ? 'No closed challenge has been played in this period.'
        : 'Only its host sees the standings.';
    console.log(
      [
        plainText(`${title}: ${counted(members, 'member')}.`),
        '',
        ...(rows.length > 0 ? totalLines(rows, handle.series.defaults.rules ?? {}) : [none]),
        ...(rows.some(({ name }) => name === null) ? ['Only its members and its host see names.'] : []),
        ...(asOf === null ? ['A change is still being added up.'] : []),
        ...(you ? ['', `You rank ${you.rank}.`] : []),
      ].join('\n'),
    );
  });
}

export function report(which: string, flags: SeriesFlags & { readonly csv?: boolean }): Promise<void> {
  return withSeries(which, flags, 'host', async (host) => {
    const found = await host.report({ period: flags.period });
    if (flags.json) return console.log(asciiJson(found));
    if (flags.csv) return void process.stdout.write(gradebookCsv(found));
    if (found.challenges.length === 0) return console.log('No challenge of this period has closed.');
    const shown = found.challenges.slice(-COLUMNS_SHOWN);
    const rows = byName(found.members).map(({ name, ref, results }) => [
      ref ? `${name} (${ref})` : name,
      ...shown.map(
        ({ number }) =>
          results.flatMap((result) => (result.number === number ? `${percentOf(result)}%` : []))[0] ?? '-',
      ),
    ]);
    console.log(
      [
        ...tableLines([['NAME', ...shown.map(({ number }) => number)], ...rows]),
        '',
        ...tableLines(shown.map(({ number, title }) => [number, title])),
        ...(shown.length < found.challenges.length ? [`These are the last ${COLUMNS_SHOWN}. --csv has them all.`] : []),
      ].join('\n'),
    );
  });
}
