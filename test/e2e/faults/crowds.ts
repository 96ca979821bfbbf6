// Crowds at one door: entrants playing across a challenge's cap, rulings and close, and phones racing into a game.
// Each returns a check, to be run once the faults have stopped.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { homework, WORDS } from '../../support/challenges.ts';
import { rawPost } from '../../support/raw-http.ts';

const CAP = 8;
export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

/** Sends with one key until it is answered. */
export async function postUntilAnswered(world, path, body, token, key = randomUUID()) {
  for (let tries = 1; tries <= 200; tries++) {
    const reply = await rawPost(await world.anyUrl(), path, body, { token, key }).catch(() => null);
    if (reply !== null && reply.status !== 503) return reply.json;
    await sleep(Math.min(1_000, 50 * tries));
  }
  throw new Error(`${path} was never answered.`);
}

export async function raceIntoChallenge(world, random) {
  const { challenge, hostToken } = await postUntilAnswered(world, '/challenges', homework({ maxEntrants: CAP }));
  const path = `/challenges/${challenge.id}`;
  const admitted = [];
  /** Renames twice, perhaps to a name that is wanted, and perhaps removes. Then the first request comes again. */
  async function rule(entrant, n) {
    const { entrantId } = entrant;
    const send = async (ruling, fields, key) =>
      'challenge' in
      (await postUntilAnswered(world, `${path}/host/${ruling}`, { entrantId, ...fields }, hostToken, key));
    const [first, key] = [{ name: `Pupil ${random(14)}` }, randomUUID()];
    const isRenamed = await send('rename', first, key);
    if (isRenamed) entrant.name = first.name;
    if (await send('rename', { name: `Renamed ${n}` })) entrant.name = `Renamed ${n}`;
    if (n % 2 === 0) entrant.isRemoved = await send('remove', { reason: 'a test' });
    if (isRenamed) await send('rename', first, key);
  }
  let isClosed = false;
  const violations = [];
  /** Solves or gives up each puzzle, and notes what it was told. `beforeLast` is awaited before the last. */
  async function play(entrant, token, beforeLast) {
    const { told, gameId } = entrant;
    let reply = await postUntilAnswered(world, `/games/${gameId}/host/start`, {}, token);
    for (const answer of WORDS.slice(0, beforeLast ? WORDS.length : random(5))) {
      if (!reply.game) break;
      await (beforeLast && answer === WORDS.at(-1) ? beforeLast() : sleep(random(500)));
      const [type, fields] = random(3) ? ['solve', { answer }] : ['pass', {}];
      const isLate = isClosed || entrant.isRemoved;
      reply = await postUntilAnswered(world, `/games/${gameId}/${type}`, fields, token);
      if (!reply.game) told.refusal = reply.reason;
      else told.rounds.push(reply.game.lastRound.winner !== null);
      if (reply.game && isLate) violations.push(`taken after the close or a removal: ${type} in game ${gameId}`);
    }
  }
  async function enter(name) {
    const { entrantId, game, token } = await postUntilAnswered(world, `${path}/entries`, { name });
    if (!entrantId) return null;
    const entrant = { entrantId, name, gameId: game.id, told: { rounds: [] } };
    admitted.push(entrant);
    world.told.set(game.id, entrant.told);
    return [entrant, token];
  }
  // These two are sure to be in mid-play, one at the close and one at their removal. The rest race both.
  const [slow, rude] = await Promise.all([enter('Slow'), enter('Rude')]);
  await play(...rude, () => rule(rude[0], 14));
  const closing = sleep(500 + random(3_000)).then(async () => {
    isClosed = 'challenge' in (await postUntilAnswered(world, `${path}/host/close`, {}, hostToken));
  });
  const entering = times(14, async (n) => {
    await sleep(random(2_000));
    const entered = await enter(`Pupil ${n % 11}`);
    if (entered) await Promise.all([n % 3 === 0 && rule(entered[0], n), play(...entered)]);
  });
  await Promise.all([
    entering,
    // It is renamed last of all, perhaps after the seal.
    play(...slow, () => closing).then(() => rule(slow[0], 15)),
  ]);

  return async ({ url }) => {
    const handle = await new Fairwheel({ url }).challenge(challenge.id);
    for (let n = 0; n < 200 && (await handle.refresh()).status !== 'closed'; n++) await sleep(500);
    if (handle.challenge.status !== 'closed') return [`never closed: challenge ${challenge.id}`];
    const verdict = await handle.verify();
    const { entrants } = await (await new Fairwheel({ url }).challenge(challenge.id, { token: hostToken })).report();
    return [
      ...violations,
      ...challengeViolations(verdict, admitted),
      ...scoreViolations('the standings', verdict.standings, admitted),
      ...scoreViolations('the report', entrants, admitted),
    ].map((line) => `${line} (challenge ${challenge.id})`);
  };
}

/** Each row has what its player was told. */
export function scoreViolations(where, rows, admitted) {
  return rows.flatMap(({ entrantId, solved, played }) => {
    const { rounds = [] } = admitted.find((each) => each.entrantId === entrantId)?.told ?? {};
    const [told, found] = [`${rounds.filter(Boolean).length} of ${rounds.length}`, `${solved} of ${played}`];
    return told === found ? [] : [`told ${told}, and ${found} in ${where}: entrant ${entrantId}`];
  });
}

/** A sound verdict means that the standings are those that the logs give. */
export function challengeViolations({ status, fault, standings }, admitted) {
  if (status !== 'sound') return [`not verified: ${status}, ${fault?.detail}`];
  const namesOf = (id) => standings.filter(({ entrantId }) => entrantId === id).map(({ name }) => name);
  return [
    ...admitted
      .filter(({ entrantId, name, isRemoved }) => String(namesOf(entrantId)) !== (isRemoved ? '' : name))
      .map(
        ({ entrantId, name, isRemoved }) =>
          `${name}${isRemoved ? ', who was removed,' : ''} is sealed as [${namesOf(entrantId)}]`,
      ),
    ...(standings.length > CAP ? [`over the cap: ${standings.length}`] : []),
    ...(new Set(standings.map(({ name }) => name)).size < standings.length ? ['a name twice'] : []),
  ];
}

export async function rushIntoGame(world, random) {
  const game = { mode: 'classic', rulesVersion: 1 + random(2) };
  const { game: made, hostToken } = await postUntilAnswered(world, '/games', { ...game, teams: ['Rush 1', 'Rush 2'] });
  const joins = await times(24, (n) => postUntilAnswered(world, `/games/${made.id}/join`, { seat: n % 2 }));
  await postUntilAnswered(world, `/games/${made.id}/host/start`, {}, hostToken);
  await postUntilAnswered(world, `/games/${made.id}/host/end`, {}, hostToken);
  const rematches = await times(3, () => postUntilAnswered(world, '/games', { ...game, previous: made.id }, hostToken));

  return async ({ logs }) => {
    const joinsLogged = logs.get(made.id).filter(({ command }) => command.type === 'join').length;
    const next = [...logs.values()].filter(([first]) => first.command.previous === made.id);
    const told = rematches.flatMap((reply) => reply.game?.id ?? []);
    return [
      ...(joins.every(({ token }) => token) ? [] : ['a phone was turned away']),
      ...(joinsLogged > (game.rulesVersion === 1 ? joins.length : 2) ? [`joined twice: ${joinsLogged} commits`] : []),
      ...(next.length === 1 && String(told) === next[0][0].gameId
        ? []
        : [`rematches: ${next.length} made, ${told.length} told`]),
    ].map((line) => `${line} (game ${made.id})`);
  };
}

/** Whether one of these crowds made the game. */
export function isCrowds([{ command, events }]) {
  return events[0].challengeId !== undefined || command.previous !== undefined || command.teams !== undefined;
}
