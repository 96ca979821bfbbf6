// A live lesson in real time, through the SDK, with a projector and phones that ask for what the page asks for.
import { setTimeout as sleep } from 'node:timers/promises';
import { Fairwheel } from '../../../client/sdk/index.ts';

const ANSWER = 'A STITCH IN TIME';
/** A phone thinks for half to one and a half times `move`. All of them arrive within `arriving`. */
const PACE_MS = { arriving: 10_000, move: 3_000, between: 5_000, patience: 120_000 };

async function until(what, isTrue) {
  for (const giveUpAt = Date.now() + PACE_MS.patience; !isTrue(); await sleep(20))
    if (Date.now() > giveUpAt) throw new Error(`The room waited in vain for ${what}.`);
}

/** Each puzzle's times are in milliseconds from the host's press. `after` is awaited as each stage ends. */
export async function playLesson(
  url,
  { phones: size, puzzles: count, isLeftOpen = false, slowness = 1 },
  after = async () => {},
) {
  const puzzles = Array.from({ length: count }, () => ({ knew: [], dealt: [], placed: [], solved: 0 }));
  const [tokens, failures] = [[], []];
  const fail = (error) => void failures.push(error.message);
  const host = await new Fairwheel({ url }).createChallenge({
    title: 'Live',
    pace: 'host',
    rules: { wheel: [500] },
    puzzles: Array(count).fill({ answer: ANSWER }),
  });
  let listed = 0;
  const watchers = [
    host.watch(({ entrants, live }) => {
      if (live.phase === 'lobby' && entrants !== listed) host.report().catch(fail);
      listed = entrants;
    }),
  ];

  async function arrive(n) {
    await sleep((n / size) * PACE_MS.arriving * slowness);
    const client = new Fairwheel({ url });
    const { game, token } = await (await client.challenge(host.challenge.code)).enter({ name: `Pupil ${n}` });
    tokens.push(token);
    const own = await client.challenge(host.id, { token });
    const think = () => sleep(PACE_MS.move * slowness * (0.5 + Math.random()));
    async function play(puzzle, startsAt) {
      puzzle.knew.push(performance.now() - puzzle.openedAt);
      await game.next();
      puzzle.dealt.push(performance.now() - puzzle.openedAt);
      await sleep(Math.max(0, Date.parse(startsAt) - Date.now()));
      for (const letter of 'STN') {
        await think().then(() => game.spin());
        await think().then(() => game.guess(letter));
      }
      await think().then(() => game.solve(ANSWER));
      if (game.game.lastRound.winner === 0) puzzle.solved++;
    }
    async function askForPlace(puzzle) {
      const { you } = await own.standings({ limit: 1 });
      if (you?.solved !== puzzles.indexOf(puzzle) + 1) failures.push('A place left a solve out.');
      puzzle.placed.push(performance.now() - puzzle.revealedAt);
    }
    let [opened, ended] = [0, 0];
    watchers.push(
      own.watch(({ live: { number, answer, startsAt } }) => {
        if (number > opened) play(puzzles[number - 1], startsAt).catch(fail);
        if (answer !== null && number > ended) askForPlace(puzzles[number - 1]).catch(fail);
        [opened, ended] = [number, answer === null ? ended : number];
      }),
    );
  }

  try {
    await Promise.all(Array.from({ length: size }, (_, n) => arrive(n)));
    await until('its sockets', () => watchers.every(({ connection }) => connection === 'live'));
    await sleep(PACE_MS.between);
    await after('lobby');
    for (const [at, puzzle] of puzzles.entries()) {
      puzzle.openedAt = performance.now();
      await host.next(at + 1);
      await until('a puzzle to end', () => host.challenge.live.finished === size || host.challenge.live.answer);
      puzzle.revealedAt = performance.now();
      await host.reveal(at + 1);
      await Promise.all([host.standings({ limit: 5 }), sleep(PACE_MS.between)]);
      await until('its places', () => puzzle.placed.length === size || failures.length > 0);
      await after('puzzle');
    }
    if (!isLeftOpen) {
      await host.close();
      await until('the seal', () => host.challenge.status === 'closed');
      await Promise.all([host.standings(), host.report()]);
    }
  } finally {
    for (const watcher of watchers) watcher.stop();
  }
  return { id: host.id, tokens, puzzles, failures };
}
