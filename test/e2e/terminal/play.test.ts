import { afterAll, describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { cliSandbox } from '../../support/cli.ts';
import { startServer } from '../../support/server.ts';

const { run, start, puzzles } = cliSandbox();
const server = await startServer();
afterAll(() => server.close());

async function play(args, lines) {
  const { status, out, err } = await run(['play', ...args, '--url', server.url], lines);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return out;
}

function expectInOrder(out, ...texts) {
  let rest = out;
  for (const text of texts) {
    expect(rest).toContain(text);
    rest = rest.slice(rest.indexOf(text) + text.length);
  }
}

const historyOf = (out) => new Fairwheel({ url: server.url }).history(/^Game: +(\w+)$/m.exec(out)[1]);

describe('each mode', () => {
  test('count numbers the guesses, and a bad entry costs none', async () => {
    const out = await play(puzzles('alleged'), ['chess', 'Count', 'a', '7', 'ab', '', 'l', 'g', 'e', 'd']);
    expectInOrder(out, '5  show', 'Type a number from 1 to 5', 'Guess 1 of 10', 'A______', 'Call one letter');
    expectInOrder(out, 'Guess 2 of 10, a letter: l', "There are 2 L's", 'Player wins in 5 guesses!');
  });

  test('count shows the word when it is lost', async () => {
    const out = await play(['count', ...puzzles('ale')], [...'gkwlispiwa']);
    expectInOrder(out, 'Guess 10 of 10', 'The answer is ALE.', 'Player loses.');
  });

  test('time prints the seconds after each guess', async () => {
    const out = await play(['--seconds', '600', ...puzzles('ale')], ['4', ...'agle']);
    expect(out.match(/^Player calls .* \d+\.\d seconds\.$/gm)).toHaveLength(4);
    expect(out).toMatch(/Player wins in [\d.]+ seconds?!/);
  });

  test('time runs out with nobody typing', async () => {
    const game = start(['play', 'time', '--seconds', '0.1', ...puzzles('ale'), '--url', server.url]);
    await game.sees(/Time is up.*\nThe answer is ALE\.\nPlayer loses\./);
    expect((await game.finish('n')).status).toBe(0);
  });

  test('solo spins by itself, and asks about the song only after a hit', async () => {
    const out = await play(
      ['solo', '--wheel', '200', ...puzzles('Mr Jones')],
      ['e', 'n', 'a', 's', '?!', 'y', 'mr jones'],
    );
    expectInOrder(
      out,
      'Player spins $200.',
      'The jackpot is $200, with 5 guesses left.',
      'Do you know the song? (y or n) n',
    );
    expectInOrder(out, "no A's", 'call a letter for $200: s', 'Type y or n.', 'Player wins the game with $400!');
  });

  test('solo, declined after a hit on the last guess, is lost', async () => {
    const out = await play(['solo', '--max-guesses', '1', ...puzzles('Mr Jones')], ['e', 'n']);
    expectInOrder(out, 'Player gives', 'The answer is MR JONES.', 'Player loses.');
  });

  test('classic is two people at one keyboard, who each move with their own token', async () => {
    const list = puzzles('answer,category,clue', 'AP Computer Science,Courses,Taught at school');
    const ada = ['vowel', 'dance', 'spin', 'a', 'ab', 'c', 'vowel', 'v', 'e', 'solve', 'op computer science'];
    const lines = [...ada, 'spin', 'c', 'solve ap computer science'];
    const out = await play(['classic', '--players', 'Ada,Ben', '--wheel', '200', ...list], lines);
    expectInOrder(out, 'Courses', 'Clue: Taught at school', 'Ada, spin, vowel or solve?', 'A vowel costs $250');
    expectInOrder(
      out,
      'Type spin, solve',
      'A is a vowel',
      "There are 3 C's",
      'V is a consonant',
      '__ C_____E_ _C_E_CE',
    );
    expectInOrder(out, 'Called: C E', 'Ben, spin, vowel or solve?', 'called already', 'Ada wins the game with $350!');
    expect((await historyOf(out)).slice(1).map(({ by }) => by.seat)).toEqual([0, 0, 0, 0, 1, 1, 0]);
  });

  test('show runs from the toss-up to the bonus round', async () => {
    const rules = ['--rounds', '1', '--rule', 'tossUps=1', '--rule', 'bonus-prizes=7000', '--rule', 'tileSeconds=600'];
    const clocks = ['--rule', 'buzzSeconds=600', '--rule', 'bonusSeconds=600', '--rule', 'leadSeconds=0.3'];
    const list = puzzles('Help', 'Jazz band', 'Quiz night', 'Spare');
    const tossUp = ['x', '1', 'buzz 2', 'yelp', 'buzz Ada', 'buzz Ben', 'help'];
    const lines = [...tossUp, 'solve jazz band', 'r', ...'qzgu', 'quiz fight', 'quiz night'];
    const out = await play(['show', '--players', 'Ada,Ben', ...rules, ...clocks, ...list], lines);
    expectInOrder(out, '1 for Ada, 2 for Ben', 'Buzz first', 'Ada buzzes!', 'Ada buzzed first.', 'Ada is out');
    expectInOrder(out, 'cannot buzz for Ada', 'Ben wins $1,000.', 'Round 1: Ben begins.', 'R S T L N E are given.');
    expectInOrder(out, 'call 3 consonants and a vowel', 'QU_Z N_G_T', 'not it', 'Ben wins the game with $9,000!');
  });

  test("a bot's moves appear, and a script's next line waits for its own turn", async () => {
    const args = ['classic', '--bots', 'easy', '--rule', 'botSeconds=0', '--wheel', '100', ...puzzles('Zqxj')];
    const out = await play(args, ['pass', 'solve zqxj']);
    expectInOrder(out, 'Player passes.', 'Easy Bot spins $100.', "It is Player's turn.", 'Player wins the game');
  });
});

describe('the end of a game', () => {
  test('is verified, with the id, the last receipt and the replay command', async () => {
    const out = await play(['count', ...puzzles('ale')], [...'ale']);
    const { gameId, version, hash } = (await historyOf(out)).at(-1);
    expectInOrder(out, '\nSound.', `Receipt: ${version}:${hash}\n`, `fairwheel replay ${gameId} --url ${server.url}\n`);
  });

  test('offers another, which follows on and repeats no puzzle until the list is used up', async () => {
    const list = puzzles(...[...'abcdefgh'].map((letter) => `${letter}ox`));
    const again = Array.from({ length: 8 }, () => ['z', 'y']).flat();
    const sitting = await play(['solo', '--max-guesses', '1', ...list], again);
    const answers = sitting.match(/The answer is \w+/g);
    expect([answers.length, new Set(answers.slice(0, 8)).size]).toEqual([9, 8]);
    expect(answers[8]).not.toBe(answers[7]);
    const first = await historyOf(sitting);
    expect(first[0].events[0].puzzleCommitments).toHaveLength(6);
    expect(first.at(-1).events[0].type).toBe('RematchStarted');
  });

  test('comes with the end of input, or with Ctrl-C', async () => {
    const game = start(['play', 'count', ...puzzles('ale'), '--url', server.url]);
    await game.sees('Guess 1');
    game.child.kill('SIGINT');
    for (const { status, out } of [
      await game.exited,
      await run(['play', 'count', ...puzzles('ale'), '--url', server.url]),
    ]) {
      expect(status).toBe(0);
      expectInOrder(out, 'The answer is ALE.', 'Sound.', 'fairwheel replay');
    }
  });
});

test('with no server it plays from a built-in pack, and says which folder to replay from', async () => {
  const { status, out } = await run(['play', '--pack', 'miniwords', '--data', 'my games'], ['count', ...'alged']);
  expect(status).toBe(0);
  expect(out).toMatch(/Player wins in \d guesses!.*fairwheel replay \w{32} --data 'my games'\n/s);
  expect(out).not.toContain('\x1b');
});

test('beside a server it plays through that server', async () => {
  const { out } = await run(['play', 'count', '--data', server.data]);
  expect(await historyOf(out)).toHaveLength(2);
});

test("a list in another language is played with that language's letters, and rows left out are named", async () => {
  const out = await play(['count', '--language', 'es', ...puzzles('murciélagos azules', 'año')], [...'anño']);
  expectInOrder(
    out,
    'The list has 2 puzzles. Each line is one puzzle.',
    'Line 1, "murciélagos azules"',
    "no N's",
    'AÑ_',
    'Player wins in 4 guesses!',
  );
});

test('what is typed cannot steer the terminal', async () => {
  const out = await play(['classic', ...puzzles('ale')], ['solve \x1b[2Jboo\u202e', 'x'.repeat(100_000)]);
  expect(out).not.toMatch(/[\p{Cc}\u202e](?<!\n)/u);
  expect(out).toContain('Sound.');
});

test.each([
  [['chess'], 'The games are solo, classic'],
  [['count', '--rule', 'maxGuesses=0'], '"maxGuesses" must be a whole number from 1 to 100'],
  [['count', '--rule', 'colour=red'], 'The rules are leadSeconds'],
  [['count', '--max-misses', '2'], 'is not a rule of count'],
  [['count', '--bots', 'easy'], 'count is for one player'],
  [['show', '--bots', 'genius'], 'Each bot is one of easy'],
  [['count', '--pack', 'nope'], 'The packs are'],
  [['count', '--language', 'es'], 'Add --puzzles'],
  [['count', '--in-order'], '--in-order needs --puzzles'],
  [['count', '--puzzles', 'missing.txt'], 'missing.txt'],
  [['show', ...puzzles('ale')], 'needs 7 puzzles, and the list has 1'],
])('play %j is refused in one line', async (args, cause) => {
  const { status, err } = await run(['play', ...args, '--url', server.url]);
  expect(status).not.toBe(0);
  expect(err).toMatch(/^fairwheel: .+\n$/);
  expect(err).toContain(cause);
});

test('the create key comes from the environment', async () => {
  const keyed = await startServer({ createKey: 'open-sesame-open-sesame' });
  try {
    const args = ['play', 'count', '--url', keyed.url];
    expect((await run(args)).err).toContain('Set FAIRWHEEL_CREATE_KEY');
    expect((await run(args, [], { env: { FAIRWHEEL_CREATE_KEY: 'open-sesame-open-sesame' } })).out).toContain('Sound.');
  } finally {
    await keyed.close();
  }
});
