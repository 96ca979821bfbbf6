// All that a release's page kept in a browser opens in today's page. These hands work on the page of every release.
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../support/chromium.ts';
import { eventually } from '../../support/scratch.ts';
import { RELEASES } from './releases.ts';
import { siteOn } from './site.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** A browser profile of its own. The test fails if its page throws. */
async function device() {
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  const thrown = [];
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  context.on('weberror', (error) => thrown.push(String(error.error())));
  onTestFinished(async () => {
    await context.close();
    expect(thrown).toEqual([]);
  });
  return context.newPage();
}

/** Loads the page afresh, where a change of the address alone would keep the one that is running. */
async function visit(page, { url }, address = '') {
  await page.goto('about:blank');
  await page.goto(`${url}/${address}`);
}

async function press(page, name) {
  const ready = page.locator(':not([aria-busy=true], [aria-busy=true] *, [data-settling] *)');
  // A key between two presses tells the page that they are no double tap.
  await page.keyboard.press('Shift');
  await page.getByRole('button', { name, exact: true }).and(ready).click();
}

const link = (page, name) => page.getByRole('link', { name }).click();
const see = (page, text) => page.getByText(text).first().waitFor();
const seeBoard = (page, board) => page.locator(`[data-board="${board}"]`).waitFor();
const valueIn = (page, label) => page.getByLabel(label).inputValue();
const valuesIn = (page, label) => page.getByLabel(label).evaluateAll((cells) => cells.map(({ value }) => value));

async function solve(page, answer) {
  await press(page, 'Solve');
  await page.getByLabel('Your answer').fill(answer);
  await press(page, 'Say it');
}

async function keepList(page, { name, language = 'en', rows }) {
  await link(page, 'Add your own puzzles');
  await page.getByLabel('Name of the list').fill(name);
  await page.getByLabel(/^Language/).selectOption(language);
  await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill(rows.join('\n'));
  await press(page, 'Keep this list');
}

const RIVERS = { name: 'Rivers', rows: ['Nile', 'Volga', 'Danube', 'Orinoco', 'Colorado'] };
const ANIMALS = {
  name: 'Animales',
  language: 'es',
  rows: ['answer,category,clue', 'Ñandú,Aves,No vuela', 'Nutria,Ríos,Nada'],
};

describe.each(RELEASES)('the page of the release $name', (release) => {
  test("kept lists, choices, a host's games and what was played, which all open", async () => {
    const site = await siteOn(release);
    const page = await device();
    await visit(page, site);
    for (const list of [ANIMALS, RIVERS]) await keepList(page, list);
    await page.getByLabel('In order').check();
    await page.getByText('More options').click();
    await page.getByLabel('Price of a vowel', { exact: true }).fill('123');
    await press(page, 'Play alone');
    await solve(page, 'nile');
    await press(page, 'Play again');
    await seeBoard(page, '_____');

    await site.upgrade();

    await visit(page, site);
    expect(await page.getByLabel('In order').isChecked()).toBe(true);
    expect(await valueIn(page, 'Price of a vowel')).toBe('123');
    await link(page, /^Replay Classic/);
    await page.locator('.verdict.sound').waitFor();
    await visit(page, site);
    await link(page, /^Go back to Classic/);
    await solve(page, 'volga');
    await press(page, 'Play again');
    await seeBoard(page, '______');
    await solve(page, 'danube');
    await link(page, 'Replay and check');
    await page.locator('.verdict.sound').waitFor();

    await visit(page, site);
    await see(page, '2 of 5 left to play');
    await link(page, 'Edit this list');
    await eventually(() => valuesIn(page, /^Answer \d/)).toEqual(RIVERS.rows);
    await visit(page, site);
    await page.getByLabel('Puzzles').selectOption({ label: 'Your list: Animales (2)' });
    await link(page, 'Edit this list');
    await eventually(() => valuesIn(page, /^(Answer|Category|Clue) \d/)).toEqual(
      ANIMALS.rows.slice(1).flatMap((row) => row.split(',')),
    );
    expect(await valueIn(page, /^Language/)).toBe('es');
  });

  test("kept a phone's seat and name, with which it plays on", async () => {
    const site = await siteOn(release);
    const { host, code } = await site.client.create({ mode: 'classic', puzzles: [{ answer: 'Otter' }] });
    const phone = await device();
    await visit(phone, site, `#/join/${code}`);
    await phone.getByLabel('Your name').fill('Ada');
    await press(phone, 'Join');
    await phone.waitForURL(/#\/play\//);
    await host.start();
    await seeBoard(phone, '_____');

    await site.upgrade();

    await visit(phone, site);
    await link(phone, /^Go back to Classic/);
    await solve(phone, 'otter');
    await link(phone, 'Replay and check');
    await phone.locator('.verdict.sound').waitFor();
    const next = await site.client.create({ mode: 'classic' });
    await visit(phone, site, `#/join/${next.code}`);
    expect(await valueIn(phone, 'Your name')).toBe('Ada');
  });
});

describe.each(RELEASES.filter(({ hasRecords }) => hasRecords))('the page of the release $name', (release) => {
  test("kept a host's challenges and a pupil's entry, which go on to checked standings", async () => {
    const site = await siteOn(release);
    const [teacher, pupil] = [await device(), await device()];
    let code = null;
    for (const title of ['Week 2', 'Week 3']) {
      await visit(teacher, site);
      await link(teacher, /^Set a challenge/);
      if (code === null) await keepList(teacher, { name: 'Animals', rows: ['otter', 'puffin'] });
      await teacher.getByLabel('Title').fill(title);
      await press(teacher, 'Set the challenge');
      code = await teacher.locator('.code').innerText();
    }
    await visit(pupil, site, `#/challenge/${(await site.client.challenge(code)).id}`);
    await pupil.getByLabel('Your name').fill('Ada');
    await press(pupil, 'Enter');
    await press(pupil, 'Start');
    await solve(pupil, 'otter');
    await seeBoard(pupil, '______');

    await site.upgrade();

    await visit(pupil, site);
    await link(pupil, /^Week 3/);
    await link(pupil, 'Go on as Ada');
    await solve(pupil, 'puffin');
    await see(pupil, '2 of 2 solved');

    for (const [title, entrants] of [
      [/^Week 2/, []],
      [/^Week 3/, ['Ada']],
    ]) {
      await visit(teacher, site);
      await link(teacher, title);
      await see(teacher, `${entrants.length} finished`);
      const newer = teacher.getByText(/Change the limit|only those I invite/).or(teacher.getByLabel(/^Tick /));
      expect(await newer.count()).toBe(0);
      await press(teacher, 'Close now');
      await press(teacher, 'Close now: sure?');
      await press(teacher, 'Check the standings');
      await see(teacher, 'Sealed by this server, and checked in this browser.');
      expect(await teacher.locator('.ranks tbody th').allInnerTexts()).toEqual(entrants);
    }
  });

  test('kept lists, plays and challenges, which move to an account after one question and open elsewhere', async () => {
    const site = await siteOn(release);
    const [home, school] = [await device(), await device()];
    await visit(home, site);
    await keepList(home, RIVERS);
    await home.getByLabel('In order').check();
    await press(home, 'Play alone');
    await solve(home, 'nile');
    await home.getByRole('button', { name: 'Play again' }).waitFor();
    await visit(home, site, '#/challenge');
    await home.getByLabel('Title').fill('Week 3');
    await press(home, 'Set the challenge');
    await home.locator('.code').waitFor();

    await site.upgrade();

    await visit(home, site);
    await see(home, 'Only this browser has 1 list and 1 challenge.');
    for (const name of ['Rivers', 'Week 3']) await home.getByRole('checkbox', { name, checked: true }).waitFor();
    await press(home, 'Move them');
    await home.getByRole('dialog').getByLabel('Your name').fill('Ms Okafor');
    await press(home, 'Make my account');
    await see(home, 'Everything is in your account now.');
    await press(home, 'Save my key');
    await press(home, 'Show it as a QR code');
    const signInLink = await home.getByText('#/sign-in/').innerText();

    await school.goto(signInLink);
    await link(school, 'Go to the home screen');
    await press(school, /^Choose Rivers /);
    await see(school, '4 of 5 left to play');
    await link(school, /^Week 3/);
    await school.getByRole('button', { name: 'Close now' }).waitFor();
  });
});
