// What rules version 2 stored opens for ever. If this fails, mend the code: the recording is what users' tables hold.
// The signing key in it was made for the recording, and signs nothing else.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Fairwheel } from '../../client/sdk/index.ts';
import { rebuild } from '../../infra/admin/rebuild.ts';
import { finish } from '../support/challenges.ts';
import { eventually } from '../support/scratch.ts';
import { operatorKey, useRecording } from './recording.ts';

const recording = JSON.parse(readFileSync('test/fixtures/rules-2.json', 'utf8'));
const { games, sealed, open } = recording;

describe.each([
  ['moments later', 1_000],
  ['ten years later', 3_652 * 86_400_000],
])('%s', (_, ms) => {
  let [server, client] = [];
  useRecording(recording, ms, (started) => {
    server = started;
    client = new Fairwheel({ url: server.url, operatorKey });
  });

  test.each(games)(
    'a $game.mode game in $game.language opens as it was, plays on, and is signed',
    async ({ game, token }) => {
      const host = await client.open(game.id, { token });
      expect(host.game).toMatchObject(game);
      if (game.paused) await host.resume();
      while (host.game.status !== 'ended') await host.pass().catch(() => host.accept());
      expect(await host.verify()).toMatchObject({
        status: 'sound',
        signed: { trusted: true, version: host.game.version },
      });
    },
  );

  test("the operator's results are made again, with their users", async () => {
    await rebuild(server, () => {});
    expect((await client.results({ userId: 'u-1' })).results).toMatchObject([{ metadata: { class: '4b' } }]);
  });

  test('a closed challenge verifies as it did', async () => {
    expect(await (await client.challenge(sealed.code)).verify()).toMatchObject({ ...sealed.verdict, status: 'sound' });
  });

  test('an open challenge goes on while there is time, and closes', async () => {
    const host = await client.challenge(open.id, { token: open.hostToken });
    const isOpen = host.challenge.status === 'open';
    if (isOpen) {
      await (await (await client.challenge(open.id, { token: open.entryToken })).entry()).solve('puffin');
      await expect(host.enter({ name: 'ada' })).rejects.toMatchObject({ code: 'name-taken' });
      await finish(host, 'Cy', 3);
      await host.close();
    }
    await eventually(async () => (await host.refresh()).status).toBe('closed');
    const solved = Object.fromEntries((await host.verify()).standings.map((row) => [row.name, row.solved]));
    expect(solved).toEqual(isOpen ? { Cy: 3, Ada: 2, Ben: 2 } : { Ada: 2, Ben: 1 });
  });
});
