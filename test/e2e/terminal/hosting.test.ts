// What a challenge's host does at the terminal.
import { afterAll, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { finish, homework } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const client = new Fairwheel({ url: server.url });
const cli = cliSandbox();
afterAll(() => server.close());

const run = (args, lines) => cli.run(['challenge', ...args, '--url', server.url], lines);
const invite = (host, ...names) => run(['invite', host.id, `--token=${host.token}`], names);
const rowsOf = ({ out }) => out.trim().split('\r\n').slice(1);

test('create takes what ranks, and when a missed answer is shown', async () => {
  const made = await run(['create', '--title', 'Week 3', '--rank-by', 'misses', '--reveal', 'at-once', '--json']);
  expect(JSON.parse(made.out).challenge).toMatchObject({ rankBy: 'misses', reveal: 'at-once' });
});

test('inviting a list again passes over the removed, and knows the renamed by either name', async () => {
  const host = await client.createChallenge(homework({ invited: true }));
  const [ada, bne, cy, dee] = rowsOf(await invite(host, 'Ada', 'Bne', 'Cy', 'Dee'));
  await host.rename(bne.split(',').at(-1), 'Ben');
  await host.remove(cy.split(',').at(-1), 'left the class');
  const ben = bne.replace('Bne', 'Ben');

  const again = await invite(host, 'Ada', 'Bne', 'Cy', 'Dee');
  expect([again.status, rowsOf(again)]).toEqual([0, [ada, ben, dee]]);
  expect(again.err).toMatch(/"Bne" is now called "Ben".*\n.*"Cy" was removed/);

  const corrected = await invite(host, 'Ben', 'Bne', 'Ada', 'Ada');
  expect([corrected.status, rowsOf(corrected)]).toEqual([1, [ben, ada]]);
  expect(corrected.err).toMatch(/same entrant as "Ben".*\n.*in the list twice/);
});

test("a list says that strangers can enter and how to stop them, and never takes a stranger's link", async () => {
  const host = await client.createChallenge(homework({ rankBy: 'misses' }));
  const stranger = await client.challenge(host.id);
  await finish(stranger, 'Ada', 2);
  const invited = await invite(host, 'Ada', 'Ben');
  expect([invited.status, rowsOf(invited)]).toEqual([1, [expect.stringMatching(/^Ben,/)]]);
  expect(invited.err).toContain(`fairwheel challenge limit ${host.challenge.code} 0`);

  expect((await run(['limit', host.id, '0', `--token=${host.token}`])).status).toBe(0);
  await expect(stranger.enter({ name: 'Eve' })).rejects.toMatchObject({ reason: 'challenge-shut' });
  expect((await run(['report', host.id, `--token=${host.token}`])).out).toMatch(/TIME +MISSES\nAda/);
});
