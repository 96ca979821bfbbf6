// The page says what is so, and shows what is needed.
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { listen, shut } from '../../../infra/local/servers.ts';
import { shortLivedServer } from '../../support/scratch.ts';
import { button, confirm, eventually, hostOn, joinAs, press, see, seeBoard, setUp, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

const puzzles = ['Otter', 'A penny saved is a penny earned', 'Badger', 'Weasel'].map((answer) => ({ answer }));
const GAME = { mode: 'classic', rulesVersion: 2, players: ['Ada', 'Ben'], puzzles };
const seatOn = ({ link }, size = PHONE, options = {}) => room.device(size, link.slice(link.indexOf('#')), options);
const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });

async function expectInView(page, name) {
  const { y, height } = await button(page, name).boundingBox();
  expect(y + height, name).toBeLessThanOrEqual(page.viewportSize().height);
}

test('a toss-up offers no bank, and a removed name leaves the screens', async () => {
  room.tolerate(/status of 409/);
  const { host } = await room.client.create({
    mode: 'show',
    rulesVersion: 2,
    players: ['Ada', 'Ben', 'Rude'],
    rules: { tileSeconds: 600 },
  });
  const desk = await hostOn(await room.device(PHONE), host);
  const board = await room.device(PROJECTOR, `#/board/${host.id}`);
  expect(await desk.getByLabel('Money').innerText()).not.toContain('bank');
  await see(board, 'Rude');
  await host.remove(2);
  for (const page of [desk, board]) await eventually(() => page.locator('body').innerText()).not.toContain('Rude');
});

test('a phone that is cut off in silence says so, and stops saying so once it is back', async () => {
  room.tolerate(/ERR_|Failed to load/);
  const { players } = await room.client.create(GAME);
  const ada = await seatOn(players[0]);
  await button(ada, 'Spin').waitFor();
  await ada.route('**/*', () => {});
  const warning = ada.getByText('The server cannot be reached.');
  await warning.waitFor({ timeout: 60_000 });
  await ada.unrouteAll({ behavior: 'ignoreErrors' });
  await warning.waitFor({ state: 'hidden' });
});

test('a phone that is cut off out of its turn finds out by its socket, and polls nothing until then', async () => {
  room.tolerate(/ERR_|Failed to load/);
  const { players } = await room.client.create(GAME);
  const [asked, requests] = [[], []];
  let isCut = false;
  const before = (page) =>
    page.routeWebSocket(/./, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => isCut || (asked.push(JSON.parse(message).action) && server.send(message)));
    });
  const ben = await seatOn(players[1], PHONE, { before });
  ben.on('request', (request) => requests.push(request.url()));
  await eventually(() => asked).toContain('ping');
  expect(requests.filter((url) => url.endsWith('/packs'))).toEqual([]);
  await ben.route('**/*', () => {});
  isCut = true;
  await see(ben, 'The server cannot be reached.');
});

test('a browser that never had a seat is not told that it lost one', async () => {
  const { host } = await room.client.create(GAME);
  const page = await room.device(PHONE, `#/play/${host.id}/0`);
  await see(page, /seat/);
  expect(await page.locator('body').innerText()).not.toContain('no longer');
});

test('the rules are a tap away, and a closed move says why', async () => {
  const ada = await seatOn((await room.client.create(GAME)).players[0]);
  await see(ada, 'A vowel needs $250 in your bank.');
  await press(ada, 'How to play');
  await ada.getByRole('dialog').getByText(/spin/i).first().waitFor();
  await expectAccessible(ada);
});

test("a latecomer with a player's name is asked before taking their seat", async () => {
  const { host, code } = await room.client.create({ ...GAME, players: undefined });
  await room.client.join(code, { name: 'Sam' });
  await host.start();
  await host.unlock();
  const late = await room.device(PHONE, `#/join/${code}`);
  await late.getByLabel('Your name').fill('sam');
  await press(late, 'Join');
  await press(late, 'No, I will choose another name');
  await joinAs(late, 'Sam B');
  expect((await host.refresh()).players.map(({ name }) => name)).toEqual(['Sam', 'Sam B']);
});

test("a phone that missed Play again finds its seat by the new game's code", async () => {
  const { host, code } = await room.client.create({ ...GAME, players: undefined });
  const phone = await room.device(PHONE, `#/join/${code}`);
  await joinAs(phone, 'Ada');
  await phone.goto('about:blank');
  await host.start();
  await host.end();
  const next = await host.rematch({ puzzles: puzzles.slice(1) });
  await phone.goto(`${room.url}/#/join/${next.code}`);
  await phone.getByRole('link', { name: 'Go on as Ada' }).click();
  await button(phone, 'Spin').waitFor();
});

test('the team lobby shows which teams have a phone, and offers no removed team', async () => {
  const { host, code } = await room.client.create({ ...GAME, players: undefined, teams: ['Red', 'Blue', 'Gold'] });
  await room.client.join(code, { seat: 0 });
  await host.remove(2);
  const board = await room.device(PROJECTOR, `#/board/${host.id}`);
  await eventually(() => board.locator('.guests li[class^=seat]').allTextContents()).toEqual([
    'Red has a phone',
    'Blue no phone yet',
  ]);
  const phone = await room.device(PHONE, `#/join/${code}`);
  await eventually(() => phone.locator('.teams button').allInnerTexts()).toEqual(['Red', 'Blue']);
});

test('the controls are in view on a phone on its side', async () => {
  const ada = await seatOn(
    (await room.client.create({ ...GAME, puzzles: puzzles.slice(1) })).players[0],
    sized(667, 320),
  );
  for (const name of ['Spin', 'Solve']) await expectInView(ada, name);
});

test("the bonus round's keys fit a short phone, and its Pass asks first", async () => {
  const { host, players } = await room.client.create({
    ...GAME,
    mode: 'show',
    rules: { rounds: 1, tossUps: 0, bonusSeconds: 600 },
  });
  await host.solve('otter');
  for (const letter of 'bcda') await host.guess(letter);
  const ada = await seatOn(players[0], sized(390, 720));
  for (const name of ['Space', 'Delete']) await expectInView(ada, name);
  await confirm(ada, 'Pass');
  await eventually(async () => (await host.refresh()).status).toBe('ended');
});

test("a round's winner is shown with what they won, live and in the replay, and the focus ends on Play again", async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, {
    game: 'Classic',
    way: 'At one screen',
    puzzles: ['Otter', 'Heron'],
    rules: { Wedges: 500, Rounds: 2 },
  });
  await press(page, 'Spin');
  await press(page, 'T');
  await solve(page, 'otter');
  await seeBoard(page, 'OTTER');
  expect(await page.locator('.player .money').first().innerText()).toBe('$1,000');
  await solve(page, 'heron');
  await eventually(() => page.evaluate(() => document.activeElement.textContent)).toBe('Play again');
  await page.getByRole('link', { name: 'Replay and check' }).click();
  await page.getByRole('slider').fill('4');
  await seeBoard(page, 'OTTER');
});

test("Count's pack does not follow into Solo, whose rules warn of a wrong answer, and the host's dialog fits", async () => {
  const page = await room.device(sized(390, 720));
  await page.getByRole('radio', { name: /^Count/ }).check();
  await page.getByLabel('Puzzles').selectOption('pack:miniwords');
  await page.getByRole('radio', { name: /^Solo/ }).check();
  expect(await page.getByLabel('Puzzles').inputValue()).toBe('');
  await press(page, 'Play alone');
  await press(page, 'How to play');
  await see(page, /wrong answer loses everything/);
  await press(page, 'Close');
  await press(page, 'Host');
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
});

test('a replacement phone is let into the lobby', async () => {
  const { host, code } = await room.client.create({ ...GAME, players: undefined });
  await room.client.join(code, { name: 'Ada' });
  await host.unlock(0);
  const phone = await room.device(PHONE, `#/join/${code}`);
  await phone.getByLabel('Your name').fill('Ada');
  await press(phone, 'Join');
  await press(phone, 'Yes, give me my seat back');
  await phone.waitForURL(/#\/play\//);
  expect((await host.refresh()).players).toHaveLength(1);
});

test('a seat link plays in the frame of an origin that may embed the page', async () => {
  let link = '';
  const school = createServer((_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<link rel="icon" href="data:,"><iframe width="400" height="800" src="${link}"></iframe>`),
  );
  const url = `http://127.0.0.1:${await listen(school)}`;
  onTestFinished(() => shut(school));
  const server = await shortLivedServer({ frameAncestors: [url] });
  const { host, players } = await new Fairwheel({ url: server.url }).create(GAME);
  [{ link }] = players;
  const page = await room.device(PROJECTOR, '', { url });
  await button(page.frameLocator('iframe'), 'Pass').click();
  await eventually(async () => (await host.refresh()).turn).toBe(1);
  await page.close();
});
