// What a person does on the page, and sees there.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { PATIENCE_MS } from './room.ts';

/** The page's signs that it would ignore a press. */
const NOT_READY = '[aria-busy=true], [aria-busy=true] *, [data-settling] *, [data-just-pressed] *';

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** The button, once it would take a press. */
export function ready(page, name) {
  return button(page, name).and(page.locator(`:not(${NOT_READY})`));
}

export function press(page, name) {
  return ready(page, name).click();
}

/** For a button that asks first. */
export async function confirm(page, name) {
  await press(page, name);
  await press(page, `${name}: sure?`);
}

export function see(page, text) {
  return page.getByText(text).first().waitFor();
}

export function seeBoard(page, board) {
  return page.locator(`[data-board="${board}"]`).waitFor();
}

export function eventually(read) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

export function gameIdOn(page) {
  return new URL(page.url()).hash.split('/')[2];
}

export async function answer(page, text) {
  await page.getByLabel('Your answer').fill(text);
  await press(page, 'Say it');
}

export async function solve(page, text) {
  await press(page, 'Solve');
  await answer(page, text);
}

/** Keeps what is in the editor, with a new account if one is asked for, and ends at the home screen. */
export async function keepList(page) {
  await press(page, 'Keep this list');
  const asked = page.getByRole('dialog', { name: 'Keep your work' });
  await asked.or(page.getByText('Pick a game')).waitFor();
  if (await asked.isVisible()) await makeAccount(page);
  await see(page, 'Pick a game');
}

/** From the home screen: types the puzzles, which are played in order, sets the rules by their labels, and starts. */
export async function setUp(page, { game, way, puzzles, language, cells = {}, rules = {}, names = {} }) {
  if (puzzles) {
    await page.getByRole('link', { name: 'Add your own puzzles' }).click();
    if (language) await page.getByLabel(/^Language/).selectOption(language);
    await page.getByRole('textbox', { name: 'Puzzles', exact: true }).fill(puzzles.join('\n'));
    for (const [label, text] of Object.entries(cells)) await page.getByLabel(label, { exact: true }).fill(text);
    await keepList(page);
    await page.getByLabel('In order').check();
  }
  await page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
  await page.getByText('More options').click();
  for (const [label, value] of Object.entries({ ...rules, ...names })) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
  }
  await press(page, way);
  await page.waitForURL(/#\/board\//);
}

export function codeOn(page) {
  return page.locator('.code').innerText();
}

export async function joinAs(phone, name) {
  await phone.getByLabel('Your name').fill(name);
  await press(phone, 'Join');
  await phone.waitForURL(/#\/play\//);
}

/** Opens the host's window of a game that the SDK made. */
export async function hostOn(page, host) {
  await page.goto(new URL(`#/host/${host.id}`, page.url()).href);
  await page.getByLabel('Host key').fill(host.token);
  await press(page, 'Take the controls');
  await button(page, 'Copy the host key').waitFor();
  return page;
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Answers the dialog that a first list or a first challenge opens. */
export async function makeAccount(page, name = 'Ms Okafor') {
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  await press(page, 'Make my account');
}
