// Checks a log that nobody vouches for, by playing it again through the rules that made it.

import { LIMITS } from '../limits.ts';
import type { Frame } from '../model/commit.ts';
import { checkChain, type LogRules, receiptFault } from './chain.ts';
import { Mismatch } from './fault.ts';
import { type ClaimedCommit, claimedCommit, looksLikeCommit, newerFault } from './form.ts';
import { Keyring } from './jws.ts';
import { fieldsOf } from './loose.ts';
import { type Openings, openingsIn } from './openings.ts';
import { replayFirst, replayNext } from './replay.ts';
import { strayReceipt, vouchingFor } from './signatures.ts';
import { verdictOn } from './summary.ts';
import type { AuditOptions, Fault, Verdict } from './verdict.ts';

export type * from './verdict.ts';

/** A verdict, with the commits that passed and the state after each. */
export interface Examination {
  readonly verdict: Verdict;
  readonly frames: readonly Frame[];
  /** What the rules make of the first commit that failed, where they got that far. */
  readonly expected?: Frame | undefined;
}

/** Takes any data. It never throws, and its work is bounded by the size of the longest game. */
export function audit(commits: readonly unknown[], options?: AuditOptions): Verdict {
  return examine(commits, options).verdict;
}

export function examine(commits: readonly unknown[], options: AuditOptions = {}): Examination {
  const { receipts = [], gameId, supplied, trust } = options;

  try {
    // Only one commit can follow the last that is allowed, so the one after that fails and the rest need no look.
    const log = Array.isArray(commits) ? commits.slice(0, LIMITS.commits + 2) : [];
    if (!log.some(looksLikeCommit)) return unreadable("It holds no commit of a game's log.");
    const stray = strayReceipt(receipts, gameId ?? fieldsOf(log[0]).gameId);
    if (stray) return unchecked(stray);
    const keyring = new Keyring(trust, supplied?.keys);
    const { passed: frames, fault: failed } = checkChain(log, gameRules(openingsIn(log)), gameId);
    const inLog = failed && { code: failed.code, version: frames.length + 1, detail: failed.detail };
    const vouching = vouchingFor(log, supplied?.receipt, receipts, keyring);
    // A signature covers hashes, which say nothing of a log that fails its own checks.
    const fault = inLog === null ? vouching.fault : earlier(inLog, receiptFault(log, receipts));
    const passed = frames.slice(0, (fault?.version ?? Infinity) - 1);
    const signed = inLog === null ? vouching.signed : null;
    return {
      verdict: verdictOn(passed, { fault, signed }, receipts, keyring.isRequired),
      frames: passed,
      expected: fault === inLog && failed instanceof Mismatch ? failed.expected : undefined,
    };
  } catch {
    return unreadable('It is not JSON data.');
  }
}

export function unreadable(detail: string): Examination {
  return unchecked({ code: 'unreadable', version: null, detail });
}

function unchecked(fault: Fault): Examination {
  return { verdict: verdictOn([], { fault, signed: null }, [], false), frames: [] };
}

function gameRules(openings: Openings): LogRules<ClaimedCommit, Frame> {
  return {
    owner: 'game',
    link: 'commit',
    read: (raw, last) => newerFault(raw, last === undefined) ?? claimedCommit(raw),
    replay: (claimed, last) => (last ? replayNext(claimed, last.state, openings) : replayFirst(claimed, openings)),
  };
}

/** A log that contradicts a receipt is unsound even if it claims to be newer. */
function earlier(inLog: Fault, atReceipt: Fault | null): Fault {
  if (atReceipt === null) return inLog;
  if (inLog.code === 'newer') return atReceipt;
  return (atReceipt.version ?? 0) < (inLog.version ?? 0) ? atReceipt : inLog;
}
