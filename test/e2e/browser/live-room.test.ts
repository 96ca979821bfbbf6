// One whole lesson, with the real projector and a dozen real phones on a school's Wi-Fi.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { homework, WORDS } from '../../support/challenges.ts';
import { startServer } from '../../support/server.ts';
import { codeOn, press, ready, see, seeBoard, solve } from './hands.ts';
import { PHONE, useRoom } from './room.ts';

const room = useRoom();

async function slow(page) {
  const network = await page.context().newCDPSession(page);
  const conditions = { offline: false, latency: 600, downloadThroughput: 100_000, uploadThroughput: 30_000 };
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', conditions);
}

const withoutSocket = (page) => page.routeWebSocket(/./, (socket) => socket.close());
const all = (pages, act) => Promise.all(pages.map(act));

test('a dozen phones play a lesson through bad connections and a restart, and it checks', async () => {
  // A typed code is first tried as a game's, and a server that is stopping answers 503.
  room.tolerate(/net::ERR_|WebSocket|status of (404|503)/);
  const data = mkdtempSync(join(tmpdir(), 'fairwheel-test-'));
  let server = await startServer({ data });
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true, force: true });
  });
  const { url } = server;
  const host = await new Fairwheel({ url }).createChallenge(homework({ pace: 'host', roundSeconds: 600 }));
  const projector = await room.device({ viewport: { width: 1280, height: 720 } }, `#/challenge/${host.id}/host`, {
    url,
  });
  await projector.getByLabel('Host key').fill(host.token);
  await press(projector, 'Take the controls');
  const goOn = (name) => ready(projector, name).and(projector.locator('[aria-disabled=false]')).click();
  const code = await codeOn(projector);

  const arrive = async (name, before) => {
    const phone = await room.device(PHONE, `#/join/${code}`, { url, before });
    await phone.getByLabel('Your name').fill(name);
    await press(phone, 'Enter');
    await phone.waitForURL(/#\/play\//);
    return phone;
  };
  const connections = [undefined, slow, withoutSocket];
  const phones = await all(Array.from('ABCDEFGHIJK'), (name, at) => arrive(`Pupil ${name}`, connections[at % 3]));
  const [cutOff, reloading] = phones;
  await all(phones, (phone) => see(phone, "You're in!"));
  await see(projector, '11 players');

  // The projector ends a puzzle by itself once everybody is done.
  await goOn('Start');
  await all(phones, (phone) => seeBoard(phone, '___ _____'));
  await reloading.reload();
  await all(phones, (phone) => solve(phone, WORDS[0]));
  await seeBoard(projector, WORDS[0]);
  await all(phones, (phone) => see(phone, /You are number \d+ of 11/));

  await goOn('Next puzzle');
  await all(phones, (phone) => seeBoard(phone, '______'));
  await cutOff.context().setOffline(true);
  phones.push(await arrive('Latecomer'));
  await all(phones.slice(1), async (phone) => {
    await solve(phone, WORDS[1]);
    await see(phone, 'You solved it');
  });
  await goOn('End this puzzle');
  await seeBoard(projector, WORDS[1]);

  await server.close();
  server = await startServer({ data, port: Number(new URL(url).port) });
  await goOn('Next puzzle');
  await cutOff.context().setOffline(false);
  await all(phones, (phone) => seeBoard(phone, '_______'));
  await all(phones, (phone) => solve(phone, WORDS[2]));
  await goOn('Finish');
  await projector.getByRole('region', { name: 'The podium' }).getByText('3 solved').first().waitFor();
  await all(phones, (phone) => see(phone, /You came number \d+ of 12/));

  const { entrants } = await host.report();
  expect(entrants.flatMap(({ name, solved }) => (solved === 3 ? [] : `${name} ${solved}`)).sort()).toEqual([
    'Latecomer 2',
    'Pupil A 2',
  ]);
  await press(cutOff, 'Check the standings');
  await cutOff.locator('.verdict.sound').waitFor();
}, 300_000);
