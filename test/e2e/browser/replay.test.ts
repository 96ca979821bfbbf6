import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeExport } from '../../../domain/audit/export.ts';
import { sealCommit } from '../../../domain/model/chain.ts';
import { button, gameIdOn, press, see, seeBoard, setUp, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, useRoom } from './room.ts';

const room = useRoom();

/** Four commits: the game is made, a spin, D, and the solve. */
async function playedGame() {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Classic', way: 'At one screen', puzzles: ['Red panda'], rules: { Wedges: 500 } });
  await press(page, 'Spin');
  await press(page, 'D');
  await solve(page, 'red panda');
  await page.getByRole('link', { name: 'Replay and check' }).click();
  await see(page, /^Sound\./);
  return { page, commits: await room.client.history(gameIdOn(page)) };
}

function open(page, text) {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a game is checked against kept receipts, stepped through, charted and downloaded', async () => {
  const { page, commits } = await playedGame();
  await see(page, '4 receipts matched');
  await page.getByRole('img', { name: 'Player 1 had at most $1,000. Player 2 had at most $0.' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Back');
  await seeBoard(page, '__D ___D_');
  await see(page, "There are 2 D's, for $1,000.");
  await page.getByRole('slider').fill('1');
  await seeBoard(page, '___ _____');
  await press(page, 'Play');
  await seeBoard(page, 'RED PANDA');

  expect(await downloaded(page, 'Download JSON Lines')).toBe(writeExport(commits));
  expect(await downloaded(page, 'Download CSV')).toMatch(/3,.*LetterGuessed,0,Player 1,D,1000/);
});

test("a rematch's chart has no line for a seat that stayed empty", async () => {
  const { host } = await room.client.create({ mode: 'classic', players: ['Ada', 'Grace'] });
  await host.remove(1);
  await host.end();
  const { host: next } = await host.rematch();
  await next.adjust({ seat: 0, amount: 100, reason: 'A head start' });
  const page = await room.device(PHONE, `#/replay/${next.id}`);
  await see(page, 'Bank and winnings');
  expect(await page.locator('.chart bdi').allInnerTexts()).toEqual(['Ada']);
});

test('a tampered export is flagged at the move that was changed', async () => {
  const { commits } = await playedGame();
  const stranger = await room.device(PHONE, '#/replay');
  await open(stranger, writeExport(commits).replace('"earned":1000', '"earned":9000'));
  await see(stranger, /^Unsound at commit 3\./);
  expect(await stranger.locator('.verdict').innerText()).toMatch(/^This record is not as it was written.*"earned"/s);
  await see(stranger, 'Commit 2 of 2.');
  await expectAccessible(stranger);
  await open(stranger, 'Dear diary');
  await see(stranger, 'This log cannot be read.');
});

test('a log that was rewritten with good hashes is caught only by the receipts that this browser kept', async () => {
  const { page, commits } = await playedGame();
  const forged = [];
  for (const { hash: _, ...commit } of commits) {
    const text = JSON.stringify(commit);
    const changed = commit.version === 4 ? text.replaceAll('red panda', 'Red Panda') : text;
    forged.push(sealCommit({ ...JSON.parse(changed), prev: forged.at(-1)?.hash ?? null }));
  }
  const stranger = await room.device(PHONE, '#/replay');
  await open(stranger, writeExport(forged));
  await see(stranger, /^Sound\./);
  await open(page, writeExport(forged));
  await see(page, /^Unsound at commit 4\..*receipt/);
});

test("a server that answers with another game's log is not believed", async () => {
  const [asked, other] = [await room.client.create({ mode: 'classic' }), await room.client.create({ mode: 'classic' })];
  const swap = async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(asked.host.id, other.host.id) }),
    });
  const before = (page) => page.route(`**/games/${asked.host.id}/history*`, swap);
  const page = await room.device(PHONE, `#/replay/${asked.host.id}`, { before });
  expect(await page.locator('.verdict').innerText()).toContain('It belongs to another game.');
});
