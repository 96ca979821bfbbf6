// A period of a series as a file, and its audit.
import { asciiJson } from '../../../domain/audit/export.ts';
import { cannotRead } from '../../../domain/audit/json-values.ts';
import { auditSeries, type SeriesAuditOptions } from '../../../domain/series/audit/audit.ts';
import type { SeriesVerdict } from '../../../domain/series/audit/verdict.ts';
import { inFull } from '../../words/challenge-verdict.ts';
import { messageOf } from '../../words/message-of.ts';
import { describeSeriesVerdict } from '../../words/series-verdict.ts';
import { signerWords } from '../../words/verdict.ts';
import { EXIT_CODES } from '../audit/exit-codes.ts';
import { isFile, linesOf, printLines } from '../audit/lines.ts';
import { trustIn } from '../audit/trust.ts';
import { CliError } from '../errors.ts';
import { type SeriesFlags, withSeries } from './open.ts';
import { totalLines } from './results.ts';

const ROWS_SHOWN = 10;

export function exportSeries(which: string, flags: SeriesFlags): Promise<void> {
  return withSeries(which, flags, 'anyone', (handle) => printLines(handle.export({ period: flags.period }))).catch(
    (error) => Promise.reject(new CliError(messageOf(error), EXIT_CODES.unreadable)),
  );
}

export async function verify(which: string, flags: SeriesFlags & { readonly key?: readonly string[] }): Promise<void> {
  const options = { trust: await trustIn(flags.key), period: flags.period };
  const verdict = isFile(which)
    ? await auditSeries(linesOf(which), options)
    : await auditOnBackend(which, flags, options);
  const { status, signed, standings } = verdict;
  const { lines, ...finding } = describeSeriesVerdict(verdict);
  const meaning = inFull(finding);
  process.exitCode = EXIT_CODES[status];
  if (flags.json) return console.log(asciiJson(verdict, 2));
  if (status === 'unreadable') return console.error(`fairwheel: ${meaning}`);
  if (status !== 'sound') return console.log(meaning);
  const more =
    standings.length > ROWS_SHOWN ? [`… and ${standings.length - ROWS_SHOWN} more (--json lists them all)`] : [];
  const signer = signed ? signerWords(signed) : 'Not signed, so anybody could have written this.';
  console.log(
    [meaning, signer, '', ...totalLines(standings.slice(0, ROWS_SHOWN), verdict), ...more, '', ...lines].join('\n'),
  );
}

/** What cannot be fetched is `unreadable`: it must never look unsound. */
function auditOnBackend(
  which: string,
  flags: SeriesFlags,
  { trust, period = 'all' }: SeriesAuditOptions,
): Promise<SeriesVerdict> {
  return withSeries(which, flags, 'anyone', async (handle, client) => {
    const lines = handle.export({
      period,
      onProgress: ({ challenges, of }) =>
        process.stderr.isTTY && process.stderr.write(`Checked ${challenges} of ${of}\r`),
    });
    return auditSeries(lines, { seriesId: handle.id, period, trust: trust ?? { keys: await client.keys() } });
  }).catch((error) => auditSeries([cannotRead(messageOf(error))]));
}
