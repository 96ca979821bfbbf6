// A ruling hits the person whom it named, once, after a word on what it costs. A join is for the game as it is now.
import { expect, test } from 'vitest';
import { button, confirm, eventually, hostOn, joinAs, press, see, seeBoard } from './hands.ts';
import { expectAccessible, PHONE, useRoom } from './room.ts';

const room = useRoom();

const GAME = {
  mode: 'classic',
  puzzles: [{ answer: 'Otter' }, { answer: 'Red panda' }],
  rules: { rounds: 1, turnSeconds: null },
};

async function lobbyOf(...names) {
  room.tolerate(/status of 409/);
  const { host, code } = await room.client.create(GAME);
  for (const name of names) await room.client.join(code, { name });
  return { host, code };
}

async function gameOf(...names) {
  const made = await lobbyOf(...names);
  await made.host.start();
  return made;
}

const deskOf = async (host) => hostOn(await room.device(PHONE), host);
const choose = (desk, name) => desk.getByRole('combobox', { name: 'Player' }).selectOption(name);
const namesIn = async (host) => (await host.refresh()).players.flatMap(({ name, vacant }) => (vacant ? [] : name));
const countOf = async ({ id }, type) =>
  (await room.client.history(id)).filter(({ command }) => command.type === type).length;

/** The page's next request to a route arrives only after `meanwhile` has happened. */
function overtake(page, route, meanwhile) {
  return page.route(`**/${route}`, (held) => meanwhile().then(() => held.continue()), { times: 1 });
}

/** The server gets the page's next request to a route, and the page gets a Wi-Fi's sign-in page. */
function loseReply(page, route) {
  const lose = (held) => held.fetch().then(() => held.fulfill({ body: 'Sign in to the Wi-Fi' }));
  return page.route(`**/${route}`, lose, { times: 1 });
}

test('the Player box keeps to its player, and to nobody once they have gone', async () => {
  const { host, code } = await gameOf('Ada', 'Ben', 'Cy');
  const desk = await deskOf(host);
  await press(desk, 'Remove Ada');
  await host.pass();
  await button(desk, "Accept Ben's spoken answer").waitFor();
  await button(desk, 'Remove Ada: sure?').waitFor();

  await host.remove(0);
  await host.unlock();
  await room.client.join(code, { name: 'Dee' });
  await desk.getByRole('option', { name: 'Dee' }).waitFor({ state: 'attached' });
  expect(await button(desk, /^Remove/).count()).toBe(0);
  await choose(desk, 'Cy');
  await confirm(desk, 'Remove Cy');
  await eventually(() => namesIn(host)).toEqual(['Dee', 'Ben']);
});

test.each([
  ['Remove Ada', 'remove', 1],
  ["Accept Ada's spoken answer", 'accept', 0],
])('"%s" does not hit whoever takes her seat while it is on its way', async (ruling, type, count) => {
  const { host, code } = await gameOf('Ada', 'Ben');
  const desk = await deskOf(host);
  await overtake(desk, `host/${type}`, async () => {
    await host.remove(0);
    await host.unlock();
    await room.client.join(code, { name: 'Dee' });
  });
  await confirm(desk, ruling);
  await see(desk, 'That player or team is no longer in the game.');
  expect(await countOf(host, type)).toBe(count);
});

test.each(['Adjust', 'Try again'])('an adjustment with no reply pays once, however late "%s" comes', async (again) => {
  const { host } = await gameOf('Ada', 'Ben');
  const desk = await deskOf(host);
  await loseReply(desk, 'host/adjust');
  await desk.getByLabel('Amount').fill('300');
  await desk.getByLabel('Reason').fill('A slip');
  await press(desk, 'Adjust');
  await desk.getByRole('alert').waitFor();
  // More commits than the server remembers a bare key for.
  for (let n = 0; n < 17; n++) await host.peek();
  await press(desk, again);
  await eventually(() => desk.getByLabel('Amount').inputValue()).toBe('');
  expect((await host.refresh()).players.map(({ bank }) => bank)).toEqual([300, 0]);
});

test('a bot and a skip with no reply are made once, and the next bot is a new one', async () => {
  const { host } = await lobbyOf('Ada');
  const desk = await deskOf(host);
  const tryAgain = async () => {
    await press(desk, 'Try again');
    await button(desk, 'Try again').waitFor({ state: 'detached' });
  };
  await loseReply(desk, 'host/bot');
  await press(desk, 'Add a bot');
  await tryAgain();
  expect(await namesIn(host)).toEqual(['Ada', 'Normal Bot']);
  await press(desk, 'Add a bot');
  await see(desk, '3 players');

  await host.start();
  await loseReply(desk, 'host/skip');
  await confirm(desk, 'Skip the puzzle');
  await seeBoard(desk, '___ _____');
  await tryAgain();
  expect(await countOf(host, 'skip')).toBe(1);
});

test('a skip with no spare puzzle warns first', async () => {
  const { host } = await gameOf('Ada');
  const desk = await deskOf(host);
  await confirm(desk, 'Skip the puzzle');
  await seeBoard(desk, '___ _____');
  await confirm(desk, 'Skip the puzzle');
  await see(desk, 'There is no spare puzzle');
  await expectAccessible(desk);
  expect(await countOf(host, 'skip')).toBe(1);
  await press(desk, 'Skip anyway');
  await eventually(async () => (await host.refresh()).status).toBe('ended');
});

test("the host and the newcomer are told that a removed player's money goes with the seat", async () => {
  const { host, code } = await gameOf('Ada', 'Ben');
  await host.adjust({ seat: 1, amount: 900, reason: 'A head start' });
  await host.remove(1);
  const desk = await deskOf(host);
  for (const ruling of ['Add a bot', 'Let back whoever was removed from seat 2', 'Unlock for joining']) {
    await press(desk, ruling);
    await see(desk.getByRole('dialog'), 'Seat 2 still holds $900');
    await press(desk, 'Close');
  }
  expect([await countOf(host, 'bot'), await countOf(host, 'unlock')]).toEqual([0, 0]);
  await press(desk, 'Unlock for joining');
  await press(desk, 'Unlock anyway');
  await see(await room.device(PHONE, `#/join/${code}`), 'You would take over an empty seat, and its $900.');
});

test('starting with a team that has no phone warns first', async () => {
  room.tolerate(/status of 409/);
  const { host, code } = await room.client.create({ ...GAME, teams: ['Red', 'Blue'] });
  await room.client.join(code, { seat: 0 });
  const desk = await deskOf(host);
  await press(desk, 'Start the game');
  await see(desk, 'No phone has joined Blue.');
  expect((await host.refresh()).status).toBe('lobby');
  await press(desk, 'Start anyway');
  await seeBoard(desk, '_____');
});

test('letting a second player back in says first that it shuts out the first', async () => {
  const { host } = await gameOf('Ada', 'Ben');
  await host.unlock(0);
  const desk = await deskOf(host);
  await choose(desk, 'Ben');
  await press(desk, /^Let \w+ back in/);
  await see(desk, 'Ada has not come back yet');
  expect((await host.refresh()).unlockedSeat).toBe(0);
  await press(desk, 'Open it anyway');
  await button(desk, "Lock Ben's seat").waitFor();
});

test('the join page follows the start, an unlock, the end and Play again', async () => {
  const { host, code } = await lobbyOf('Ada');
  const phone = await room.device(PHONE, `#/join/${code}`);
  await phone.getByLabel('Your name').fill('Ben');
  await host.start();
  await see(phone, 'This game is locked.');
  await press(phone, 'Join');
  await see(phone, 'The game is locked.');
  await host.unlock();
  await eventually(() => phone.getByText(/is locked/).count()).toBe(0);
  expect(await phone.getByLabel('Your name').inputValue()).toBe('Ben');
  await host.end();
  await see(phone, 'This game is over.');
  const next = await host.rematch({ puzzles: GAME.puzzles });
  await next.host.unlock();
  await joinAs(phone, 'Ben');
  expect(await namesIn(next.host)).toEqual(['Ada', 'Ben']);
});

test("a join that the start overtakes asks before it takes a namesake's seat", async () => {
  const { host, code } = await lobbyOf('Sam');
  const phone = await room.device(PHONE, `#/join/${code}`);
  await overtake(phone, 'join', () => host.start().then(() => host.unlock()));
  await phone.getByLabel('Your name').fill('sam');
  await press(phone, 'Join');
  await see(phone, 'is already playing');
  expect(await countOf(host, 'join')).toBe(1);
  await press(phone, 'Yes, give me my seat back');
  await see(phone, '(you)');
});

test('the join page says when it is cut off', async () => {
  room.tolerate(/ERR_INTERNET_DISCONNECTED|WebSocket/);
  const { host, code } = await lobbyOf('Ada');
  const before = (page) => page.routeWebSocket(/./, (socket) => socket.close());
  const phone = await room.device(PHONE, `#/join/${code}`, { before });
  await button(phone, 'Join').waitFor();
  await phone.context().setOffline(true);
  await see(phone, 'The server cannot be reached. Still trying');
  await host.lock();
  await phone.context().setOffline(false);
  await see(phone, 'This game is locked.');
});

test('a removed player is offered no seat after Play again', async () => {
  const { host, code } = await lobbyOf('Ada');
  const phone = await room.device(PHONE, `#/join/${code}`);
  await joinAs(phone, 'Ben');
  await phone.goto('about:blank');
  await host.start();
  await host.remove(1);
  await host.end();
  await host.rematch({ puzzles: GAME.puzzles });
  await phone.goto(`${room.url}/#/join/${code}`);
  await button(phone, 'Join').waitFor();
  expect(await phone.getByText('Go on as').count()).toBe(0);
});

test('a ruling with no reply does not swallow a later one: another reason, or the next puzzle', async () => {
  room.tolerate(/status of 409/);
  const { host } = await room.client.create({ ...GAME, players: ['Ada'], rules: { rounds: 2, turnSeconds: null } });
  const desk = await deskOf(host);
  const adjust = async (reason) => {
    await desk.getByLabel('Amount').fill('300');
    await desk.getByLabel('Reason').fill(reason);
    await press(desk, 'Adjust');
  };
  await loseReply(desk, 'host/adjust');
  await adjust('A slip');
  await button(desk, 'Try again').waitFor();
  await adjust('A good joke');
  await eventually(() => desk.getByLabel('Amount').inputValue()).toBe('');
  expect(await countOf(host, 'adjust')).toBe(2);

  await loseReply(desk, 'host/accept');
  await confirm(desk, "Accept Ada's spoken answer");
  await seeBoard(desk, '___ _____');
  await confirm(desk, "Accept Ada's spoken answer");
  await eventually(() => countOf(host, 'accept')).toBe(2);
});

test('a ruling gets through though the game overtakes it again and again', async () => {
  const { host } = await gameOf('Ada', 'Ben');
  const desk = await deskOf(host);
  await desk.route('**/host/remove', (held) => host.peek().then(() => held.continue()), { times: 6 });
  await confirm(desk, 'Remove Ada');
  await eventually(() => namesIn(host)).toEqual(['Ben']);
});

test('eight phones that join at the same moment all get a seat', async () => {
  const { host, code } = await lobbyOf();
  const names = ['Ada', 'Ben', 'Cy', 'Dee', 'Ed', 'Flo', 'Gus', 'Hal'];
  const phones = await Promise.all(names.map(() => room.device(PHONE, `#/join/${code}`)));
  await Promise.all(phones.map((phone, at) => phone.getByLabel('Your name').fill(names[at])));
  await Promise.all(phones.map((phone) => phone.keyboard.press('Enter')));
  for (const phone of phones) await see(phone, 'You are in!');
  expect((await namesIn(host)).sort()).toEqual(names);
});
