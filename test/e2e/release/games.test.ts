// What a release stored keeps opening, and what its programs send keeps making games that they can verify.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../format-1/games.ts';
import { Players, post } from '../../format-1/players.ts';
import { exampleIn } from '../../support/manual.ts';
import { run, runCli } from '../../support/run.ts';
import { scratchFolder, shortLivedProcess } from '../../support/scratch.ts';
import { RELEASES, TODAY } from './releases.ts';

/** With no way into the server's secrets, they know an answer by the shape of its board. */
class Solvers extends Players {
  answerTo({ board }) {
    const shape = (text) => text.replace(/[\p{L}_]/gu, '_');
    return this.answers.find((answer) => shape(answer) === shape(board)) ?? '';
  }
}

/** Plays every kind of game with the requests that the first release took. */
async function playAll(url) {
  async function create(body, token) {
    const { game, hostToken, players, detail } = await post(url, { path: '/games', body, token });
    if (game === undefined) throw new Error(detail);
    const seats = Object.assign([], Object.fromEntries(players.map((player) => [player.seat, player.token])));
    const answers = (body.puzzles ?? []).map(({ answer }) => answer.toLocaleUpperCase(body.language ?? 'en'));
    return new Solvers(url, game.id, { host: hostToken, seats, vacated: [] }, answers);
  }
  const [played, kept] = [[], {}];
  for (const play of Object.values(GAMES)) played.push(await play(create, kept));
  return played;
}

async function verdictOf({ root }, url, { id }) {
  const { Fairwheel } = await import(pathToFileURL(join(root, 'dist/client/index.js')));
  return (await (await new Fairwheel({ url }).open(id)).verify()).status;
}

const get = async (url) => (await fetch(url)).json();

describe.each(RELEASES)('the release $name', (release) => {
  test('has a data folder that opens whole, plays on, and verifies', async () => {
    const data = scratchFolder();
    const old = await shortLivedProcess(['--data', data], { cli: release.cli });
    const stored = [];
    for (const players of await playAll(old.url)) {
      const { commits } = await get(`${old.url}/games/${players.id}/history`);
      stored.push({ players, commits, game: await players.game() });
    }
    expect(await old.kill('SIGTERM')).toBe(0);

    const { url } = await shortLivedProcess(['--data', data]);
    const ended = stored.flatMap(({ game }) => (game.status === 'ended' ? game.id : []));
    expect((await runCli(['admin', 'rebuild', '--data', data])).code).toBe(0);
    const { results } = JSON.parse((await runCli(['results', '--json', '--data', data])).out);
    expect(results.map(({ gameId }) => gameId)).toEqual(expect.arrayContaining(ended));
    expect((await runCli(['verify', ended[0], '--url', url, '--key', url])).code).toBe(2);

    // The first create makes the key.
    await post(url, { path: '/games', body: { mode: 'classic' } });
    for (const { players, commits, game } of stored) {
      players.url = url;
      expect(await players.game()).toMatchObject(game);
      expect((await get(`${url}/games/${game.id}/history`)).commits).toEqual(commits);
      if (game.code) expect(await get(`${url}/codes/${game.code}`)).toEqual({ gameId: game.id });
      await players.playUntil();
      const verdicts = await Promise.all([TODAY, release].map((verifier) => verdictOf(verifier, url, players)));
      expect(verdicts).toEqual(['sound', 'sound']);
      expect('signature' in (await get(`${url}/games/${game.id}`)).receipt).toBe(game.status !== 'ended');
    }
  });

  test('has a verifier that calls sound what its requests make today', async () => {
    const { url } = await shortLivedProcess(['--data', scratchFolder()]);
    for (const players of await playAll(url)) {
      await players.playUntil();
      expect(await verdictOf(release, url, players)).toBe('sound');
    }
  });

  test('has a smoke test that passes, and an SDK whose manual still prints what it says', async () => {
    const { url } = await shortLivedProcess(['--data', scratchFolder()]);
    const smoke = await runCli(['smoke', '--url', url], { cli: release.cli });
    expect(smoke, smoke.out).toMatchObject({ code: 0, err: '' });

    const { program, promised } = exampleIn(join(release.root, 'docs/sdk.md'), url);
    expect(await run(release.root, process.execPath, ['--input-type=module', '-e', program])).toBe(promised);
  });
});
