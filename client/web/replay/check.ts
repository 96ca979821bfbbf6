// Fetches or reads a log, and checks it in this browser against the server's keys and the receipts kept here.

import { type Examination, examine, unreadable } from '../../../domain/audit/audit.ts';
import {
  EXPORT_TOO_LARGE,
  type Exported,
  MOST_EXPORT_BYTES,
  readExport,
  readValues,
} from '../../../domain/audit/export.ts';
import { AuditFault } from '../../../domain/audit/fault.ts';
import { cannotRead } from '../../../domain/audit/json-values.ts';
import { readReceiptJws } from '../../../domain/audit/jws.ts';
import { fieldsOf } from '../../../domain/audit/loose.ts';
import { receiptIn } from '../../../domain/audit/receipt-text.ts';
import type { ChallengeVerdict } from '../../../domain/challenge/audit/verdict.ts';
import type { Receipt } from '../../../domain/model/commit.ts';
import { t } from '../../../languages/t.ts';
import { auditChallengeFile, versionAt } from '../../sdk/challenge-file.ts';
import { entrantIn, namedFrames } from '../../words/entrant-name.ts';
import { href, redirect } from '../address.ts';
import { backend, codeOf, withoutAccount } from '../backend.ts';
import { nameOfEntry } from '../challenge/reading.ts';
import { keptEntryName } from '../kept/challenges.ts';
import { keptGame, keptGames } from '../kept/games.ts';
import { decode } from '../lists/workers.ts';

/** A log as it came, and what this browser makes of it. */
export interface Checked extends Examination {
  readonly log: Exported;
  /** A file's name, or null for the server. */
  readonly source: string | null;
  /** This server's keys. */
  readonly keys: readonly unknown[];
  /** Whether this browser's own receipts reach the log's last commit. */
  readonly isOwn: boolean;
  /** What to call the player of an entry. Null for any other game. */
  readonly entrant: string | null;
  /** What to do about a file that is the wrong one. */
  readonly advice?: string;
}

export interface CheckedChallenge {
  readonly challenge: ChallengeVerdict;
  readonly source: string;
  readonly isKnownHere: boolean;
}

function check(
  log: Exported,
  source: string | null,
  keys: readonly unknown[],
  pasted: readonly Receipt[] = [],
  gameId = String(fieldsOf(log.commits[0]).gameId),
  knownAs: string | null = null,
): Checked {
  const own = keptGame(gameId).receipts;
  const examined = examine(log.commits, { gameId, receipts: [...own, ...pasted], supplied: log, trust: { keys } });
  const { checked } = examined.verdict;
  const entry = examined.frames[0]?.state.entry;
  const name = knownAs ?? (entry ? keptEntryName(entry.challengeId, gameId) : null);
  return {
    ...examined,
    frames: namedFrames(examined.frames, name),
    entrant: entrantIn(examined.frames, name),
    log,
    source,
    keys,
    isOwn: own.some(({ version, hash }) => version === checked?.version && hash === checked.hash),
  };
}

/** The same log, held to a pasted receipt too; or what is wrong with that receipt. */
export function checkAgainst({ log, source, keys, verdict, entrant }: Checked, pasted: string): Checked | string {
  const receipt = receiptIn(pasted);
  if (receipt instanceof AuditFault)
    return t('That is not a whole receipt. Copy it again, from its first character to its last.');
  // A receipt with no signature does not name its game, but this browser may have kept it.
  const owner = keptGames().find(({ receipts }) => receipts.some(({ hash }) => hash === receipt.hash))?.id;
  const signed = receipt.signature === undefined ? undefined : readReceiptJws(receipt.signature);
  const id = owner ?? (signed instanceof AuditFault ? undefined : signed?.claim.gameId);
  if (id !== undefined && id !== (verdict.gameId ?? fieldsOf(log.commits[0]).gameId))
    return t("That receipt is another game's: {id}.", { id });
  return check(log, source, keys, [receipt], verdict.gameId ?? undefined, entrant);
}

/** A challenge's id or code leads to the check of that challenge, and then this is null. */
export async function checkGame(idOrCode: string): Promise<Checked | null> {
  const client = backend();
  const handle = await client.open(idOrCode).catch(async (error) => {
    if (codeOf(error) !== 'not-found') throw error;
    const { id } = await withoutAccount()
      .challenge(idOrCode)
      .catch((second) => Promise.reject(codeOf(second) === 'not-found' ? error : second));
    redirect(href('challenge', id, 'check'));
    return null;
  });
  if (handle === null) return null;
  const { id, challengeId } = handle.game;
  // The check does not depend on the name, so it goes on without one.
  const [log, name] = await Promise.all([
    client.export(id),
    challengeId && nameOfEntry(challengeId, id).catch(() => null),
  ]);
  return check(log, null, log.keys, [], id, name);
}

function* valuesIn(text: string): Generator<unknown> {
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const values = readValues(line);
    if (values instanceof AuditFault)
      yield cannotRead(`Line ${at + 1} is not whole JSON, or has a key twice. An export has one entry a line.`);
    else yield* values;
  }
}

async function checkChallenge(text: string, source: string, keys: readonly unknown[]): Promise<CheckedChallenge> {
  let version: number | undefined;
  const challenge = await auditChallengeFile(valuesIn(text), { trust: { keys } }, async (id) => {
    version = await versionAt(withoutAccount(), id);
    return version;
  });
  return { challenge, source, isKnownHere: version !== undefined };
}

/** How a challenge's export begins. No game's log has that key. */
const CHALLENGE_HEAD = /^[^\n]{0,8}\s*"facts"\s*:/;

/** Its headings may be in any language, so it is known by its first row. */
const HISTORY_CSV = /^[^\n]*\n"?1"?[,;][^\n]*GameCreated/;

export async function checkFile(file: File): Promise<Checked | CheckedChallenge> {
  const failed = (detail: string): Checked => ({
    ...unreadable(detail),
    log: { commits: [] },
    source: file.name,
    keys: [],
    isOwn: false,
    entrant: null,
  });
  if (file.size > MOST_EXPORT_BYTES)
    return {
      ...failed(EXPORT_TOO_LARGE),
      advice: t(
        'It is larger than {size, number} MB, which no game\'s log is. Check a challenge of this size with "fairwheel challenge verify".',
        { size: MOST_EXPORT_BYTES / 2 ** 20 },
      ),
    };
  const [{ text }, keys] = await Promise.all([decode(new Uint8Array(await file.arrayBuffer())), backend().keys()]);
  if (HISTORY_CSV.test(text))
    return {
      ...failed('It is a CSV.'),
      advice: t(
        'This is the CSV, which is for spreadsheets. The check needs the file from "Download the signed file", whose name ends in .json.',
      ),
    };
  if (CHALLENGE_HEAD.test(text)) return checkChallenge(text, file.name, keys);
  const log = readExport(text);
  return log instanceof AuditFault ? failed(log.detail) : check(log, file.name, keys);
}

/** An id or a code, as it may be pasted: inside a link, or with spaces. */
export function gameIn(pasted: string): string {
  return /[\da-f]{32}/i.exec(pasted)?.[0].toLowerCase() ?? pasted.replace(/.*\//, '').replace(/\s/g, '');
}
