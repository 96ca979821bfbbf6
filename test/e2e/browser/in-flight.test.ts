// An input lands only on the screen that the person saw.
import { expect, test } from 'vitest';
import { gesture } from './gesture.ts';
import { button, eventually, gameIdOn, hostOn, press, ready, see, seeBoard, setUp, solve } from './hands.ts';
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

const seatOn = ({ link }) => room.device(PHONE, link.slice(link.indexOf('#')));
const commandsOf = async (id) => (await room.client.history(id)).slice(1).map(({ command }) => command.type);
const typed = (page) => page.getByLabel('Your answer').inputValue();

/** Presses one place twice. By the second press, what the first one brings is showing there. */
async function doubleTap(page, name, apartMs, brought) {
  await ready(page, name).click({ trial: true });
  await gesture(page, async (after) => {
    // Controls that were replaced just as the clock stopped would never settle, and may have moved.
    await after(2_000);
    await ready(page, name).click({ trial: true });
    const { x, y, width, height } = await button(page, name).boundingBox();
    // The very middle falls between two keys of the alphabet.
    const finger = [x + width * 0.45, y + height * 0.4];
    await page.mouse.click(...finger);
    await brought.waitFor();
    expect(await page.locator('.controls button').evaluateAll(anyCovers, finger)).toBe(true);
    await after(apartMs);
    await page.mouse.click(...finger);
  });
}

function anyCovers(elements, [x, y]) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return boxes.some(({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom);
}

async function typeEvery(ms, page, after, text) {
  for (const key of text) {
    await after(ms);
    await page.keyboard.press(key);
  }
}

/** Holds the page's next request to a route until the returned function is called. */
async function holdBack(page, route) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${route}`, (held) => released.then(() => held.continue()), { times: 1 });
  return async () => (await Promise.all([page.waitForResponse(`**/${route}`), release()]))[0].status();
}

test.each([
  ["Accept Ada's spoken answer", 'host/accept'],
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
])('a double tap on %s types nothing', async (name, game) => {
  const ada = await seatOn((await room.client.create(game)).players[0]);
  await doubleTap(ada, name, 250, ada.getByLabel('Your answer'));
  expect(await typed(ada)).toBe('');
});

test("at one screen, a rival's late buzz is not typed into the answer", async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Show', way: 'At one screen', puzzles: WORDS });
  await ready(page, /Buzz for Player 1/).waitFor();
  await gesture(page, async (after) => {
    await page.keyboard.press('1');
    await page.getByLabel('Your answer').waitFor();
    await after(200);
    await typeEvery(30, page, after, '2otter');
  });
  expect(await typed(page)).toBe('otter');
});

test('at one screen, a double click passes once', async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Classic', way: 'At one screen', puzzles: WORDS });
  await doubleTap(page, 'Pass', 400, page.getByText("It is Player 2's turn.").first());
  await solve(page, 'not this');
  await see(page, 'That is not it.');
  expect(await commandsOf(gameIdOn(page))).toEqual(['pass', 'solve']);
});

test('at one screen, keys that outlast a turn do not move for the next player', async () => {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Classic', way: 'At one screen', puzzles: WORDS });
  const id = gameIdOn(page);
  const token = await page.evaluate(() => JSON.stringify({ ...localStorage }).match(/host\.[\w-]+/)[0]);
  await press(page, 'Solve');
  await gesture(page, async (after) => {
    await typeEvery(90, page, after, 'not');
    await (await room.client.open(id, { token })).giveTurn(1);
    await button(page, 'Spin').waitFor();
    await typeEvery(90, page, after, ' the answer at all, but a b c d e f');
  });
  await press(page, 'Pass');
  await see(page, 'Player 2 passes.');
  expect(await commandsOf(id)).toEqual(['turn', 'pass']);
});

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
  await press(page, 'X');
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
  await press(ada, /^Vowel/);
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
