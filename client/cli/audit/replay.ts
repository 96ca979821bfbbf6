// Shows the commits that pass the audit. What follows a bad commit cannot be trusted even to fold.

import type { Verdict } from '../../../domain/audit/audit.ts';
import { asciiJson } from '../../../domain/audit/export.ts';
import { viewOf } from '../../../domain/game/view.ts';
import type { Frame } from '../../../domain/model/commit.ts';
import { namedFrames } from '../../words/entrant-name.ts';
import { historyCsv } from '../../words/history-csv.ts';
import { describeVerdict } from '../../words/verdict.ts';
import type { BackendFlags } from '../backend.ts';
import { CliError } from '../errors.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { examineSource } from './source.ts';
import { stepThrough } from './stepper.ts';
import { transcript } from './transcript.ts';

export interface ReplayFlags extends BackendFlags {
  readonly to?: number;
  readonly step?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function replay(source: string | undefined, flags: ReplayFlags): Promise<void> {
  const { to, step, json, csv } = flags;
  if (step && (source === '-' || !process.stdin.isTTY || !process.stdout.isTTY)) {
    throw new CliError("--step needs a terminal, and a game's id or a file.", EXIT_CODES.unreadable);
  }
  const { verdict, frames } = await examineSource(source, flags);
  const { headline } = describeVerdict(verdict);
  if (frames.length === 0) throw new CliError(headline, EXIT_CODES[verdict.status]);
  if (verdict.fault === null && to !== undefined && to > frames.length) {
    throw new CliError(`--to ${to} is past the log's last commit, which is ${frames.length}.`, EXIT_CODES.unreadable);
  }
  const warning = verdict.fault && `${headline} The replay stops before that commit.`;
  if (warning) process.exitCode = EXIT_CODES[verdict.status];

  const shown = frames.slice(0, to);
  if (step) await stepThrough(namedFrames(frames), to ?? 1, warning);
  else if (json) console.log(asJson(verdict, shown));
  else if (csv) process.stdout.write(historyCsv(shown.map(({ commit }) => commit)));
  else console.log([...transcript(namedFrames(shown)), '', warning ?? headline].join('\n'));

  const wasSeen = !step && !json && !csv && process.stdout.isTTY;
  if (warning && !wasSeen) console.error(`fairwheel: ${warning}`);
}

function asJson(verdict: Verdict, frames: readonly Frame[]): string {
  const steps = frames.map(({ commit, state }) => `\n  ${asciiJson({ commit, game: viewOf(state) })}`);
  return `{"verdict": ${asciiJson(verdict)},\n"steps": [${steps.join(',')}\n]}`;
}
