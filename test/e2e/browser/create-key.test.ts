import { expect, test } from 'vitest';
import { button, confirm, makeAccount, press, see } from './hands.ts';
import { expectAccessible, PHONE, useRoom } from './room.ts';

const CREATE_KEY = 'a-key-for-this-test-only';

const room = useRoom({ createKey: CREATE_KEY });

test('the create key is asked for once', async () => {
  room.tolerate(/status of 401/);
  const page = await room.device(PHONE);
  await press(page, 'Play alone');
  const field = page.getByLabel('Create key', { exact: true });
  await field.fill('a guess');
  await expectAccessible(page);
  await press(page, 'Go on');
  await see(page, 'That is not the key.');
  await field.fill(CREATE_KEY);
  await press(page, 'Go on');

  await press(page, 'Host');
  await confirm(page, 'End the game');
  await press(page, 'Play again');
  await button(page, 'Spin').waitFor();
  await page.goto(room.url);
  await press(page, 'Play alone');
  await button(page, 'Spin').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the create key lets an account be made, whether it is typed or a released page kept it', async () => {
  room.tolerate(/status of 401/);
  const kept = (page) =>
    page.addInitScript((key) => localStorage.setItem('fairwheel.1.create-key', `"${key}"`), CREATE_KEY);
  for (const before of [undefined, kept]) {
    const page = await room.device(PHONE, '#/challenge', { before });
    await page.getByLabel('Title').fill('Week 1');
    await press(page, 'Set the challenge');
    await makeAccount(page);
    if (!before) {
      await page.getByLabel('Create key', { exact: true }).fill(CREATE_KEY);
      await press(page, 'Go on');
    }
    await button(page, 'Save my key').waitFor();
  }
});
