// Challenges of 20 puzzles, set and played through the API.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { call } from './client.ts';

// Each has a T, and a consonant besides.
// biome-ignore format: a list of words
export const WORDS = [
  'OTTER', 'STOAT', 'TIGER', 'TROUT', 'TAPIR', 'TOUCAN', 'TURTLE', 'RABBIT', 'PARROT', 'FERRET',
  'MARTEN', 'OYSTER', 'PYTHON', 'HORNET', 'LOCUST', 'MANTIS', 'COYOTE', 'BEETLE', 'KESTREL', 'OSTRICH',
];

export const get = async (url, token) => JSON.parse(await call(url, undefined, token));

/** For setting the scene, which goes as fast as the server lets it. A 503 is sent again, as the SDK would. */
async function post(url, body, token) {
  for (let tries = 1, key = randomUUID(); ; tries++) {
    try {
      return JSON.parse(await call(url, JSON.stringify(body), token, key));
    } catch (error) {
      if (tries === 10 || !error.message.startsWith('503')) throw error;
      await sleep(1_000);
    }
  }
}

/** The host invites `size` people. `pupils` are in the order of their ids, which is the report's. */
export async function setChallenge(url, size) {
  const puzzles = WORDS.map((answer) => ({ answer, category: 'Animals' }));
  const { challenge, hostToken } = await post(`${url}/challenges`, {
    title: 'Bench',
    puzzles,
    rules: { wheel: [500] },
  });
  const path = `/challenges/${challenge.id}`;
  async function invite(n, at = url) {
    const who = { name: `Alexandra Pupil ${n}`, ref: `alexandra.pupil.${n}@school.example` };
    const { entrantId, game, token } = await post(`${at}${path}/entries`, who, hostToken);
    const gameUrl = `${at}/games/${game.id}`;
    /** It is sent once, so that a failure shows. */
    const send = (type, body = {}) => call(`${gameUrl}/${type}`, JSON.stringify(body), token);
    return { entrantId, token, gameUrl, send };
  }
  const pupils = await pMap(Array(size).keys(), (n) => invite(n), { concurrency: 8 });
  return {
    id: challenge.id,
    path,
    hostToken,
    invite,
    pupils: pupils.sort((a, b) => (a.entrantId < b.entrantId ? -1 : 1)),
  };
}

/** Starts, and plays `rounds` puzzles: solves the first `solved`, and gives the others up. */
export async function playRounds({ gameUrl, token }, rounds, solved = rounds) {
  await post(`${gameUrl}/host/start`, {}, token);
  for (const [at, answer] of WORDS.slice(0, rounds).entries())
    await (at < solved ? post(`${gameUrl}/solve`, { answer }, token) : post(`${gameUrl}/pass`, {}, token));
}
