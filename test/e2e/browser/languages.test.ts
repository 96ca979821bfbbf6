import { beforeAll, describe, expect, test } from 'vitest';
import { closed } from '../../support/challenges.ts';
import { button, eventually, gameIdOn, press, see } from './hands.ts';
import { buildMadeUpPage, faultsOnScreen, MADE_UP, madeUp } from './made-up-language.ts';
import { PHONE, useRoom } from './room.ts';

const room = useRoom();
const languageOf = (page) => page.evaluate(() => document.documentElement.lang);

describe('in a made-up language, at 320 px, no English is left and no text overflows', () => {
  const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };
  const RUSSIAN = { language: 'ru', puzzles: ['Выдра', 'Тупик'].map((answer) => ({ answer, category: 'Звери' })) };
  let before = null;
  beforeAll(async () => {
    before = await buildMadeUpPage();
  });
  const open = (address) => room.device(NARROW, address, { before, locale: MADE_UP });
  const hashOf = (link) => new URL(link).hash;
  const tap = (page, english) => press(page, madeUp(english));
  /** Waits for something that only the screen which is meant has. */
  async function check(page, selector) {
    await page.locator(selector).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    expect.soft(await page.evaluate(faultsOnScreen), `${hashOf(page.url())} ${selector}`).toEqual([]);
  }

  test('and the check would find either', async () => {
    const page = await open();
    await page.locator('.ways').waitFor();
    await page.evaluate(() => {
      document.querySelector('h2').append(' Left over');
      Object.assign(document.querySelector('.way button').style, { whiteSpace: 'nowrap', width: '2rem' });
    });
    expect(await page.evaluate(faultsOnScreen)).toEqual(['English: Left over', expect.stringMatching(/^Overflows/)]);
  });

  test('on the home screen, and where things are set up', async () => {
    const page = await open();
    await page.locator('.game').nth(1).click();
    await page.locator('.more summary').click();
    await check(page, '.rule-grid');
    await tap(page, 'How to play');
    await check(page, 'dialog li');
    for (const address of ['#/live', '#/challenge', '#/series', '#/sign-in', '#/replay']) {
      const other = await open(address);
      await other.locator('main form').first().waitFor();
      for (const summary of await other.locator('summary').all()) await summary.click();
      await check(other, 'main form');
    }
    room.tolerate(/status of 404/);
    await check(await open('#/join/ZZZZZZ'), '[role=alert]');
  });

  test("in the list editor, with the reader's question", async () => {
    const page = await open('#/list');
    await page.locator('textarea').fill('Выдра;Звери;1\nТупик;Птицы;2\nКит_;Звери;3');
    await check(page, '.cell-grid');
  });

  test('in a game, from its lobby to its replay', async () => {
    const { host, code } = await room.client.create({
      mode: 'classic',
      ...RUSSIAN,
      rules: { wheel: [500], currency: 'points' },
    });
    // The host's screen tries a key by a ruling that the server refuses.
    room.tolerate(/status of 409/);
    const phone = await open(`#/join/${code}`);
    await check(phone, 'input');
    await phone.locator('input').first().fill('Ада');
    await phone.keyboard.press('Enter');
    await check(phone, '.lobby');
    await room.client.join(code, { name: 'Борис' });
    const desk = await open(`#/host/${host.id}`);
    await check(desk, 'input');
    await desk.locator('input').fill(host.token);
    await desk.keyboard.press('Enter');
    await check(desk, '.guests');
    await host.start();
    await check(desk, '.rulings');
    await check(phone, '.board');
    await host.spin();
    await check(phone, '.keys');
    await host.guess('В');
    await host.solve('выдра');
    await check(phone, '.ending');
    await check(await open(`#/replay/${host.id}`), '.verdict.sound');
  });

  test('in a challenge, for its entrants and its host', async () => {
    const { key, client } = await room.account('Ольга');
    const host = await client.createChallenge({ title: 'Неделя', ...RUSSIAN });
    const phone = await open(`#/challenge/${host.id}`);
    await check(phone, 'input');
    const { link, game } = await host.enter({ name: 'Ада' });
    await phone.goto(link);
    await check(phone, '.lobby button.primary');
    await game.start();
    await game.solve('выдра');
    await game.pass();
    await check(phone, '.ending li');
    const desk = await open(`#/sign-in/${key}`);
    await check(desk, 'main a[href="#/"]');
    for (const [address, selector] of [
      ['#/account', 'main button'],
      ['#/', '.shelf'],
      [`#/challenge/${host.id}/host`, '.grid'],
    ]) {
      await desk.goto(`${room.url}/${address}`);
      await check(desk, selector);
    }
    await closed(host);
    await phone.goto(`${room.url}/#/challenge/${host.id}`);
    await tap(phone, 'Check the standings');
    await check(phone, '.verdict.sound');
  });

  test('in a class, and in its live game', async () => {
    const { key, client } = await room.account('Ольга');
    const series = await client.createSeries({ title: 'Класс', language: 'ru' });
    const member = await series.addMember({ name: 'Ада' });
    const host = await series.setChallenge({ title: 'Урок', pace: 'host', ...RUSSIAN });
    const phone = await open(hashOf(member.link));
    await check(phone, 'main.challenge h2');
    const { link, game } = await (await room.client.challenge(host.id, { token: member.token })).enter();
    await phone.goto(link);
    await check(phone, '.live-notice');
    const desk = await open(`#/sign-in/${key}`);
    await desk.locator('main a[href="#/"]').waitFor();
    await desk.goto(`${room.url}/#/challenge/${host.id}/board`);
    await check(desk, '.qr');
    await host.next(1);
    await check(phone, '.board');
    await check(desk, '.gauge');
    await eventually(() =>
      game
        .refresh()
        .then(() => game.solve('выдра'))
        .then(
          () => true,
          () => false,
        ),
    ).toBe(true);
    await check(desk, '.leaders');
    await check(phone, '.live-notice .solved');
    await closed(host);
    await desk.goto(`${room.url}/#/series/${series.id}/host`);
    await check(desk, 'table');
    await phone.goto(member.link);
    await check(phone, 'main.challenge h2');
  });
});

test("the page speaks the address's language, then the person's choice, then the browser's", async () => {
  const page = await room.device(PHONE, '', { locale: 'de-AT' });
  await page.locator('.ways').waitFor();
  expect(await languageOf(page)).toBe('de');
  await page.locator('.language select').selectOption('pl');
  await eventually(() => languageOf(page).catch(() => null)).toBe('pl');
  await page.goto(`${room.url}/?lang=es`);
  await eventually(() => languageOf(page)).toBe('es');
  await page.goto(`${room.url}/?lang=xx`);
  await eventually(() => languageOf(page)).toBe('pl');
  const other = await room.device(PHONE, '', { locale: 'ja-JP' });
  await button(other, 'Play alone').waitFor();
  expect(await languageOf(other)).toBe('en');
});

test('a German page shows no English while it loads', async () => {
  const before = (page) => page.route('**/assets/*.js', () => {});
  const page = await room.device(PHONE, '', { locale: 'de-DE', before });
  expect(await page.locator('body').innerText()).toMatch(/^Fairwheel\s+[^\n]*Seite[^\n]*$/);
});

test('a German page deals German phrases for euros, and says beforehand that bots play in English', async () => {
  const page = await room.device(PHONE, '', { locale: 'de-DE' });
  const [alone, bots] = [0, 1].map((at) => page.locator('.way').nth(at));
  expect(await bots.innerText()).toContain('Englisch');
  await alone.getByRole('button').click();
  await page.locator('.board').waitFor();
  expect(await room.client.game(gameIdOn(page))).toMatchObject({ language: 'de', rules: { currency: 'EUR' } });
  await see(page, /^0\s€$/);

  await page.goto(room.url);
  await bots.getByRole('button').click();
  await page.locator('.board').waitFor();
  expect((await room.client.game(gameIdOn(page))).language).toBe('en');
  expect(await page.locator('.category').evaluate((own) => own.closest('[lang]').lang)).toBe('en');
});

test("a daily puzzle's bank is topped up in the series' language, whatever the page speaks", async () => {
  const { key, client } = await room.account();
  const puzzles = [{ answer: 'Otter' }, { answer: 'Igel' }];
  const series = await client.createSeries({
    title: 'Tagesrätsel',
    language: 'de',
    puzzles,
    schedule: { every: 'day', at: '06:00', startsOn: new Date().toISOString().slice(0, 10) },
  });
  const page = await room.signedIn(PHONE, { link: `#/sign-in/${key}` });
  await page.goto(`${room.url}/#/series/${series.id}/host`);
  await page.locator('form.panel button[type=submit]').click();
  await see(page, 'Add the pack "phrases-de"?');
});

test('any country of the euro plays for euros', async () => {
  const page = await room.device(PHONE, '', { locale: 'en-FI' });
  await press(page, 'Play alone');
  await page.locator('.board').waitFor();
  expect((await room.client.game(gameIdOn(page))).rules.currency).toBe('EUR');
});
