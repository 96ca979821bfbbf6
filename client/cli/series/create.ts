import { CHALLENGE_DEFAULTS } from '../../../domain/challenge/modes.ts';
import { entrySetup } from '../../../domain/challenge/terms.ts';
import { unfitFor } from '../../../domain/game/setup.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { dayUnderWay, zoneNamed } from '../../../domain/series/calendar.ts';
import type { Schedule, Series } from '../../../domain/series/schema.ts';
import { playablePuzzle } from '../../../domain/text/puzzle.ts';
import type { NewSeries } from '../../sdk/series.ts';
import { localTime } from '../../words/challenges.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { keepHostToken, tellLeftOut } from '../challenge/hosting.ts';
import { creatorAt } from '../create-key.ts';
import { CliError } from '../errors.ts';
import { type GameFlags, rulesIn } from '../game/game-flags.ts';
import { loadPuzzleFile, ownAlphabetIn } from '../puzzle-file.ts';

interface CreateFlags
  extends GameFlags,
    BackendFlags,
    Partial<Pick<NewSeries, 'title' | 'mode' | 'maxEntrants' | 'leaderboard' | 'rankBy'>> {
  readonly zone?: string;
  readonly every?: Schedule['every'];
  readonly at?: string;
  readonly starts?: string;
  readonly ends?: string;
  readonly open?: boolean;
  readonly json?: boolean;
}

function scheduleIn({ every, at, starts, ends, puzzles }: CreateFlags, timeZone: string): Schedule | undefined {
  if (every === undefined && (at ?? starts ?? ends ?? puzzles) !== undefined)
    throw new CliError(
      '--at, --starts, --ends and --puzzles need --every. For a class, give each list to "challenge create --series".',
      2,
    );
  const hour = at ?? '00:00';
  return every && { every, at: hour, startsOn: starts ?? dayUnderWay(Date.now(), timeZone, hour), endsOn: ends };
}

/** The whole list, in order, less any row that the game could not play. */
async function bankIn(
  flags: CreateFlags,
  { mode = CHALLENGE_DEFAULTS.mode, rules }: Pick<NewSeries, 'mode' | 'rules'>,
): Promise<Pick<NewSeries, 'puzzles' | 'alphabet' | 'language'>> {
  if (flags.puzzles === undefined) return { alphabet: ownAlphabetIn(flags) };
  const { puzzles, skipped, writing, alphabet } = await loadPuzzleFile(flags.puzzles, flags);
  const setup = entrySetup(mode, rules, writing, 1);
  if (setup instanceof Refusal) throw new CliError(setup.detail, 2);
  const judged = puzzles.map(({ line, ...puzzle }) => {
    const playable = playablePuzzle(puzzle, setup);
    return { line, puzzle, refusal: playable instanceof Refusal ? playable : unfitFor(setup, playable) };
  });
  tellLeftOut([
    ...skipped,
    ...judged.flatMap(({ line, puzzle, refusal }) =>
      refusal ? { line, text: puzzle.answer, reason: refusal.detail } : [],
    ),
  ]);
  const language = writing.language === 'und' ? undefined : writing.language;
  return { puzzles: judged.flatMap(({ puzzle, refusal }) => (refusal ? [] : puzzle)), alphabet, language };
}

function nextSteps({ schedule, invited, code, puzzlesLeft, nextAt, timeZone }: Series): string[] {
  return [
    schedule
      ? `A challenge opens every ${schedule.every} at ${schedule.at}, ${timeZone}${nextAt ? `, next on ${localTime(nextAt)}` : ''}. The bank has ${counted(puzzlesLeft, 'puzzle')} left.`
      : `Set each challenge with "fairwheel challenge create --series ${code}".`,
    invited
      ? `Only those whom you add can play: "fairwheel series invite ${code} FILE".`
      : 'Anybody with the link or the code can join.',
  ];
}

export async function create(flags: CreateFlags): Promise<void> {
  const { title, mode = CHALLENGE_DEFAULTS.mode, maxEntrants, leaderboard, rankBy, pack, language } = flags;
  if (title === undefined) throw new CliError('Give --title.', 2);
  const timeZone = zoneNamed(flags.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone);
  if (timeZone === null) throw new CliError('--zone must be an IANA time zone, such as Europe/Warsaw.', 2);
  const terms = {
    title,
    mode,
    rules: rulesIn(flags, mode),
    timeZone,
    schedule: scheduleIn(flags, timeZone),
    invited: !flags.open,
  };
  const request = { ...terms, maxEntrants, leaderboard, rankBy, pack, language, ...(await bankIn(flags, terms)) };
  return withBackend(flags, async (url) => {
    const { series, token = '', link } = await (await creatorAt(url, flags)).createSeries(request);
    const { id, code } = series;
    const lines = [
      `"${series.title}" has begun.`,
      `Code:       ${code}`,
      `Id:         ${id}`,
      ...(flags.url ? [`Link:       ${link}`] : []),
      `Host token: ${token}`,
      ...nextSteps(series),
    ];
    console.log(
      flags.json ? JSON.stringify({ series, code, hostToken: token, link }) : lines.map(plainText).join('\n'),
    );
    keepHostToken(id, token);
  });
}
