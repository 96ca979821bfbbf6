// Win rates and decision times of the bots. Run it alone with `npx tsx test/bench/bots.ts [games]`.
import { pathToFileURL } from 'node:url';
import { chooseMove } from '../../domain/bots/choose.ts';
import { parseDictionary } from '../../domain/bots/dictionary.ts';
import { botWords } from '../../puzzles/packs/bot-words.ts';
import { botTable, expectSound, HELD_OUT, match, nonsense, PAIRINGS, playOut } from '../domain/bots/simulation.ts';

const TARGETS = { winRate: 0.6, p99Ms: 50 };

/**
 * Plays `games` games of each pairing on the held-out phrases, and a tenth as many on made-up words.
 * Throws if one of them fails its audit or runs into the commit limit. `missed` names each target that was not met.
 */
export function benchBots({ games = 1_000 } = {}) {
  const text = botWords();
  const parseStart = performance.now();
  parseDictionary(text);
  const parseMs = performance.now() - parseStart;

  const times = [];
  const choose = (...position) => {
    const start = performance.now();
    const move = chooseMove(...position);
    times.push(performance.now() - start);
    return move;
  };
  const madeUp = nonsense(300);
  const matches = PAIRINGS.map(({ mode, levels }) => {
    let [played, longest] = [0, 0];
    const check = (table) => {
      expectSound(table);
      played++;
      longest = Math.max(longest, table.state.version);
    };
    const winRate = match({ mode, levels, puzzles: HELD_OUT, games, choose, check });
    match({ mode, levels, puzzles: madeUp, games: Math.ceil(games / 10), choose, check });
    return { mode, winner: levels[0], loser: levels[1], games, winRate, verified: played, mostCommits: longest };
  });

  const penniless = [
    withoutVowels('held-out', HELD_OUT.slice(0, games)),
    withoutVowels('made-up', madeUp.slice(0, Math.ceil(games / 50))),
  ];

  times.sort((one, other) => one - other);
  const percentile = (share) => times[Math.ceil(share * times.length) - 1];
  const decisions = { count: times.length, p50Ms: percentile(0.5), p99Ms: percentile(0.99), maxMs: percentile(1) };
  const missed = [
    ...matches
      .filter(({ winRate }) => winRate < TARGETS.winRate)
      .map(({ mode, winner, loser, winRate }) => `In ${mode}, ${winner} beat ${loser} in only ${winRate} of games.`),
    ...(decisions.p99Ms > TARGETS.p99Ms ? [`A decision took ${decisions.p99Ms} ms at the 99th percentile.`] : []),
  ];
  return { matches, penniless, decisions, parseMs, missed };
}

/** The worst case: on a wheel that pays $1, no bot ever buys a vowel, and only guesses can end the game. */
function withoutVowels(name, puzzles) {
  const options = { mode: 'classic', levels: ['expert', 'normal'], rules: { wheel: [1] } };
  const solved = puzzles
    .map((puzzle, seed) => playOut(botTable({ ...options, seed, puzzles: [puzzle] })).state)
    .filter(({ result }) => result.reason === 'solved');
  const beforeResting = solved.filter(({ version }) => version <= 200).length;
  return { puzzles: name, games: puzzles.length, solved: solved.length, beforeResting };
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const games = Number(process.argv[2] ?? 1_000);
  if (!Number.isInteger(games) || games < 1) throw new Error('The number of games must be a whole number above 0.');
  const { matches, penniless, decisions, parseMs, missed } = benchBots({ games });
  console.table(matches);
  console.table(penniless);
  console.log({ ...decisions, parseMs });
  for (const line of missed) console.error(line);
  process.exitCode = missed.length === 0 ? 0 : 1;
}
