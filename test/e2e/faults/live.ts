// A live challenge in the storm: solves race its host's reveal and its timer, and some phones copy the answer that it shows.
import { setTimeout as sleep } from 'node:timers/promises';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { homework, WORDS } from '../../support/challenges.ts';
import { postUntilAnswered, times } from './crowds.ts';

const ROLES = ['prompt', 'racer', 'racer', 'racer', 'racer', 'copier', 'copier'];
/** The puzzle that is left to its timer. Its host steps in if that died with a server. */
const TIMED = { number: 2, patienceMs: 3_000 };

const until = (moment) => sleep(Math.max(0, moment - Date.now()));

async function getUntilAnswered(world, path) {
  for (let tries = 1; tries <= 200; tries++) {
    const body = await fetch((await world.anyUrl()) + path)
      .then((reply) => (reply.status === 503 ? null : reply.json()))
      .catch(() => null);
    if (body !== null) return body;
    await sleep(Math.min(1_000, 50 * tries));
  }
  throw new Error(`${path} was never answered.`);
}

export async function raceThroughLive(world, random) {
  const post = (path, body, token) => postUntilAnswered(world, path, body, token);
  const { challenge, hostToken } = await post('/challenges', homework({ pace: 'host', roundSeconds: 4 }));
  const path = `/challenges/${challenge.id}`;
  const press = (ruling, number) => times(2, () => post(`${path}/host/${ruling}`, { number }, hostToken));
  const phones = await times(ROLES.length, async (n) => ({
    ...(await post(`${path}/entries`, { name: `Phone ${n}` })),
    role: ROLES[n],
    solves: [],
  }));
  const violations = [];

  async function playPuzzle(number) {
    const { startsAt, endsAt } = (await press('next', number))[0].challenge.live;
    let isReadable = false;
    async function solve({ game, token, solves }, answer) {
      const wasReadable = isReadable;
      const reply = await post(`/games/${game.id}/solve`, { answer }, token);
      const solve = { number, wasReadable, isRight: reply.game?.lastRound?.winner === 0 };
      solves.push(solve);
      world.liveSolves.push(solve);
    }
    async function shownAnswer() {
      for (; ; await sleep(25)) {
        const { answer } = (await getUntilAnswered(world, path)).challenge.live;
        if (answer === null) continue;
        isReadable = true;
        return answer;
      }
    }
    const withPuzzle = (role, play) =>
      Promise.all(
        phones
          .filter((phone) => phone.role === role)
          .map(async (phone) => {
            const { game } = await post(`/games/${phone.game.id}/next`, {}, phone.token);
            await until(Date.parse(startsAt) + 5);
            if (game) await play(phone);
          }),
      );
    const answer = WORDS[number - 1];
    const isTimed = number === TIMED.number;
    const ending = withPuzzle('prompt', (phone) => solve(phone, answer)).then(() =>
      isTimed ? Date.parse(endsAt) : Date.now() + 300,
    );
    const shown = ending.then(until).then(shownAnswer);
    await Promise.all([
      ending.then((at) => until(isTimed ? at + TIMED.patienceMs : at)).then(() => press('reveal', number)),
      withPuzzle('racer', async (phone) => {
        await until((await ending) - 200 + random(400));
        await solve(phone, answer);
      }),
      withPuzzle('copier', async (phone) => solve(phone, await shown)),
      // The room is ranked while solves are still on their way.
      shown.then(() => getUntilAnswered(world, `${path}/standings`)),
    ]);
    const { standings } = await getUntilAnswered(world, `${path}/standings`);
    violations.push(...countViolations(`the room after puzzle ${number}`, standings, phones));
  }
  for (let number = 1; number <= WORDS.length; number++) await playPuzzle(number);
  await post(`${path}/host/close`, {}, hostToken);

  return async ({ url }) => {
    const handle = await new Fairwheel({ url }).challenge(challenge.id);
    for (let n = 0; n < 200 && (await handle.refresh()).status !== 'closed'; n++) await sleep(500);
    if (handle.challenge.status !== 'closed') return [`never closed: live challenge ${challenge.id}`];
    const { facts } = await getUntilAnswered(world, `${path}/sealed`);
    const final = countViolations('the final standings', (await handle.standings()).standings, phones);
    return [...violations, ...final, ...liveViolations(await handle.verify(), facts, phones)].map(
      (line) => `${line} (live challenge ${challenge.id})`,
    );
  };
}

/** Each phone has as many solves as it was told were right. */
export function countViolations(where, standings, phones) {
  return phones.flatMap(({ entrantId, solves }) => {
    const told = solves.filter(({ isRight }) => isRight).length;
    const solved = standings.find((row) => row.entrantId === entrantId)?.solved ?? 0;
    return told === solved ? [] : [`told ${told} right, and ${solved} in ${where}: entrant ${entrantId}`];
  });
}

export function liveViolations({ status, fault }, facts, phones) {
  const paced = facts.flatMap(({ event }) => (event.type.startsWith('Puzzle') ? `${event.type} ${event.number}` : []));
  const once = WORDS.flatMap((_, at) => [`PuzzleOpened ${at + 1}`, `PuzzleEnded ${at + 1}`]);
  return [
    ...(status === 'sound' ? [] : [`not verified: ${status}, ${fault?.detail}`]),
    ...(String(paced) === String(once) ? [] : [`not opened and ended once each: ${paced}`]),
    ...phones.flatMap(({ entrantId, solves }) =>
      solves
        .filter(({ isRight, wasReadable }) => isRight && wasReadable)
        .map(({ number }) => `accepted once the answer could be read: puzzle ${number}, entrant ${entrantId}`),
    ),
  ];
}
