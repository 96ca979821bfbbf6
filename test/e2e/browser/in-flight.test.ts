// An input lands only on the screen that the person saw.
import { expect, test } from 'vitest';
import { button, eventually, gameIdOn, hostOn, press, see, seeBoard, setUp } from './hands.ts';
import { PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

const WORDS = ['Otter', 'Heron', 'Badger', 'Weasel', 'Marten', 'Osprey', 'Falcon'];
const SHOW = {
  mode: 'show',
  players: ['Ada', 'Ben'],
  puzzles: WORDS.map((answer) => ({ answer })),
  rules: { tileSeconds: 600, buzzSeconds: 600, rounds: 1 },
};
const classic = (rules) => ({
  mode: 'classic',
  rulesVersion: 2,
  players: ['Ada', 'Ben'],
  puzzles: SHOW.puzzles,
  rules: { wheel: [500], ...rules },
});

/** A gesture is played in real time, and a machine that stalls in the middle of it makes another gesture. */
const GESTURE = { retry: 2 };

const seatOn = ({ link }) => room.device(PHONE, link.slice(link.indexOf('#')));
const commandsOf = async (id) => (await room.client.history(id)).slice(1).map(({ command }) => command.type);
const typed = (page) => page.getByLabel('Your answer').inputValue();

/** Presses one place twice, whatever is under the finger by then. */
async function doubleTap(page, name, apartMs) {
  await button(page, name).click({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(apartMs);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Holds the page's next request to a route until the returned function is called. */
async function holdBack(page, route) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${route}`, (held) => released.then(() => held.continue()), { times: 1 });
  return async () => (await Promise.all([page.waitForResponse(`**/${route}`), release()]))[0].status();
}

test.each([
  ['Accept their spoken answer', 'host/accept'],
  ['Skip the puzzle', 'host/skip'],
])('"%s" is for the toss-up that the host saw', async (ruling, route) => {
  room.tolerate(/status of 409/);
  const { host } = await room.client.create(SHOW);
  const desk = await hostOn(await room.device(PHONE), host);
  await press(desk, ruling);
  await host.buzz(0);
  await host.solve('otter');
  await button(desk, `${ruling}: sure?`).waitFor({ state: 'detached' });

  const letThrough = await holdBack(desk, route);
  await press(desk, ruling);
  await press(desk, `${ruling}: sure?`);
  await host.buzz(0);
  await host.solve('heron');
  expect(await letThrough()).toBe(409);
});

test('a buzz that the network held up does not stop the next toss-up', async () => {
  room.tolerate(/status of 409/);
  const { host, players } = await room.client.create(SHOW);
  const ben = await seatOn(players[1]);
  const letThrough = await holdBack(ben, 'buzz');
  await press(ben, 'Buzz');
  await host.buzz(0);
  await host.solve('otter');
  expect([await letThrough(), (await host.refresh()).turn]).toEqual([409, null]);
});

test.each([
  ['Buzz', SHOW],
  ['Solve', classic()],
])('a double tap on %s types nothing', GESTURE, async (name, game) => {
  const ada = await seatOn((await room.client.create(game)).players[0]);
  await doubleTap(ada, name, 250);
  expect(await typed(ada)).toBe('');
});

test("at one screen, a rival's late buzz is not typed into the answer", GESTURE, async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Show', way: 'At one screen', puzzles: WORDS });
  await page.getByRole('button', { name: /Buzz for Player 1/ }).click({ trial: true });
  await page.keyboard.press('1');
  await page.getByLabel('Your answer').waitFor();
  await page.keyboard.type('2otter', { delay: 30 });
  expect(await typed(page)).toBe('otter');
});

test(
  'at one screen, keys that outlast a turn do not move for the next player, and a double click passes once',
  GESTURE,
  async () => {
    const page = await room.device(PROJECTOR);
    await setUp(page, { game: 'Classic', way: 'At one screen', puzzles: WORDS });
    const id = gameIdOn(page);
    await doubleTap(page, 'Pass', 400);
    await press(page, 'Solve');
    const hostToken = await page.evaluate(() => JSON.stringify({ ...localStorage }).match(/host\.[\w-]+/)[0]);
    const typing = page.keyboard.type('not the answer at all, but a b c d e f', { delay: 90 });
    await (await room.client.open(id, { token: hostToken })).giveTurn(0);
    await typing;
    expect(await commandsOf(id)).toEqual(['pass', 'turn']);
  },
);

test('one more letter, tapped as the game ends, does not press Play again', async () => {
  room.tolerate(/status of 409/);
  const page = await room.device(PHONE);
  await setUp(page, { game: 'Time', way: 'Play alone', puzzles: ['Ox'] });
  await press(page, 'O');
  const takesATapAtOnce = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const again = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Play again');
          if (again) resolve(getComputedStyle(again).pointerEvents !== 'none');
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await button(page, 'X').click();
  expect(await takesATapAtOnce).toBe(false);
  await button(page, 'Play again').click({ trial: true });
});

test('the money form pays the player whom it showed, once', async () => {
  room.tolerate(/status of 409/);
  const { host } = await room.client.create(classic());
  const desk = await hostOn(await room.device(PHONE), host);
  await desk.getByLabel('Amount').fill('300');
  await desk.getByLabel('Reason').fill('a slip');
  await host.pass();
  await see(desk, 'Ada passes.');
  await press(desk, 'Adjust');
  await press(desk, 'Adjust');
  await eventually(async () => (await host.refresh()).players.map(({ bank }) => bank)).toEqual([300, 0]);
});

test('a pause keeps a half-typed answer, and Escape closes the vowels', async () => {
  const { host, players } = await room.client.create(classic());
  await host.spin();
  await host.guess('t');
  const ada = await seatOn(players[0]);
  await ada.getByRole('button', { name: /^Vowel/ }).click();
  await ada.keyboard.press('Escape');
  await press(ada, 'Solve');
  await ada.getByLabel('Your answer').fill('ott');
  await host.pause();
  await ada.getByLabel('Your answer').waitFor({ state: 'hidden' });
  await host.resume();
  await ada.getByLabel('Your answer').waitFor();
  expect(await typed(ada)).toBe('ott');
  await seeBoard(ada, '_TT__');
});

test('leaving a Show at one screen pauses it', async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Show', way: 'At one screen', puzzles: WORDS });
  const id = gameIdOn(page);
  await page.getByRole('button', { name: /Buzz for Player 1/ }).waitFor();
  await page.goto(`${room.url}/#/`);
  await eventually(async () => (await room.client.game(id)).status).toBe('paused');
});
