import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { closed, finish, homework } from '../../support/challenges.ts';
import { button, eventually, press, see, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const NAME = 'Quiz <b>&</b> Co';
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="window.ran = true">
  <script>window.ran = true</script><circle cx="4.5" cy="4.5" r="4" fill="#0a66c2"/></svg>`;

const folder = mkdtempSync(join(tmpdir(), 'fairwheel-test-'));
writeFileSync(join(folder, 'logo.svg'), LOGO);
afterAll(() => rmSync(folder, { recursive: true }));

/** The glow is a gradient, over which axe would not judge any text. The palette's own test covers it. */
async function expectReadable(page) {
  await page.evaluate(() => document.body.style.setProperty('background', 'var(--glow)'));
  await expectAccessible(page);
}

describe.each([
  ['white', { backgroundColor: '#ffffff', primaryColor: '#ff7a00' }, 'rgb(255, 122, 0)'],
  ['dark green', { backgroundColor: '#0b3d2e', primaryColor: '#c2185b' }, 'rgb(194, 24, 91)'],
])('a brand on %s', (name, colours, primary) => {
  const brand = join(folder, `${name}.json`);
  writeFileSync(brand, JSON.stringify({ name: NAME, logo: 'logo.svg', ...colours }));
  const room = useRoom({ brand });

  test('has its name, its logo and its colour, and every screen can be read', async () => {
    const page = await room.device(PROJECTOR);
    await page.getByRole('heading', { name: NAME }).waitFor();
    await eventually(() => page.locator('.hero img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await page.title()).toBe(NAME);
    expect(await page.locator('body').innerText()).not.toContain('Fairwheel');
    expect(await button(page, 'Play alone').evaluate((own) => getComputedStyle(own).backgroundColor)).toBe(primary);
    await expectReadable(page);

    const { players } = await room.client.create({
      mode: 'classic',
      players: ['Ada', 'Ben'],
      puzzles: [{ answer: 'Otter' }],
    });
    const phone = await room.device(PHONE, new URL(players[0].link).hash);
    await button(phone, 'Spin').waitFor();
    await expectReadable(phone);
    await solve(phone, 'otter');
    await phone.getByRole('link', { name: 'Replay and check' }).waitFor();
    await expectReadable(phone);
    await phone.getByRole('link', { name: 'Replay and check' }).click();
    await phone.locator('.verdict.sound').waitFor();
    await expectReadable(phone);

    const host = await room.client.createChallenge(homework());
    for (const [at, entrant] of ['Ada', 'Ben'].entries()) await finish(host, entrant, at + 1);
    await closed(host);
    await page.goto(`${room.url}/#/challenge/${host.id}`);
    await see(page, 'Ben');
    await expectReadable(page);

    await page.goto(`${room.url}/#/live`);
    await press(page, 'Open the room');
    await page.locator('.qr').waitFor();
    await expectReadable(page);
  });

  test('runs no script of its logo, even when that is opened by itself', async () => {
    room.tolerate(/sandbox|Content Security Policy|CSP/);
    const page = await room.device(PHONE);
    await page.goto(await page.locator('.hero img').evaluate((image) => image.src));
    expect(await page.evaluate(() => [document.documentElement.tagName, window.ran])).toEqual(['svg', undefined]);
  });
});
