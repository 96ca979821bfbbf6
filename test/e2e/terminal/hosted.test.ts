import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cliSandbox } from '../../support/cli.ts';
import { startServer } from '../../support/server.ts';

const sandbox = cliSandbox();
const server = await startServer();
afterAll(() => server.close());

const start = (...args) => sandbox.start([...args, '--url', server.url]);

async function hosting(...args) {
  const list = sandbox.puzzles('Star wars', 'Jazz band', 'Quiz night');
  const host = start('host', 'classic', '--wheel', '500', '--turn-seconds', 'off', ...list, ...args);
  const [, code] = await host.sees(/The code is (\w+)\n/);
  return { host, code };
}

async function joining(code, name, flag = '--name') {
  const guest = start('join', code, flag, name);
  await guest.sees('You are ');
  return guest;
}

test('a host, two guests and a watcher play a game, and the guests follow into the next', async () => {
  const { host, code } = await hosting();
  const ada = await joining(code.toLowerCase(), 'Ada');
  const ben = start('join', code);
  ben.type('Ben', 'solve star wars');
  await host.sees('Ben joins.');
  const watcher = start('watch', code);
  await watcher.sees('Lobby');
  watcher.child.stdin.end();

  host.type('strat', 'start');
  ada.type('spin', 's', 'pass');
  for (const each of [host, ada, ben, watcher]) {
    await each.sees("Ada calls S. There are 2 S's, for $1,000.");
    await each.sees('Ben wins the game');
    await each.sees('Sound.');
  }
  expect((await watcher.exited).status).toBe(0);

  host.type('y');
  for (const guest of [ada, ben]) await guest.sees(/The host starts another game\..*____ ____/s);
  ada.type('solve jazz band');
  await ben.sees('Ada wins the game');
  await host.sees('Ada wins the game');
  for (const result of [await host.finish('n'), await ada.finish(), await ben.finish()])
    expect(result).toMatchObject({ status: 0, err: '' });
});

test('every ruling can be typed, and everybody hears of it but only the host sees the answer', async () => {
  const { host, code } = await hosting('--rule', 'botSeconds=600');
  const ada = await joining(code, 'Ada Lovelace');
  const ben = await joining(code, 'Ben');
  for (const [typed, heard] of [
    ['bot easy', 'Easy Bot, a computer player, takes a seat.'],
    ['start', 'The game begins.'],
    ['pause', 'The host pauses'],
    ['resume', 'The game goes on.'],
    ['adjust ada lovelace $1,200 good manners', 'adds $1,200 to Ada Lovelace\'s bank: "good manners"'],
    ['adjust 1 -200 my slip', "takes $200 from Ada Lovelace's bank"],
    ['adjust Ben winnings 50 a prize', "adds $50 to Ben's winnings"],
    ['turn 2', 'gives the turn to Ben'],
    ['spin', 'Ben spins $500.'],
    ['t', 'Ben calls T.'],
    ['unlock', 'The host unlocks'],
    ['lock', 'The game is locked: nobody can join.'],
    ['skip', 'skips this puzzle and deals another'],
    ['peek', 'The host looks at the answer.'],
    ['remove Ben', 'The host removes the player in seat 2.'],
    ['bot expert 2', 'Expert Bot, a computer player, takes a seat.'],
  ]) {
    host.type(typed);
    await ada.sees(heard);
  }
  await host.sees('For your eyes: JAZZ BAND');
  expect(ada.out).not.toContain('JAZZ');
  expect((await ben.exited).out).toContain('You no longer have a seat');

  host.type('turn Zed', 'help', 'accept Ada Lovelace');
  await host.sees('Type: turn WHO');
  await host.sees(/Rulings.*adjust WHO.*spin the wheel/s);
  await ada.sees(/accepts Ada Lovelace's answer.*Sound\..*fairwheel verify/s);
});

test('a guest and the host come back to the same game, from tokens that only they can read', async () => {
  const { host, code } = await hosting();
  const ada = await joining(code, 'Ada');
  host.type('start');
  ada.type('spin', 's');
  await host.sees('for $1,000');
  ada.child.kill('SIGKILL');
  expect((await host.finish()).out).toContain(`fairwheel host --resume ${code} --url ${server.url}\n`);

  const back = start('join', code);
  await back.sees(/You are Ada.*Ada +\$1,000/s);
  const { out } = await back.finish('vowel a');
  expect(out).toContain('Ada buys A');
  expect(out).toContain(`fairwheel join ${code} --name Ada --url`);

  const resumed = await start('host', '--resume', code).finish('end', 'y');
  expect(resumed.out).toMatch(/The answer is STAR WARS.*Sound\./s);
  expect(resumed.err).toContain('come back with --puzzles');

  const folder = join(sandbox.home, '.local/state/fairwheel/tokens');
  const modes = readdirSync(folder).map((file) => statSync(join(folder, file)).mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o600]));
});

test('a guest who was away for the rematch comes back by either code', async () => {
  const { host, code } = await hosting();
  await (await joining(code, 'Ada')).finish();
  host.type('start', 'end', 'y');
  await host.sees(/Sound\..*____ ____/s);
  const [, next] = /--resume (\w+)/.exec((await host.finish()).out);
  expect(next).not.toBe(code);
  for (const each of [next, code])
    expect((await start('join', each).finish('solve not this')).out).toMatch(/Ada .*not this/i);
});

test("teams are joined by name or number, and no pupil can give up the team's seat", async () => {
  const { host, code } = await hosting('--teams', 'Red,Blue');
  expect((await start('join', code, '--team', 'Green').finish()).err).toContain('teams: 1 Red, 2 Blue.');
  const red = await joining(code, 'red', '--team');
  const blue = start('join', code);
  blue.type('9', '2');
  await blue.sees('You are Blue.');
  host.type('start');
  await red.sees('Red, spin');
  red.type('leave');
  await red.sees('A team keeps its seat.');
  red.type('pass');
  await blue.sees(/Red passes\..*Blue, spin/s);
});

test('a guest can leave', async () => {
  const { host, code } = await hosting();
  const [ada, ben] = [await joining(code, 'Ada'), await joining(code, 'Ben')];
  host.type('start');
  await ada.sees('Ada, spin');
  ada.type('leave');
  expect((await ada.exited).status).toBe(0);
  await ben.sees(/Ada leaves\..*Ben, spin/s);
});

test('a guest wakes a game that has come to rest', async () => {
  const { host, code } = await hosting('--turn-seconds', '0.01');
  const ada = await joining(code, 'Ada');
  host.type('start');
  await ada.sees('Press Enter to wake the game.');
  ada.type('');
  await host.sees('The game goes on.');
});

test('a name that is taken is asked for again, and a stranger cannot resume or join a locked game', async () => {
  const { host, code } = await hosting();
  await joining(code, 'Ada');
  const elsewhere = (...args) =>
    sandbox.start([...args, '--url', server.url], { env: { XDG_STATE_HOME: join(sandbox.home, args[0]) } });
  expect((await elsewhere('host', '--resume', code).finish()).err).toContain('not saved here');
  host.type('lock');
  await host.sees('The game is locked: nobody can join.');
  expect((await elsewhere('join', code).finish()).err).toContain('Ask the host to unlock it');
  host.type('unlock');
  await host.sees('The host unlocks');
  expect((await elsewhere('join', code).finish('ada', 'Ben')).out).toMatch(/already called Ada.*You are Ben/s);
});

test('the host lets one player back from another machine, and nobody else', async () => {
  const { host, code } = await hosting();
  await joining(code, 'Ada');
  await joining(code, 'Ben');
  const elsewhere = (name) =>
    sandbox
      .start(['join', code, '--name', name, '--url', server.url], { env: { XDG_STATE_HOME: join(sandbox.home, name) } })
      .finish();
  host.type('start');
  host.type('unlock ben');
  await host.sees("The host unlocks Ben's seat");
  expect((await elsewhere('Ada')).err).toContain('The game is locked.');
  expect((await elsewhere('Ben')).out).toContain('You are Ben');
  await host.sees('The game is locked: nobody can join.');
});
