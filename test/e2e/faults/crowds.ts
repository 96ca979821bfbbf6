// Crowds at one door: entrants racing a challenge's cap, its names and its close, and phones racing into a game.
// Each returns a check, to be run once the faults have stopped.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { homework, WORDS } from '../../support/challenges.ts';
import { rawPost } from '../../support/raw-http.ts';

const CAP = 8;
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

/** Sends with one key until it is answered. */
async function insist(world, path, body, token) {
  const key = randomUUID();
  for (let tries = 1; tries <= 200; tries++) {
    const reply = await rawPost(await world.anyUrl(), path, body, { token, key }).catch(() => null);
    if (reply !== null && reply.status !== 503) return reply.json;
    await sleep(Math.min(1_000, 50 * tries));
  }
  throw new Error(`${path} was never answered.`);
}

export async function raceIntoChallenge(world, random) {
  const { challenge, hostToken } = await insist(world, '/challenges', homework({ maxEntrants: CAP }));
  const path = `/challenges/${challenge.id}`;
  const admitted = [];
  const entering = times(14, async (n) => {
    await sleep(random(2_000));
    const name = `Pupil ${n % 11}`;
    const { entrantId, game, token } = await insist(world, `${path}/entries`, { name });
    if (!entrantId) return;
    admitted.push({ entrantId, name });
    let reply = await insist(world, `/games/${game.id}/host/start`, {}, token);
    for (const answer of WORDS.slice(0, random(4)))
      if (reply.game)
        reply = await insist(world, `/games/${game.id}/solve`, { answer, expectedVersion: reply.game.version }, token);
  });
  await sleep(500 + random(3_000));
  await Promise.all([entering, insist(world, `${path}/host/close`, {}, hostToken)]);

  return async ({ url }) => {
    const handle = await new Fairwheel({ url }).challenge(challenge.id);
    for (let n = 0; n < 200 && (await handle.refresh()).status !== 'closed'; n++) await sleep(500);
    if (handle.challenge.status !== 'closed') return [`never closed: challenge ${challenge.id}`];
    return challengeViolations(await handle.verify(), admitted).map((line) => `${line} (challenge ${challenge.id})`);
  };
}

/** A sound verdict means that the standings are those that the logs give. */
export function challengeViolations({ status, fault, standings }, admitted) {
  if (status !== 'sound') return [`not verified: ${status}, ${fault?.detail}`];
  const timesSealed = (id) => standings.filter(({ entrantId }) => entrantId === id).length;
  return [
    ...admitted.filter(({ entrantId }) => timesSealed(entrantId) !== 1).map(({ name }) => `not sealed once: ${name}`),
    ...(standings.length > CAP ? [`over the cap: ${standings.length}`] : []),
    ...(new Set(standings.map(({ name }) => name)).size < standings.length ? ['a name twice'] : []),
  ];
}

export async function rushIntoGame(world, random) {
  const game = { mode: 'classic', rulesVersion: 1 + random(2) };
  const { game: made, hostToken } = await insist(world, '/games', { ...game, teams: ['Rush 1', 'Rush 2'] });
  const joins = await times(24, (n) => insist(world, `/games/${made.id}/join`, { seat: n % 2 }));
  await insist(world, `/games/${made.id}/host/start`, {}, hostToken);
  await insist(world, `/games/${made.id}/host/end`, {}, hostToken);
  const rematches = await times(3, () => insist(world, '/games', { ...game, previous: made.id }, hostToken));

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
