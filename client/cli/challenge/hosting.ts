// What a challenge's host does at the terminal.
import { setTimeout as sleep } from 'node:timers/promises';
import { challengeEditionOf } from '../../../domain/challenge/editions.ts';
import { CHALLENGE_DEFAULTS } from '../../../domain/challenge/modes.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { CODE_PAGES } from '../../../puzzles/reader/code-pages.ts';
import type { NewChallenge } from '../../sdk/challenge.ts';
import { type Invited, inviteList } from '../../sdk/invite-list.ts';
import { invitationsCsv, namesInList, statusWords } from '../../words/challenges.ts';
import { rankingWords } from '../../words/entries.ts';
import {
  ENTERING_TWICE,
  listedWords,
  STRANGERS_CAN_ENTER,
  takesStrangers,
  whatFairMeans,
} from '../../words/hosting.ts';
import { messageOf } from '../../words/message-of.ts';
import { challengePuzzles } from '../../words/pick-puzzles.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { causeOf, readText } from '../audit/files.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { accountKey, creatorAt } from '../create-key.ts';
import { CliError } from '../errors.ts';
import { type GameFlags, rulesIn } from '../game/game-flags.ts';
import { save } from '../game/saved-tokens.ts';
import { describeRow, loadPuzzleFile } from '../puzzle-file.ts';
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
  readonly opens?: string;
  readonly closes?: string;
  readonly json?: boolean;
}

export async function create(flags: CreateFlags): Promise<void> {
  const { title, mode = CHALLENGE_DEFAULTS.mode, order, maxEntrants, invited, leaderboard, pack, language } = flags;
  if (title === undefined) throw new CliError('Give --title.', 2);
  const rules = rulesIn(flags, mode);
  const request = {
    title,
    mode,
    rules,
    order,
    maxEntrants,
    perAddress: flags.perAddress,
    invited,
    leaderboard,
    rankBy: flags.rankBy,
    reveal: flags.reveal,
    pack,
    language,
    opensAt: flags.opens,
    closesAt: flags.closes,
    ...(await ownPuzzles(flags, { mode, rules, order })),
  };
  return withBackend(flags, async (url) => {
    const { challenge, token = '', link } = await (await creatorAt(url, flags)).createChallenge(request);
    const { id, code } = challenge;
    const lines = [
      `"${challenge.title}" has ${counted(challenge.rules.rounds ?? 1, 'puzzle')}. ${statusWords(challenge)}`,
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
    try {
      save({ gameId: id, code: null, seat: null, name: null, token, receipts: [] });
    } catch (error) {
      console.error(plainText(`The host's token cannot be saved here, so keep it yourself: ${messageOf(error)}`));
    }
  });
}

async function ownPuzzles(
  flags: CreateFlags,
  terms: Pick<NewChallenge, 'mode' | 'rules' | 'order'>,
): Promise<Pick<NewChallenge, 'puzzles' | 'alphabet'>> {
  if (flags.puzzles === undefined) return {};
  const { puzzles, skipped, writing, alphabet } = await loadPuzzleFile(flags.puzzles, flags);
  const picked = challengePuzzles(puzzles, { ...terms, writing });
  if (picked instanceof Refusal) throw new CliError(picked.detail, 2);
  const leftOut = [
    ...skipped,
    ...picked.leftOut.map(({ puzzle, reason }) => ({ line: puzzle.line, text: puzzle.answer, reason })),
  ];
  if (leftOut.length > 0)
    console.error(
      [
        `Left out, ${counted(leftOut.length, 'row')}:`,
        ...leftOut.slice(0, 10).map(describeRow),
        ...(leftOut.length > 10 ? ['  …'] : []),
      ]
        .map(plainText)
        .join('\n'),
    );
  return { puzzles: picked.puzzles, alphabet };
}

export function invite(which: string, path: string | undefined, flags: ChallengeFlags): Promise<void> {
  if (path === undefined && process.stdin.isTTY) throw new CliError('Name a file with one name a line.', 2);
  return withChallenge(which, flags, 'host', async (host) => {
    const text = await readText(path, CODE_PAGES[host.challenge.language]).catch((error) =>
      Promise.reject(new CliError(causeOf(error, path), 2)),
    );
    const names = namesInList(text);
    if (names.length === 0 || text.includes('\0'))
      throw new CliError('That is not a list of names. Give a text file with one name a line.', 2);
    const invited: Invited[] = [];
    try {
      for await (const line of inviteList(host, names, { accountKey: accountKey() })) {
        const note = listedWords(line, messageOf);
        if (note !== null) console.error(plainText(`fairwheel: ${note}`));
        if (line.outcome === 'invited') invited.push(line.invited);
        else if (line.outcome !== 'removed') process.exitCode = 1;
      }
    } finally {
      process.stdout.write(invitationsCsv(invited));
    }
    const { challenge } = host;
    if (takesStrangers(challenge)) {
      console.error(STRANGERS_CAN_ENTER);
      if (challengeEditionOf(challenge).capsOnlyStrangers)
        console.error(`To let in only those whom you invite, run "fairwheel challenge limit ${challenge.code} 0".`);
    }
    if (flags.url === undefined)
      console.error(
        'These links are for this machine. For links that others can open, give --url the address that they use.',
      );
  });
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
