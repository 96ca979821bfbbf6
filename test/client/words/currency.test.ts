import { describe, expect, test } from 'vitest';
import { transcript } from '../../../client/cli/audit/transcript.ts';
import { standingLines } from '../../../client/cli/challenge/results.ts';
import { rulesIn } from '../../../client/cli/game/game-flags.ts';
import { RULINGS } from '../../../client/cli/game/rulings.ts';
import { panelOf } from '../../../client/cli/game/screen.ts';
import { describeCommit } from '../../../client/sdk/index.ts';
import { promptOf, roundOutcome, titleOf, whyClosed } from '../../../client/web/game/words.ts';
import { beforeHandingOver } from '../../../client/web/host/warnings.ts';
import { historyCsv } from '../../../client/words/history-csv.ts';
import { howToPlay } from '../../../client/words/how-to-play.ts';
import { verdictLines } from '../../../client/words/verdict-sections.ts';
import { examine } from '../../../domain/audit/audit.ts';
import { viewOf } from '../../../domain/game/view.ts';
import { classic, given, guess, ruling, send, solved } from '../../support/given.ts';
import { Table } from '../../support/table.ts';

describe.each([
  ['EUR', (amount) => `€${amount}`],
  ['points', (amount) => `${amount} points`],
])('a game in %s', (currency, as) => {
  const { commits, game } = given(
    classic('STAR WARS', { wheel: [700], currency }, { rulesVersion: 3 }),
    send({ type: 'spin' }),
    guess('s'),
    send({ type: 'vowel', letter: 'a' }),
    ruling('adjust', { seat: 0, amount: -100, reason: 'a slip' }),
    solved(),
  ).table;
  const examined = examine(commits);
  const views = examined.frames.map(({ state }) => viewOf(state));
  const show = new Table({
    mode: 'show',
    rulesVersion: 3,
    players: ['Ada', 'Ben'],
    rules: { currency },
    puzzles: [...'ABCDEFGH'].map((letter) => `PLAN ${letter}`),
  });

  test.each([
    ['its commits', () => commits.flatMap((commit, at) => describeCommit(commit, views[at])), '1,400'],
    ['How to play', () => howToPlay(game), '250'],
    ['a prompt', () => promptOf(views[1], true), '700'],
    ['why no vowel is offered', () => whyClosed(views[0]), '250'],
    ["a round's outcome", () => roundOutcome({ winner: 0, won: 1050 }, game), '1,050'],
    ["a toss-up's title", () => titleOf(show.game), '1,000'],
    ["the host's warning", () => beforeHandingOver(views[2], views[2].players, '').text, '1,400'],
    ['the verdict', () => verdictLines(examined), '1,050'],
    ['the CSV', () => historyCsv(commits), '1,400'],
    ["the terminal's panel", () => views.flatMap((view) => panelOf(view, null)), '1,400'],
    ["the terminal's replay", () => transcript(examined.frames), '1,150'],
    ["the terminal's standings", () => standingLines([{ solved: 1, winnings: 900, seconds: 5 }], game.rules), '900'],
  ])('has no dollars in %s', (_, say, amount) => {
    const text = [say()].flat().join('\n');
    expect(text).toContain(as(amount));
    expect(text).not.toContain('$');
  });
});

test.each([
  ['EUR', 'EUR'],
  ['eur', 'EUR'],
  ['Points', 'points'],
])('--rule currency=%s is %s', (typed, currency) => {
  expect(rulesIn({ rule: [['currency', typed]] }, 'classic')).toEqual({ currency });
});

test.each(['-€1,500', '-1500€', '-£1500', '-1500'])('a host in the terminal may adjust by %s', (typed) => {
  const request = RULINGS.adjust.read(`1 ${typed} a slip`, given(classic('OWL')).table.game);
  expect(request({ adjust: (asked) => asked })).toEqual({ seat: 0, amount: -1500, reason: 'a slip', account: 'bank' });
});
