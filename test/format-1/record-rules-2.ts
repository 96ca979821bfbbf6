// `npm run fixtures`: plays under rules version 2 through the real server, and saves all that its lasting tables hold.
// The signing key among it was made for this recording, and signs nothing else.
import { existsSync, writeFileSync } from 'node:fs';
import { paginateScan } from '@aws-sdk/client-dynamodb';
import { Fairwheel } from '../../client/sdk/index.ts';
import { closed, finish, homework } from '../support/challenges.ts';
import { startServer } from '../support/server.ts';

const FILE = 'test/fixtures/rules-2.json';
if (existsSync(FILE))
  throw new Error(`${FILE} shows that what a release stored still opens, so it is never made again.`);

const operatorKey = 'an-operator-key-for-tests';
const server = await startServer({ operatorKey });
const client = new Fairwheel({ url: server.url, operatorKey });
const games = [];

async function record(request, play) {
  const { host } = await client.create({ rulesVersion: 2, players: ['Ada'], ...request });
  await play(host);
  games.push({ token: host.token, game: await host.refresh() });
}
const puzzles = (...answers) => answers.map((answer) => ({ answer }));

const forgiving = [{ answer: 'St. Louis', also: ['Saint Louis'] }, ...puzzles('Otter', 'Heron')];
const homeworkRules = { rounds: 3, maxMisses: 2, spins: 'shared', wheel: [100, 200, 300] };
await record(
  {
    mode: 'classic',
    players: [{ name: 'Ada', userId: 'u-1' }],
    metadata: { class: '4b' },
    puzzles: forgiving,
    rules: homeworkRules,
  },
  async (game) => {
    await game.spin();
    await game.guess('s');
    for (const answer of ['saint louis', 'beaver', 'mink']) await game.solve(answer);
    await game.pass();
  },
);
await record(
  { mode: 'count', language: 'el', puzzles: puzzles('Θάλασσα', 'Ήλιος'), rules: { rounds: 2 } },
  async (game) => {
    for (const letter of 'θαλςη') await game.guess(letter);
  },
);
await record(
  {
    mode: 'solo',
    alphabet: { letters: 'აბგდე', vowels: 'აე' },
    puzzles: puzzles('დედა', 'ბაგე'),
    rules: { rounds: 2 },
  },
  (game) => game.pass(),
);
await record({ mode: 'classic', language: 'de', puzzles: puzzles('Grüße') }, (game) => game.solve('gruesse'));
await record(
  {
    mode: 'show',
    players: ['Ada', 'Bne', 'Cy'],
    rules: { rounds: 1, tossUps: 1, tileSeconds: 600, turnSeconds: 600, bonusSeconds: 600 },
  },
  async (game) => {
    await game.rename(1, 'Ben');
    await game.remove(2);
    await game.accept(1);
    await game.spin();
    for (let n = 0; n < 12; n++) await game.adjust({ seat: 0, amount: 10, reason: 'A test', account: 'winnings' });
    await game.accept();
    await game.pause();
  },
);

const sealed = await client.createChallenge(homework({ order: 'shuffled', metadata: { week: '3' } }));
await finish(sealed, 'Ada', 0);
await sealed.remove((await finish(sealed, 'Rude', 0)).entrantId, 'A rude name');
await (await sealed.enter({ name: 'Ben', userId: 'u-2' })).game.start();
await closed(sealed);
const open = await client.createChallenge(homework());
await finish(open, 'Ada', 2);
const underWay = await open.enter({ name: 'Ben' });
await underWay.game.start();
await underWay.game.solve('sea otter');

const tables = {};
for (const table of ['events', 'secrets', 'records']) {
  tables[table] = [];
  for await (const { Items } of paginateScan({ client: server.client }, { TableName: server.names[table] }))
    tables[table].push(...Items);
}
const recording = {
  at: Date.now(),
  games,
  sealed: { id: sealed.id, code: sealed.challenge.code, verdict: await sealed.verify() },
  open: { id: open.id, hostToken: open.token, entryToken: underWay.token },
  tables,
};
writeFileSync(FILE, `${JSON.stringify(recording).replace(/,(?=\{"(gameId|pk|token)")/g, ',\n')}\n`);
await server.close();
