import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { historyCsv } from '../../../client/words/history-csv.ts';
import { writeExport } from '../../../domain/audit/export.ts';
import { hashedCommit } from '../../../domain/model/chain.ts';
import { rehashed } from '../../support/forgery.ts';
import { shortLivedServer } from '../../support/scratch.ts';
import { downloaded, gameIdOn, press, see, seeBoard, setUp, solve } from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, ROOM_HOST, useRoom } from './room.ts';

const room = useRoom();

/** Four commits: the game is made, a spin, D, and the solve. */
async function playedGame() {
  const page = await room.device(PROJECTOR);
  await setUp(page, { game: 'Classic', way: 'At one screen', puzzles: ['Red panda'], rules: { Wedges: 500 } });
  await press(page, 'Spin');
  await press(page, 'D');
  await solve(page, 'red panda');
  await page.getByRole('link', { name: 'Replay and check' }).click();
  await page.locator('.verdict.sound').waitFor();
  return { page, commits: await room.client.history(gameIdOn(page)) };
}

function open(page, text) {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a game is checked against kept receipts, stepped through, charted and downloaded', async () => {
  const { page, commits } = await playedGame();
  await see(page, '4 receipts matched');
  await page.getByRole('img', { name: 'Player 1 had at most $1,000. Player 2 had at most $0.' }).waitFor();
  await expectAccessible(page);
  await seeBoard(page, '___ _____');
  await page.getByRole('slider').fill('4');
  await press(page, 'Back');
  await seeBoard(page, '__D ___D_');
  await see(page, "There are 2 D's, for $1,000.");
  await page.getByRole('slider').fill('1');
  await seeBoard(page, '___ _____');
  await press(page, 'Play');
  await seeBoard(page, 'RED PANDA');

  expect(JSON.parse(await downloaded(page, 'Download the signed file'))).toEqual(
    await room.client.export(commits[0].gameId),
  );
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
  await see(stranger, 'It goes wrong at step 3, a move by');
  expect(await stranger.locator('.verdict').innerText()).toMatch(/record says: .*\$9,000.*rules say: .*\$1,000/s);
  await see(stranger, /Step 2 of 2/);
  await expectAccessible(stranger);
  await open(stranger, 'Dear diary');
  await see(stranger, 'This log cannot be read.');
});

test('a log that was rewritten with good hashes is never green, and is caught by a receipt', async () => {
  const { page, commits } = await playedGame();
  const forged = [];
  for (const { hash: _, ...commit } of commits) {
    const text = JSON.stringify(commit);
    const changed = commit.version === 4 ? text.replaceAll('red panda', 'Red Panda') : text;
    forged.push(hashedCommit({ ...JSON.parse(changed), prev: forged.at(-1)?.hash ?? null }));
  }
  const stranger = await room.device(PHONE, '#/replay');
  await open(stranger, writeExport(forged));
  await stranger.locator('.verdict.unsigned').getByText('anybody could have written it').waitFor();
  await stranger.getByLabel("A player's receipt").fill((await room.client.export(commits[0].gameId)).receipt.signature);
  await press(stranger, 'Check it against this record');
  await open(page, writeExport(forged));
  for (const each of [page, stranger]) await each.locator('.verdict.unsound').waitFor();
});

test("a server that answers with another game's log is not believed", async () => {
  const [asked, other] = [await room.client.create({ mode: 'classic' }), await room.client.create({ mode: 'classic' })];
  const swap = async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(asked.host.id, other.host.id) }),
    });
  const before = (page) => page.route(`**/games/${asked.host.id}/history*`, swap);
  const page = await room.device(PHONE, `#/replay/${asked.host.id}`, { before });
  expect(await page.locator('.verdict').textContent()).toContain('It belongs to another game.');
});

test('over plain HTTP, the banner says whose key signed a file, and a CSV is told which file is needed', async () => {
  const elsewhere = await shortLivedServer();
  const [own, foreign] = await Promise.all(
    [room.url, elsewhere.url].map(async (url) => {
      const client = new Fairwheel({ url });
      const { host } = await client.create({ mode: 'classic', players: ['Ada'] });
      await host.end();
      return client.export(host.id);
    }),
  );
  const page = await room.device(PHONE, '#/replay', { url: room.url.replace('127.0.0.1', ROOM_HOST) });
  await open(page, JSON.stringify(own));
  await page.locator('.verdict.sound').getByText('Signed by this server.').waitFor();
  await open(page, JSON.stringify(foreign));
  await page.locator('.verdict.unsigned').getByText('only the file vouches for').waitFor();
  await open(page, historyCsv(own.commits));
  await see(page, /CSV.*signed file/);
});

test('"Check any game" takes a pasted link', async () => {
  const { host } = await room.client.create({ mode: 'classic', players: ['Ada'] });
  await host.end();
  const page = await room.device(PHONE, '#/replay');
  await page.getByLabel("The game's link, id or code").fill(` ${room.url}/#/board/${host.id} `);
  await press(page, 'Check');
  await page.locator('.verdict.sound').waitFor();
});

test('a forgery with its old signature shows no step as checked, unless a receipt vouches for it', async () => {
  const { page, commits } = await playedGame();
  const honest = await room.client.export(commits[0].gameId);
  const forged = rehashed(commits.with(3, JSON.parse(JSON.stringify(commits[3]).replaceAll('red panda', 'Red Panda'))));
  const stranger = await room.device(PHONE, '#/replay');
  for (const each of [stranger, page]) await open(each, writeExport([{ ...honest, commits: forged }]));
  await see(stranger, /Step 1 of 4.*This step may be forged/);
  await stranger.getByRole('slider').fill('4');
  await see(stranger, /Step 4 of 4.*This step may be forged/);
  await see(page, 'It goes wrong at step 4.');
  await see(page, /Step 3 of 3.*before the step that failed/);
});

test("another game's receipt leaves an honest game green, in either of its forms", async () => {
  const { page } = await playedGame();
  const other = await room.client.create({ mode: 'classic', players: ['Ada'] });
  const { version, hash, signature } = other.host.receipts.at(-1);
  const replay = page.url();
  await page.goto(`${room.url}/#/board/${other.host.id}`);
  await page.locator('[data-board]').waitFor();
  for (const receipt of [signature, `${version}:${hash}`]) {
    await page.goto(replay);
    await page.reload();
    await page.getByLabel("A player's receipt").fill(receipt);
    await press(page, 'Check it against this record');
    await see(page, `That receipt is another game's: ${other.host.id}`);
    await page.locator('.verdict.sound').waitFor();
  }
});

test('a record with no signature is not offered as a signed file', async () => {
  const { commits } = await playedGame();
  const page = await room.device(PHONE, '#/replay');
  await open(page, writeExport(commits));
  expect(JSON.parse(await downloaded(page, 'Download the unsigned file')).commits).toEqual(commits);
});

test('a signed record that a receipt disputes is not said to lack a signature', async () => {
  const { commits } = await playedGame();
  const stranger = await room.device(PHONE, `#/replay/${commits[0].gameId}`);
  await stranger.getByLabel("A player's receipt").fill(`4:${'0'.repeat(64)}`);
  await press(stranger, 'Check it against this record');
  await stranger.locator('.verdict.unsound').waitFor();
  expect(await stranger.locator('mark').innerText()).toBe('This step may be forged: no receipt vouches for it.');
});
