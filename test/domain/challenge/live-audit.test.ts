// The audit holds a live entry's rounds to the host's facts. Each crooked entry here is sound by itself, and signed.
import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { shownOf } from '../../../domain/challenge/live.ts';
import { puzzleTimes, seenBy } from '../../../domain/challenge/log.ts';
import { CHALLENGE_MODES } from '../../../domain/challenge/modes.ts';
import { playedIn } from '../../../domain/challenge/report.ts';
import { rankRoom } from '../../../domain/challenge/room.ts';
import { at, iso, solved } from '../../support/given.ts';
import { ANSWERS, pick, randomMove, seededRandom } from '../../support/random-play.ts';
import { ANYONE } from '../../support/table.ts';
import { ADA, BEN, CY, ENTRANT, enters, expectFault, exportOf, given, next, plays, recorded } from './given.ts';
import { live, opens, reveals } from './room.ts';

/** LESSONS=500 tries more. */
const LESSONS = Number(process.env.LESSONS ?? 24);

/** The host is sometimes slow and sometimes hasty, and the phones do anything at any time. */
function randomLesson(seed) {
  const random = seededRandom(seed);
  const mode = CHALLENGE_MODES[seed % CHALLENGE_MODES.length];
  const set = live(ANSWERS.slice(0, 4), { mode, seed: String(seed) });
  for (const id of [ADA, BEN, CY]) set.enter(id);
  for (let step = 0; step < 150; step++) {
    set.now += random(40) === 0 ? 45_000 : random(1_500);
    const opened = set.state.puzzles?.length ?? 0;
    const table = set.entries.get(pick(random, [ADA, ADA, BEN, BEN, BEN, CY]));
    table.now = set.now;
    const roll = random(30);
    if (roll === 0) reveals(opened)(set);
    else if (roll < 4) opens(opened + 1)(set);
    else if (roll < 6) table.send({ type: 'timeout' }, ANYONE);
    else if (roll < 10 || !table.state.round || table.state.round.over) next()(table);
    else table.send(randomMove(table, random, pick(random, table.game.actions) ?? 'pass'), ENTRANT);
  }
  reveals(set.state.puzzles.length)(set);
  const played = new Map(Array.from(set.entries, ([id, { state }]) => [id, playedIn(state)]));
  return { room: rankRoom(played, puzzleTimes(set.state, set.now), set.state), set, lines: set.sealed() };
}

test('any honest lesson is sound, and is sealed with the standings that the room last saw', async () => {
  const seen = new Set();
  for (let seed = 0; seed < LESSONS; seed++) {
    const { room, set, lines } = randomLesson(seed);
    const verdict = await auditChallenge(lines);
    expect(verdict, `seed ${seed}`).toMatchObject({ status: 'sound', fault: null, rulings: [] });
    const final = verdict.standings.filter(({ played }) => played > 0);
    expect(final, `seed ${seed}`).toMatchObject(room.map(({ previousRank: _, ...row }) => row));
    for (const { command, events } of [...set.entries.values()].flatMap(({ commits }) => commits))
      if (events.some(({ type }) => type === 'RoundEnded')) seen.add(command.late ? 'late' : command.type);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['solve', 'pass', 'late', 'timeout', 'next', 'end']));
});

describe('an entry that a crooked server let play', () => {
  const times = (from, to) => ({ startsAt: iso(from), endsAt: iso(to), isOver: false });
  const told = (version, ...puzzles) => ({ seen: { version, end: null, puzzles } });
  /** From here on, the entry reads the challenge as it is. */
  const honestly = (set) => {
    set.entries.get(ADA).challengeAt = (now) => seenBy(set.state, ADA, now);
  };

  test.each([
    [
      'a puzzle before it opened',
      'played puzzle 1 before the host opened it',
      [enters(ADA, [next(), at(4, solved())], told(1, times(3, 63))), at(30, opens(1))],
    ],
    [
      'the next puzzle during this one',
      'played puzzle 2 before the host opened it',
      [
        opens(1),
        enters(ADA, [next(), at(4, solved())], told(2, times(3, 63), times(3, 63))),
        at(10, reveals(1)),
        opens(2),
      ],
    ],
    [
      'before the countdown had ended',
      "kept other times than the host's",
      [opens(1), enters(ADA, [next(), at(1, solved())], told(2, times(0, 63)))],
    ],
    [
      'with a later start, so that its seconds are fewer',
      "kept other times than the host's",
      [opens(1), enters(ADA, [next(), at(31, solved())], told(2, times(30, 63)))],
    ],
    [
      'past the deadline',
      "kept other times than the host's",
      [opens(1), enters(ADA, [next(), at(70, solved())], told(2, times(3, 90)))],
    ],
    [
      'a puzzle whose answer was out',
      'played puzzle 1 after it had ended',
      [opens(1), at(10, reveals(1)), enters(ADA, [at(11, next()), solved()], told(3, times(3, 63)))],
    ],
    [
      'on after the reveal, by reading an old version',
      'played puzzle 1 after it had ended',
      [opens(1), enters(ADA, [next()], told(2, times(3, 63))), at(10, reveals(1)), plays(ADA, at(50, solved()))],
    ],
  ])('%s', async (_, detail, deeds) => {
    const { set } = given(live(), deeds, honestly);
    const lines = set.sealed();
    expect(audit(set.entries.get(ADA).commits).status).toBe('sound');
    await expectFault(lines, 'rules', ADA, detail);
  });

  test('for less time than the room had', async () => {
    const cutShort = (set) => {
      set.entries.get(ADA).challengeAt = () => told(2, { ...times(3, 10), isOver: true }).seen;
    };
    const lines = exportOf(live(), opens(1), enters(ADA, [next()]), cutShort, plays(ADA, at(11, solved())), honestly);
    await expectFault(lines, 'rules', ADA, 'ran out of time while puzzle 1 was still open');
  });

  test('is not blamed for a solve that was under way as the reveal was stored', async () => {
    const deeds = [
      opens(1),
      enters(ADA, [next()], told(2, times(3, 63))),
      at(10, reveals(1)),
      plays(ADA, at(10.2, solved())),
    ];
    expect(await auditChallenge(exportOf(live(), deeds, honestly))).toMatchObject({
      status: 'sound',
      standings: [{ solved: 1 }],
    });
  });
});

describe('a crooked fact', () => {
  const opened = (number, fields) => (set) =>
    recorded('PuzzleOpened', {
      number,
      ...shownOf(set.puzzles[number - 1], set.state),
      startsAt: iso(3),
      endsAt: iso(63),
      ...fields,
    })(set);
  const ended = (fields) => (set) => {
    const { answer, salt } = set.puzzles[0];
    return recorded('PuzzleEnded', { number: 1, endsAt: iso(10), answer, salt, ...fields })(set);
  };

  test('is told from an honest one', async () => {
    expect(await auditChallenge(exportOf(live(), opened(1), at(10, ended())))).toMatchObject({ status: 'sound' });
  });

  test.each([
    ['passes over a puzzle', [opened(2)]],
    ['gives longer than the terms', [opened(1, { endsAt: iso(64) })]],
    ['shows another answer', [opened(1), at(10, ended({ answer: 'COW' }))]],
    ['showed a board that does not fit the answer', [opened(1, { board: '____' }), at(10, ended())]],
    ['ends a puzzle in the past', [opened(1), at(20, ended())]],
  ])('%s', async (_, deeds) => {
    expect(await auditChallenge(exportOf(live(), deeds))).toMatchObject({
      status: 'unsound',
      fault: { code: 'rules', entrantId: null },
    });
  });

  test("shows the room another clue than an entry's", async () => {
    const lines = exportOf(live(), opened(1, { clue: 'It purrs' }), enters(ADA, [next()]));
    await expectFault(lines, 'rules', ADA, 'another board, category or clue');
  });
});
