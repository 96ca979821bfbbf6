// Eight long names and the longest answer, on the smallest screens that a classroom has.
import { expect, test } from 'vitest';
import { button, hostOn, joinAs, press, see } from './hands.ts';
import { expectAccessible, PHONE, useRoom } from './room.ts';

const room = useRoom();

/** What is left of 1366×768 below a browser's toolbars. */
const LAPTOP = { viewport: { width: 1366, height: 640 } };

const NAMES = [...'ABCDEFGH'].map((initial) => `Maximiliana Featherstonehaugh ${initial}.`);
const LONGEST = 'The quick brown fox jumps over the lazy dog, '.repeat(3).slice(0, 120);

async function fullRoom(game) {
  room.tolerate(/status of 409/);
  const { host, code } = await room.client.create(game);
  const phone = await room.device(PHONE, `#/join/${code}`);
  await joinAs(phone, NAMES[0]);
  for (const name of NAMES.slice(1)) await room.client.join(code, { name });
  const laptop = await hostOn(await room.device(LAPTOP), host);
  await laptop.goto(`${room.url}/#/board/${host.id}`);
  await button(laptop, 'Host').waitFor();
  await host.refresh();
  return { host, phone, laptop };
}

async function boxOf(locator) {
  await locator.page().evaluate(() => document.fonts.ready);
  const { x, y, width, height } = await locator.boundingBox();
  return { right: x + width, bottom: y + height, width, height };
}

test('a full lobby leaves the start button on the screen', async () => {
  const { laptop } = await fullRoom({ mode: 'classic' });
  expect((await boxOf(button(laptop, 'Start the game'))).bottom).toBeLessThanOrEqual(LAPTOP.viewport.height);
});

test('long news does not shrink the board, and a long name does not hide which player is you', async () => {
  const rules = { turnSeconds: null };
  const { host, phone, laptop } = await fullRoom({ mode: 'classic', rules, puzzles: [{ answer: LONGEST }] });
  await host.start();
  await see(laptop, 'The game begins.');
  const before = await boxOf(laptop.locator('.board'));
  await host.solve(LONGEST.toUpperCase().replace('DOG', 'COW'));
  await see(laptop, 'That is not it.');
  expect(await boxOf(laptop.locator('.board'))).toEqual(before);

  const card = phone.locator('.player', { hasText: '(you)' });
  expect((await boxOf(card.getByText('(you)', { exact: true }))).right).toBeLessThan((await boxOf(card)).right);
});

test("the host's rulings fit a laptop's screen, with a seat for a bot and a refusal to show", async () => {
  const { host, laptop } = await fullRoom({ mode: 'classic', rules: { turnSeconds: null } });
  await host.start();
  await host.remove(7);
  await press(laptop, 'Host');
  await button(laptop, 'Add a bot').waitFor();
  await laptop.getByRole('combobox', { name: 'Player' }).selectOption(NAMES[1]);
  await laptop.getByRole('combobox', { name: 'Money' }).selectOption('Take from bank');
  await laptop.getByLabel('Amount').fill('100');
  await laptop.getByLabel('Reason').fill('A slip');
  await press(laptop, 'Adjust');
  await see(laptop, 'does not have that much');
  await expectAccessible(laptop);
  expect(await laptop.getByRole('dialog').evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
});

test('no choice of what to do with money is cut short', async () => {
  const { host, laptop } = await fullRoom({ mode: 'classic', rules: { turnSeconds: null } });
  await host.start();
  await press(laptop, 'Host');
  for (const { viewport } of [LAPTOP, PHONE]) {
    await laptop.setViewportSize(viewport);
    const lacking = await laptop.getByRole('combobox', { name: 'Money' }).evaluate((select) => {
      const given = select.offsetWidth;
      select.style.width = 'max-content';
      const needed = select.offsetWidth;
      select.style.width = '';
      return needed - given;
    });
    expect(lacking).toBeLessThanOrEqual(0);
  }
});

test("the host's window says whose turn it is without scrolling", async () => {
  const { host, laptop } = await fullRoom({ mode: 'classic', rules: { turnSeconds: null } });
  await host.start();
  await laptop.goto(`${room.url}/#/host/${host.id}`);
  await button(laptop, 'Look at the answer').waitFor();
  expect((await boxOf(laptop.locator('.prompt'))).bottom).toBeLessThanOrEqual(LAPTOP.viewport.height);
});
