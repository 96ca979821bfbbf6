import { asciiJson } from '../../../domain/audit/export.ts';
import type { OwnStanding } from '../../../domain/challenge/schema.ts';
import { byName, duration, hardestFirst, LIVE, reportCsv, statusWords } from '../../words/challenges.ts';
import { placeWords, rankingWords, shownName, WHY_NAMES_ARE_HIDDEN } from '../../words/entries.ts';
import type { Priced } from '../../words/money.ts';
import { money } from '../../words/money.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { tableLines } from '../table.ts';
import { type ChallengeFlags, withChallenge } from './open.ts';

const PAGE = 200;

export function standingLines(rows: readonly OwnStanding[], rules: Priced): string[] {
  const hasMisses = rows.some(({ misses }) => misses !== undefined);
  return tableLines([
    ['RANK', 'NAME', 'SOLVED', 'WON', ...(hasMisses ? ['MISSES', 'PLAYED'] : []), 'TIME'],
    ...rows.map(({ rank, name, solved, winnings, misses = 0, played = 0, seconds }) => [
      rank ?? '-',
      shownName(name),
      solved,
      money(winnings, rules),
      ...(hasMisses ? [misses, played] : []),
      duration(seconds),
    ]),
  ]);
}

export function standings(
  which: string,
  flags: ChallengeFlags & { readonly limit?: number; readonly json?: boolean },
): Promise<void> {
  const { limit = Infinity, json } = flags;
  return withChallenge(which, flags, 'anyone', async (handle) => {
    let page = await handle.standings({ limit: Math.min(PAGE, limit) });
    const rows = [...page.standings];
    while (page.next !== null && rows.length < limit) {
      page = await handle.standings({ limit: Math.min(PAGE, limit - rows.length), after: page.next });
      rows.push(...page.standings);
    }
    const { challenge } = handle;
    const { you, seal } = page;
    if (json) return console.log(asciiJson({ standings: rows, you, seal }));
    const none =
      challenge.leaderboard || handle.role === 'host'
        ? 'Nobody has finished yet.'
        : 'Only its host sees the standings.';
    console.log(
      [
        plainText(`${challenge.title}: ${counted(challenge.entrants, 'entrant')}. ${statusWords(challenge)}`),
        ...(challenge.pace === 'host' && challenge.status === 'open' ? [LIVE] : []),
        '',
        ...(rows.length > 0 ? [...standingLines(rows, challenge.rules), '', rankingWords(challenge)] : [none]),
        ...(rows.some(({ name }) => name === null) ? [WHY_NAMES_ARE_HIDDEN] : []),
        ...(you ? ['', you.rank === null ? placeWords(you, challenge) : `You rank ${you.rank}.`] : []),
      ].join('\n'),
    );
  });
}

export function report(
  which: string,
  flags: ChallengeFlags & { readonly json?: boolean; readonly csv?: boolean },
): Promise<void> {
  return withChallenge(which, flags, 'host', async (host) => {
    const found = await host.report();
    if (flags.json) return console.log(asciiJson(found));
    if (flags.csv) return void process.stdout.write(reportCsv(found, host.challenge));
    if (found.entrants.length === 0) return console.log('Nobody has entered yet.');
    const isByMisses = host.challenge.rankBy === 'misses';
    const entrants = byName(found.entrants).map((entrant) => [
      entrant.ref ? `${entrant.name} (${entrant.ref})` : entrant.name,
      entrant.entrantId,
      entrant.status,
      `${entrant.solved} of ${entrant.puzzles.length}`,
      duration(entrant.seconds),
      isByMisses ? (entrant.misses ?? '') : money(entrant.winnings, host.challenge.rules),
    ]);
    const puzzles = hardestFirst(found.puzzles).map(({ answer, solved, played, misses }) => [
      answer,
      `${solved} of ${played}`,
      misses,
    ]);
    console.log(
      [
        ...tableLines([['NAME', 'ID', 'STATUS', 'SOLVED', 'TIME', isByMisses ? 'MISSES' : 'WON'], ...entrants]),
        rankingWords(host.challenge),
        '',
        ...tableLines([['PUZZLE, HARDEST FIRST', 'SOLVED', 'MISSES'], ...puzzles]),
      ].join('\n'),
    );
  });
}
