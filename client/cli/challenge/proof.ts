// A closed challenge as a file, and its audit.

import { asciiJson, type Exported, readExport } from '../../../domain/audit/export.ts';
import { AuditFault } from '../../../domain/audit/fault.ts';
import { cannotRead } from '../../../domain/audit/json-values.ts';
import { auditChallenge, type ChallengeAuditOptions } from '../../../domain/challenge/audit/audit.ts';
import type { ChallengeVerdict } from '../../../domain/challenge/audit/verdict.ts';
import { auditChallengeFile, versionAt } from '../../sdk/challenge-file.ts';
import { Fairwheel } from '../../sdk/client.ts';
import { hasCode } from '../../sdk/errors.ts';
import { challengeFinding, hostsDeeds, inFull, namesWords } from '../../words/challenge-verdict.ts';
import { messageOf } from '../../words/message-of.ts';
import { plainText } from '../../words/plain-text.ts';
import { signerWords } from '../../words/verdict.ts';
import { EXIT_CODES } from '../audit/exit-codes.ts';
import { causeOf, readText } from '../audit/files.ts';
import { isFile, linesOf, printLines } from '../audit/lines.ts';
import { backendNamedBy, trustIn } from '../audit/trust.ts';
import { CliError } from '../errors.ts';
import { type ChallengeFlags, withChallenge } from './open.ts';
import { standingLines } from './results.ts';

const ROWS_SHOWN = 10;

export function exportChallenge(which: string, flags: ChallengeFlags): Promise<void> {
  return withChallenge(which, flags, 'anyone', (handle) => printLines(handle.export())).catch((error) =>
    Promise.reject(new CliError(messageOf(error), EXIT_CODES.unreadable)),
  );
}

interface VerifyFlags extends ChallengeFlags {
  readonly key?: readonly string[];
  readonly entry?: string;
  readonly json?: boolean;
}

export async function verify(which: string, flags: VerifyFlags): Promise<void> {
  const options = { trust: await trustIn(flags.key), entry: await ownEntry(flags.entry) };
  const verdict = isFile(which) ? await auditFile(which, flags, options) : await auditOnBackend(which, flags, options);
  process.exitCode = EXIT_CODES[verdict.status];
  if (flags.json) console.log(asciiJson(verdict, 2));
  else if (verdict.status === 'unreadable') console.error(`fairwheel: ${inFull(challengeFinding(verdict))}`);
  else console.log(verdictLines(verdict).join('\n'));
}

/** Asks every backend that was named. While one gives no answer the file may be superseded, so it is not called sound. */
async function auditFile(
  path: string,
  { url, key = [] }: VerifyFlags,
  options: ChallengeAuditOptions,
): Promise<ChallengeVerdict> {
  const urls = new Set([url, ...key.map(backendNamedBy)].flatMap((each) => each ?? []));
  let isUnanswered = false;
  const verdict = await auditChallengeFile(linesOf(path), options, async (challengeId) => {
    let newest: number | undefined;
    for (const each of urls) {
      const found = await versionAt(new Fairwheel({ url: each }), challengeId).catch(messageOf);
      isUnanswered ||= typeof found === 'string';
      if (typeof found === 'number') newest = Math.max(found, newest ?? 0);
      else
        console.error(
          plainText(
            `fairwheel: ${each} cannot say whether there is a later seal. ${found ?? 'It does not have this challenge.'}`,
          ),
        );
    }
    return newest;
  });
  if (verdict.status !== 'sound' || !isUnanswered) return verdict;
  const detail =
    'The file holds, but a backend did not say whether there is a later seal. Try again, or name no backend to check the file alone.';
  const fault = { code: 'unreadable', entrantId: null, detail } as const;
  return { ...verdict, status: 'unreadable', fault, standings: [], namesConfirmed: 0 };
}

async function ownEntry(path: string | undefined): Promise<Exported | undefined> {
  if (path === undefined) return undefined;
  const exported = await readText(path).then(readExport, (error) => cannotRead(causeOf(error, path)));
  if (exported instanceof AuditFault) throw new CliError(`--entry: ${exported.detail}`, EXIT_CODES.unreadable);
  return exported;
}

/** What cannot be fetched is `unreadable`: it must never look unsound. */
async function auditOnBackend(
  which: string,
  flags: ChallengeFlags,
  options: ChallengeAuditOptions,
): Promise<ChallengeVerdict> {
  try {
    return await withChallenge(which, flags, 'anyone', async (handle, client) => {
      const onProgress = (done: number): unknown => process.stderr.isTTY && process.stderr.write(`Checked ${done}\r`);
      return auditChallenge(handle.export({ onProgress }), {
        ...options,
        challengeId: handle.id,
        trust: options.trust ?? { keys: await client.keys() },
      });
    });
  } catch (error) {
    const verdict = await auditChallenge([cannotRead(messageOf(error))]);
    return hasCode(error, 'not-allowed-now') ? { ...verdict, status: 'unfinished', fault: null } : verdict;
  }
}

function verdictLines(verdict: ChallengeVerdict): string[] {
  const { status, signed, standings } = verdict;
  if (status !== 'sound') return [inFull(challengeFinding(verdict))];
  const section = (title: string, lines: readonly string[]): string[] => [
    '',
    title,
    ...lines.map((line) => `  ${line}`),
  ];
  const more =
    standings.length > ROWS_SHOWN ? [`… and ${standings.length - ROWS_SHOWN} more (--json lists them all)`] : [];
  return [
    inFull(challengeFinding(verdict)),
    ...section('Seal', [
      signed ? signerWords(signed) : 'Not signed, so anybody could have written this.',
      namesWords(verdict),
    ]),
    ...section('Standings', [...standingLines(standings.slice(0, ROWS_SHOWN), verdict), ...more]),
    ...section('The host', hostsDeeds(verdict)),
  ];
}
