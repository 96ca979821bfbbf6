// What a challenge's host does at the terminal.

import { setTimeout as sleep } from 'node:timers/promises';
import { CHALLENGE_DEFAULTS } from '../../../domain/challenge/modes.ts';
import type { Challenge } from '../../../domain/challenge/schema.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { SkippedRow } from '../../../puzzles/reader/reading.ts';
import type { NewChallenge } from '../../sdk/challenge.ts';
import { statusWords } from '../../words/challenges.ts';
import { rankingWords } from '../../words/entries.ts';
import { ENTERING_TWICE, takesStrangers, whatFairMeans } from '../../words/hosting.ts';
import { messageOf } from '../../words/message-of.ts';
import { challengePuzzles } from '../../words/pick-puzzles.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { creatorAt } from '../create-key.ts';
import { CliError } from '../errors.ts';
import { type GameFlags, rulesIn } from '../game/game-flags.ts';
import { save } from '../game/saved-tokens.ts';
import { describeRow, loadPuzzleFile } from '../puzzle-file.ts';
import { withSeries } from '../series/open.ts';
import { type ChallengeFlags, withChallenge } from './open.ts';

interface CreateFlags
  extends GameFlags,
    BackendFlags,
    Partial<
      Pick<
        NewChallenge,
        'title' | 'mode' | 'order' | 'maxEntrants' | 'perAddress' | 'invited' | 'leaderboard' | 'rankBy' | 'reveal'
      >
    > {
  readonly series?: string;
  readonly token?: string;
  readonly opens?: string;
  readonly closes?: string;
  readonly json?: boolean;
}

export async function create(flags: CreateFlags): Promise<void> {
  if (flags.title === undefined) throw new CliError('Give --title.', 2);
  if (flags.series !== undefined)
    return withSeries(flags.series, flags, 'host', async (series) => {
      const { mode, language, alphabet } = series.series.defaults;
      const hasWriting = flags.language ?? flags.alphabet ?? flags.vowels ?? flags.pack;
      const usual = {
        ...flags,
        mode: flags.mode ?? mode,
        ...(!hasWriting && { language, alphabet: alphabet?.letters, vowels: alphabet?.vowels }),
      };
      // Unless the flag is given, the series says whether there is a leaderboard.
      const leaderboard = flags.leaderboard ? undefined : false;
      const { id, challenge } = await series.setChallenge({ ...(await requestIn(usual)), leaderboard });
      keepHostToken(id, series.token);
      console.log(
        flags.json ? JSON.stringify({ challenge }) : [summaryOf(challenge), `Code:       ${challenge.code}`].join('\n'),
      );
    });
  const request = await requestIn(flags);
  return withBackend(flags, async (url) => {
    const { challenge, token = '', link } = await (await creatorAt(url, flags)).createChallenge(request);
    const { id, code } = challenge;
    const lines = [
      summaryOf(challenge),
      `Code:       ${code}`,
      `Id:         ${id}`,
      ...(flags.url ? [`Link:       ${link}`] : []),
      `Host token: ${token}`,
      [rankingWords(challenge), ...(takesStrangers(challenge) ? [ENTERING_TWICE] : [])].join(' '),
      whatFairMeans(challenge),
    ];
    console.log(
      flags.json ? JSON.stringify({ challenge, code, hostToken: token, link }) : lines.map(plainText).join('\n'),
    );
    keepHostToken(id, token);
  });
}

async function requestIn(flags: CreateFlags): Promise<NewChallenge> {
  const {
    title,
    mode = CHALLENGE_DEFAULTS.mode,
    order,
    maxEntrants,
    perAddress,
    invited,
    leaderboard,
    rankBy,
    reveal,
    pack,
    language,
  } = flags;
  const rules = rulesIn(flags, mode);
  return {
    ...{ title, mode, rules, order, maxEntrants, perAddress, invited, leaderboard, rankBy, reveal, pack, language },
    opensAt: flags.opens,
    closesAt: flags.closes,
    ...(await ownPuzzles(flags, { mode, rules, order })),
  };
}

function summaryOf(challenge: Challenge): string {
  return plainText(
    `"${challenge.title}" has ${counted(challenge.rules.rounds ?? 1, 'puzzle')}. ${statusWords(challenge)}`,
  );
}

export function keepHostToken(id: string, token: string | undefined): void {
  try {
    if (token) save({ gameId: id, code: null, seat: null, name: null, token, receipts: [] });
  } catch (error) {
    console.error(plainText(`The host's token cannot be saved here, so keep it yourself: ${messageOf(error)}`));
  }
}

async function ownPuzzles(
  flags: CreateFlags,
  terms: Pick<NewChallenge, 'mode' | 'rules' | 'order'>,
): Promise<Pick<NewChallenge, 'puzzles' | 'alphabet'>> {
  if (flags.puzzles === undefined) return {};
  const { puzzles, skipped, writing, alphabet } = await loadPuzzleFile(flags.puzzles, flags);
  const picked = challengePuzzles(puzzles, { ...terms, writing });
  if (picked instanceof Refusal) throw new CliError(picked.detail, 2);
  tellLeftOut([
    ...skipped,
    ...picked.leftOut.map(({ puzzle, reason }) => ({ line: puzzle.line, text: puzzle.answer, reason })),
  ]);
  return { puzzles: picked.puzzles, alphabet };
}

/** A header or a remark is said apart from the rows that were meant as puzzles, since it is no fault in the list. */
export function tellLeftOut(rows: readonly (Omit<SkippedRow, 'kind'> & Partial<SkippedRow>)[]): void {
  const notes = rows.filter(({ kind }) => kind === 'note');
  const lost = rows.filter(({ kind }) => kind !== 'note');
  const lines = [
    ...firstRows(notes).map((line) => line.trim()),
    ...(lost.length > 0 ? [`Left out, ${counted(lost.length, 'row')}:`, ...firstRows(lost)] : []),
  ];
  for (const line of lines) console.error(plainText(line));
}

function firstRows(rows: readonly Omit<SkippedRow, 'kind'>[]): string[] {
  return [...rows.slice(0, 10).map(describeRow), ...(rows.length > 10 ? ['  …'] : [])];
}

export function limit(which: string, most: number, flags: ChallengeFlags): Promise<void> {
  return withChallenge(which, flags, 'host', async (host) => {
    console.log(
      takesStrangers(await host.limit(most))
        ? `At most ${most} can enter without an invitation.`
        : 'From now on, only those whom you invite can enter.',
    );
  });
}

export function close(which: string, flags: ChallengeFlags): Promise<void> {
  return withChallenge(which, flags, 'host', async (host) => {
    if (host.challenge.status === 'open' || host.challenge.status === 'upcoming') await host.close();
    while ((await host.refresh()).status !== 'closed') await sleep(250);
    console.log(
      plainText(`"${host.challenge.title}" is closed and sealed, with ${counted(host.challenge.entrants, 'entrant')}.`),
    );
  });
}
