// A projector, phones and a host, in one game.
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  answer,
  button,
  codeOn,
  confirm,
  eventually,
  gameIdOn,
  hostOn,
  joinAs,
  press,
  ready,
  see,
  seeBoard,
  setUp,
  solve,
} from './hands.ts';
import { expectAccessible, PHONE, PROJECTOR, ROOM_HOST, useRoom } from './room.ts';

const room = useRoom();

const MARKUP = '<img src=x onerror=alert(1)>';
const NO_CLOCK = { 'Seconds a move (0: no clock)': 0 };

async function phoneFor(projector, name, options) {
  const phone = await room.device(PHONE, `#/join/${await codeOn(projector)}`, options);
  await joinAs(phone, name);
  return phone;
}

/** A game that the SDK hosts, with Ada on a phone and Grace elsewhere. */
async function hosted(game = {}, phoneOptions = {}) {
  const puzzles = [{ answer: 'Red panda' }];
  const { host, code } = await room.client.create({
    mode: 'classic',
    puzzles,
    rules: { turnSeconds: null, wheel: [700] },
    ...game,
  });
  const phone = await room.device(PHONE, `#/join/${code}`, phoneOptions);
  await joinAs(phone, 'Ada');
  const grace = await room.client.join(code, { name: 'Grace' });
  await host.start();
  return { host, phone, grace, code };
}

test('a projector and two phones play over plain HTTP, through a refresh in mid-turn and into a rematch', async () => {
  const url = room.url.replace('127.0.0.1', ROOM_HOST);
  const projector = await room.signedIn(PROJECTOR, await room.account(), { url });
  expect(await projector.evaluate(() => [isSecureContext, crypto.subtle, crypto.randomUUID])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  const [puzzles, cells] = [['Snow leopard', 'Red panda'], { 'Category 1': MARKUP }];
  await setUp(projector, { game: 'Classic', way: 'With phones', puzzles, cells, rules: { Wedges: 500, ...NO_CLOCK } });
  const code = await codeOn(projector);
  await projector
    .getByRole('img', { name: `QR code for ${url}/#/join/${/[\da-f]{32}/.exec(projector.url())}` })
    .waitFor();

  const ada = await phoneFor(projector, 'Ada', { url });
  const other = await room.device(PHONE, '', { url });
  await other.getByLabel('Got a code?').fill(code.toLowerCase());
  await press(other, 'Join');
  await see(other, 'Join Classic');
  await expectAccessible(other);
  await joinAs(other, MARKUP);
  for (const page of [projector, ada]) {
    await see(page, '2 players');
    await expectAccessible(page);
  }
  await press(projector, 'Start the game');

  await press(ada, 'Spin');
  await press(ada, 'S');
  await press(ada, 'Spin');
  await button(ada, 'N').waitFor();
  await ada.reload();
  await see(ada, 'Ada, call a consonant for $500');
  const card = ada.locator('[aria-current=true]');
  expect(await card.locator('.name:visible, .money:visible').allTextContents()).toEqual(['Ada (you)', '$500']);
  for (const page of [projector, other]) expect(await page.locator('.controls').count()).toBe(0);
  await press(ada, 'Z');

  await see(projector, `It is ${MARKUP}'s turn.`);
  for (const page of [projector, ada, other]) {
    await seeBoard(page, 'S___ _______');
    expect(await page.locator('.category').innerText()).toBe(MARKUP);
    expect(await page.locator('.player bdi').allInnerTexts()).toEqual(['Ada', MARKUP]);
    expect(await page.locator('img').count()).toBe(0);
    expect(page.url() + (await page.content())).not.toMatch(/leopard|(host|seat\d\w*)\.[\w-]{32}/i);
    await expectAccessible(page);
  }

  await solve(other, 'snow leopard');
  for (const page of [projector, ada, other]) await see(page, `${MARKUP} wins!`);
  await press(projector, 'Play again');
  for (const page of [projector, ada, other]) await seeBoard(page, '___ _____');
  await solve(ada, 'red panda');
  await see(projector, 'Ada wins!');
  await ada.getByRole('link', { name: 'Replay and check' }).click();
  await ada.locator('.verdict.sound').waitFor();
});

test('a projector on localhost shows the address that phones can reach, or says that there is none', async () => {
  const { host, code } = await room.client.create({ mode: 'classic' });
  const projector = await room.device(PROJECTOR, `#/board/${host.id}`);
  await see(projector, 'Only this computer can reach that address.');
  // As the server fills it in when it listens on a network.
  await projector
    .locator('meta[name=public-url]')
    .evaluate((meta) => meta.setAttribute('content', 'http://192.0.2.7:3000'));
  await room.client.join(code, { name: 'Ada' });
  await projector.getByRole('img', { name: `QR code for http://192.0.2.7:3000/#/join/${host.id}` }).waitFor();
  await joinAs(await room.device(PHONE, `#/join/${host.id}`), 'Ben');
  expect(await projector.getByText('Only this computer').count()).toBe(0);
});

test('the host looks at the answer and rules from other windows, and the projector never shows it', async () => {
  room.tolerate(/status of (401|409)/);
  const projector = await room.device(PROJECTOR, '', { permissions: ['clipboard-read'] });
  await setUp(projector, {
    game: 'Classic',
    way: 'In teams',
    puzzles: ['Snow leopard', 'Red panda'],
    rules: { Rounds: 1 },
  });
  const code = await codeOn(projector);
  await press(projector, 'Start the game');
  await press(projector, 'Start anyway');
  await seeBoard(projector, '____ _______');
  await press(projector, 'Host');
  await button(projector, 'Pause').waitFor();
  await expectAccessible(projector);
  expect(await button(projector, 'Look at the answer').count()).toBe(0);
  await press(projector, 'Copy the host key');
  const key = await projector.evaluate(() => navigator.clipboard.readText());
  const [second] = await Promise.all([
    projector.waitForEvent('popup'),
    projector.getByRole('link', { name: "Open the host's window" }).click(),
  ]);
  await press(second, 'Look at the answer');
  await see(second, 'SNOW LEOPARD');
  await press(projector, 'Close');
  await see(projector, 'The host looks at the answer.');
  expect(await projector.content()).not.toMatch(/leopard/i);

  const remote = await room.device(PHONE, `#/join/${code}`);
  await remote.getByRole('link', { name: 'I am the host' }).click();
  await remote.getByLabel('Host key').fill(`${key}x`);
  await press(remote, 'Take the controls');
  await see(remote, "That is not this game's host key.");
  await remote.getByLabel('Host key').fill(key);
  await press(remote, 'Take the controls');
  await press(remote, 'Pause');
  for (const page of [projector, remote]) await see(page, 'The host has paused the game');
  await expectAccessible(remote);
  await press(projector, 'Resume');
  await remote.getByLabel('Player', { exact: false }).and(remote.locator('select')).selectOption('Owls');
  await press(remote, 'Give Owls the turn');
  await see(projector, "Owls' turn");
  await confirm(remote, 'Skip the puzzle');
  for (const page of [second, remote]) await seeBoard(page, '___ _____');
  expect(await second.locator('.answer').count()).toBe(0);
  await remote.getByLabel('Amount').fill('300');
  await remote.getByLabel('Reason').fill('A slip');
  await press(remote, 'Adjust');
  await press(remote, 'Unlock for joining');
  await press(remote, 'Lock');
  await confirm(remote, "Accept Owls' spoken answer");
  await see(projector, 'Owls win the game with $300!');
  for (const page of [projector, second, remote]) expect(page.url() + (await page.content())).not.toContain(key);
});

test('a ruling that awaits its second press is withdrawn when its player or its puzzle changes', async () => {
  room.tolerate(/status of 409/);
  const { host } = await room.client.create({ mode: 'classic', players: ['Ada', 'Grace'] });
  const page = await hostOn(await room.device(PHONE), host);
  await press(page, "Accept Ada's spoken answer");
  await host.pass();
  await see(page, "It is Grace's turn.");
  await button(page, "Accept Grace's spoken answer").waitFor();
  await press(page, 'Skip the puzzle');
  await host.skip();
  await button(page, 'Skip the puzzle').waitFor();
});

test('a game that everybody has left offers no rematch', async () => {
  room.tolerate(/status of 409/);
  const { host } = await room.client.create({ mode: 'classic', players: ['Ada'] });
  const page = await hostOn(await room.device(PHONE), host);
  await confirm(page, 'Remove Ada');
  await see(page, 'Too few players are left to play again.');
  expect(await button(page, 'Play again').count()).toBe(0);
});

test("the host's rulings can be closed on a phone without scrolling", async () => {
  const page = await room.device(PHONE);
  await press(page, 'Against bots');
  await press(page, 'Host');
  await button(page, 'Pause').waitFor();
  const { y, height } = await button(page, 'Close').boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test("a phone leaves its team without vacating the team's seat", async () => {
  const { host, code } = await room.client.create({ mode: 'classic', teams: ['Foxes', 'Owls'] });
  const phones = [await room.device(PHONE, `#/join/${code}`), await room.device(PHONE, `#/join/${code}`)];
  for (const phone of phones) {
    await press(phone, 'Foxes');
    await see(phone, 'You are in!');
  }
  await host.start();
  await press(phones[0], 'Leave');
  await press(phones[0], 'Leave the game');
  await see(phones[0], 'Pick a game');
  await press(phones[1], 'Pass');
  await see(phones[1], "It is Owls' turn.");
  expect((await host.refresh()).players.filter(({ vacant }) => vacant)).toEqual([]);
});

test('a player who leaves gives up the seat', async () => {
  const { host, phone } = await hosted();
  await press(phone, 'Leave');
  await press(phone, 'Leave the game');
  await see(phone, 'Pick a game');
  expect((await host.refresh()).players[0].vacant).toBe(true);
});

test('a winner who went home is in the standings and the replay', async () => {
  const puzzles = [{ answer: 'Red panda' }, { answer: 'Owl' }];
  const { host, phone, grace } = await hosted({ puzzles, rules: { rounds: 2, turnSeconds: null } });
  await host.adjust({ seat: 1, amount: 900, reason: 'A head start', account: 'winnings' });
  await grace.leave();
  await host.end();
  await see(phone, 'Grace wins!');
  expect(await phone.locator('.standings bdi').allInnerTexts()).toEqual(['Grace', 'Ada']);
  await phone.getByRole('link', { name: 'Replay and check' }).click();
  await phone.locator('.verdict.sound').waitFor();
  await phone.getByRole('slider').press('End');
  await eventually(() => phone.locator('.player bdi').allInnerTexts()).toEqual(['Ada', 'Grace']);
});

test('a phone that was in the replay finds its seat in the rematch', async () => {
  const { host, phone } = await hosted();
  await host.end();
  await phone.getByRole('link', { name: 'Replay and check' }).click();
  await phone.locator('.verdict.sound').waitFor();
  await host.rematch({ puzzles: [{ answer: 'Owl' }] });
  await phone.getByRole('link', { name: 'To the game' }).click();
  await seeBoard(phone, '___');
  await see(phone, '(you)');
});

test('a removed player is told so, even if somebody took the seat while they were away', async () => {
  const { host, phone, code } = await hosted();
  const seatAddress = phone.url();
  await phone.goto('about:blank');
  await host.remove(0);
  await host.unlock();
  await room.client.join(code, { name: 'Linus' });
  await phone.goto(seatAddress);
  await see(phone, 'You no longer have a seat in this game.');

  await phone.getByRole('link', { name: 'Join again' }).click();
  await joinAs(phone, 'Ada L');
  await see(phone, '(you)');
  await host.remove(2);
  await see(phone, 'You no longer have a seat in this game.');
});

test('the host lets one player back in on a new phone, and nobody else', async () => {
  room.tolerate(/status of 409/);
  const { host, code } = await hosted();
  const remote = await hostOn(await room.device(PHONE), host);
  await press(remote, 'Let Ada back in');
  await button(remote, "Lock Ada's seat").waitFor();
  const phone = await room.device(PHONE, `#/join/${code}`);
  await see(phone, 'The host has unlocked this game for Ada alone.');
  await phone.getByLabel('Your name').fill('Grace');
  await press(phone, 'Join');
  await see(phone, 'The game is locked.');
  await phone.getByLabel('Your name').fill('Ada');
  await press(phone, 'Join');
  await press(phone, 'Yes, give me my seat back');
  await see(phone, '(you)');
  await button(remote, 'Let Ada back in').waitFor();
});

test('a player resumes a game whose host paused it and went away', async () => {
  const { host, phone } = await hosted();
  await host.pause();
  await see(phone, /you can resume in 1[01] minutes/);
  expect(await button(phone, 'Resume').count()).toBe(0);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 601_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await phone.reload();
  await press(phone, 'Resume');
  await button(phone, 'Spin').waitFor();
});

test('a phone buzzes in a toss-up, and is out after a wrong answer', async () => {
  const { phone, grace } = await hosted({
    mode: 'show',
    puzzles: undefined,
    rules: { tileSeconds: 300, buzzSeconds: 300 },
  });
  await button(phone, 'Buzz').waitFor();
  await expectAccessible(phone);
  const colourOf = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await colourOf(phone.locator('.medal'))).not.toBe(await colourOf(button(phone, 'Buzz')));
  await press(phone, 'Buzz');
  await answer(phone, 'no idea');
  await see(phone, 'You are out of this toss-up.');
  await grace.buzz();
  await see(phone, 'Grace buzzes!');
  expect(await phone.locator('.controls').count()).toBe(0);
});

test('the solved board stays up until the next round counts down, through a refresh too', async () => {
  const puzzles = [{ answer: 'Red panda' }, { answer: 'Owl' }];
  const { host, phone } = await hosted({ puzzles, rules: { rounds: 2, leadSeconds: 300 } });
  await see(phone, 'Get ready');
  expect(await phone.locator('.controls').count()).toBe(0);
  await host.accept(1);
  await seeBoard(phone, 'RED PANDA');
  await phone.reload();
  await seeBoard(phone, 'RED PANDA');
  await host.pause();
  await see(phone, 'The host has paused the game');
});

test('a player wakes a game that has come to rest', async () => {
  const { phone } = await hosted({ rules: { turnSeconds: 0.5 } });
  await press(phone, 'Wake the game');
  await eventually(
    async () => (await room.client.history(gameIdOn(phone))).find(({ command }) => command.type === 'resume')?.by,
  ).toEqual({ role: 'player', seat: 0 });
});

test('a phone that loses its connection says so, and catches up in the same seat', async () => {
  room.tolerate(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  const { host, phone } = await hosted({}, { before: (page) => page.routeWebSocket(/./, (socket) => socket.close()) });
  await button(phone, 'Spin').waitFor();
  await phone.context().setOffline(true);
  await see(phone, 'The server cannot be reached. Still trying');
  await host.refresh();
  for (const letter of 'RDPN') {
    await host.spin();
    await host.guess(letter);
  }
  await phone.context().setOffline(false);
  await seeBoard(phone, 'R_D P_ND_');
  await solve(phone, 'red panda');
  await see(phone, 'Ada wins the game with $3,500!');
});

test('a phone with no storage keeps its seat through a refresh', async () => {
  const blockStorage = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Storage is blocked.', 'SecurityError');
        },
      }),
    );
  const { phone } = await hosted({}, { before: blockStorage });
  await see(phone, 'This browser cannot save.');
  await phone.reload();
  await solve(phone, 'red panda');
  await see(phone, 'Ada wins!');
});

test('nothing on a phone gives a spin away before the wheel stops on the drawn wedge', async () => {
  const wheel = [110, 220, 330, 440, 550, 660, 770, 880, 990];
  const { host, phone } = await hosted({ rules: { wheel, turnSeconds: null } }, { reducedMotion: 'no-preference' });
  await button(phone, 'Spin').waitFor();
  await phone.evaluate(() => {
    globalThis.whileSpinning = [];
    new MutationObserver(() => {
      if (!document.querySelector('.spinning')) return;
      const copy = document.body.cloneNode(true);
      copy.querySelector('.wheel').remove();
      const ends = document
        .querySelector('.disc')
        .getAnimations()
        .map(({ effect }) => effect.getKeyframes().at(-1).rotate);
      globalThis.whileSpinning.push({ html: copy.innerHTML, ends });
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await press(phone, 'Spin');
  await button(phone, 'R').waitFor();

  const { index, wedge } = (await room.client.history(host.id)).at(-1).events[0];
  const whileSpinning = await phone.evaluate(() => globalThis.whileSpinning);
  expect(whileSpinning.length).toBeGreaterThan(0);
  for (const { html, ends } of whileSpinning) {
    expect(html).not.toMatch(new RegExp(`\\$${wedge}|consonant|class="keys`));
    expect(ends.map((angle) => (Number.parseFloat(angle) + index * 40) % 360)).toEqual([0]);
  }
  const underPointer = await phone.evaluate(() => {
    const { x, width, bottom } = document.querySelector('.pointer').getBoundingClientRect();
    return document
      .elementsFromPoint(x + width / 2, bottom + 2)
      .map((element) => element.closest('.wedge')?.textContent)
      .find(Boolean);
  });
  expect(underPointer).toBe(`$${wedge}`);
});

test('a double tap makes one move, even when the first is answered before the second lands', async () => {
  const page = await room.device(PHONE);
  await setUp(page, { game: 'Classic', way: 'At one screen' });
  await ready(page, 'Pass').click({ trial: true });
  const { x, y, width, height } = await button(page, 'Pass').boundingBox();
  // The taps carry their own times, a tenth of a second apart, however slowly this machine delivers them.
  const touch = await page.context().newCDPSession(page);
  const tap = async (timestamp) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    // A finger that waited for the page before it lifted could make a long press.
    await Promise.all([
      touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp }),
      touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.02 }),
    ]);
  };
  const first = Date.now() / 1_000;
  await tap(first);
  await see(page, "It is Player 2's turn.");
  await tap(first + 0.1);
  await solve(page, 'not this');
  await see(page, 'That is not it.');
  const commands = (await room.client.history(gameIdOn(page))).map(({ command }) => [command.type, command.seat]);
  expect(commands.slice(1)).toEqual([
    ['pass', 0],
    ['solve', 1],
  ]);
});

test('a move that the screen has shown does not hold up the next, though its reply has not come', async () => {
  const withholdReplies = (page) =>
    page.addInitScript(() => {
      const send = fetch;
      globalThis.fetch = (url, init) =>
        send(url, init).then((reply) => (/\/spin$/.test(url) ? new Promise(() => {}) : reply));
    });
  const { phone } = await hosted({}, { before: withholdReplies });
  await press(phone, 'Spin');
  await press(phone, 'D');
  await seeBoard(phone, '__D ___D_');
});
