// What a challenge's host does at the terminal.
import { afterAll, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { asVersion2, finish, homework } from '../../support/challenges.ts';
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

const entered = async (host) => (await host.report()).entrants.map(({ name, ref }) => `${name}=${ref ?? ''}`).sort();

test('a gradebook gives each pupil a link and a ref, namesakes too, and says what it did not use', async () => {
  const host = await client.createChallenge(homework({ invited: true }));
  const list = ['Student,ID,Mark', 'Points Possible,,10', 'Bo Lind,71,9', 'Bo Lind,72,4', 'Cy,,5', 'Di,=1+1,5'];
  const invited = await invite(host, ...list);
  expect([invited.status, invited.out.split('\r\n')[0]]).toEqual([0, '\ufeffname,link,entrantId,ref']);
  expect(rowsOf(invited).map((row) => row.split(',').at(-1))).toEqual(['71', '72', '', "'=1+1"]);
  expect(invited.err).toMatch(
    /--columns name,ref.*Line 2, "Points Possible, 10".*Column 3, such as "9".*1 person has no email or id/s,
  );
  expect((await invite(host, ...list)).out).toBe(invited.out);
  expect(await entered(host)).toEqual(['Bo Lind=71', 'Bo Lind=72', 'Cy=', 'Di==1+1']);
});

test('a doubt invites nobody, and the flags that it offers settle it', async () => {
  const host = await client.createChallenge(homework({ invited: true }));
  const list = ['Ida;Roth;7001', 'Noor;Vale;7002'];
  const asked = await invite(host, ...list);
  expect([asked.status, asked.out, await entered(host)]).toEqual([2, '', []]);
  const flags = /^ {2}(--.*)$/m.exec(asked.err)[1].split(' ');
  expect((await run(['invite', host.id, `--token=${host.token}`, ...flags], list)).status).toBe(0);
  expect(await entered(host)).toEqual(['Ida Roth=7001', 'Noor Vale=7002']);
});

test('a class that comes again with refs, with other refs or with none gets no second entries unawares', async () => {
  const host = await client.createChallenge(homework());
  const linksOf = (result) => rowsOf(result).map((row) => /http[^,]+/.exec(row)[0]);
  const byName = await invite(host, 'Roth, Ida', 'Noor Vale', 'Kit');
  expect(byName.out.split('\r\n')[0]).toBe('\ufeffname,link,entrantId');

  const withRefs = await invite(host, 'Name,ID', 'Ida Roth,1', 'Noor Vale,2', 'Christopher,3');
  expect([withRefs.status, linksOf(withRefs).slice(0, 2)]).toEqual([0, linksOf(byName).slice(0, 2)]);
  expect(withRefs.err).toMatch(/2 names have an entry already.*not in this list: "Kit"/s);

  expect(linksOf(await invite(host, 'Christopher'))).toEqual(linksOf(withRefs).slice(2));
  const unclear = await invite(host, 'Name,Email', 'Christopher,c@x.org', 'Kit,k1@x.org', 'Kit,k2@x.org');
  expect([unclear.status, rowsOf(unclear)]).toEqual([1, []]);
  expect(unclear.err).toContain('may be the entrant "Christopher" (3)');
  expect(await entered(host)).toEqual(['Christopher=3', 'Kit=', 'Noor Vale=', 'Roth, Ida=']);
});

test('a summary row invites nobody until a flag says which lines to skip', async () => {
  const host = await client.createChallenge(homework({ invited: true }));
  const list = ['Name,ID,Mark', 'Ida Roth,7001,9', 'Noor Vale,7002,4', 'Spread,,5'];
  const asked = await invite(host, ...list);
  expect([asked.status, await entered(host)]).toEqual([2, []]);
  expect(asked.err).toMatch(/"Spread".*--skip-lines 4\n.*--skip-lines none\n/s);
  const skipping = (lines) => run(['invite', host.id, `--token=${host.token}`, '--skip-lines', lines], list);
  expect(rowsOf(await skipping('4'))).toHaveLength(2);
  expect(rowsOf(await skipping('none'))).toHaveLength(3);
});

test('a class that comes again with refs is told who is new, since one may have been removed', async () => {
  const host = await client.createChallenge(homework({ invited: true }));
  const [, noor] = rowsOf(await invite(host, 'Ida Roth', 'Noor Vale'));
  await host.remove(noor.split(',').at(-1), 'left the class');
  const again = await invite(host, 'Name,ID', 'Ida Roth,7001', 'Noor Vale,7002');
  expect(again.err).toMatch(/Not entered now: "Noor Vale" \(7002\)\. .*removed/);
});

test('a challenge of rules version 2 takes a list with refs, by name', async () => {
  const host = await asVersion2(server, await client.createChallenge(homework({ invited: true })));
  const invited = await invite(host, 'Name,ID', 'Ida,7001');
  expect([invited.status, rowsOf(invited), await entered(host)]).toEqual([
    0,
    [expect.stringMatching(/^Ida,.*,7001$/)],
    ['Ida='],
  ]);
  expect(invited.err).toContain('its report has no refs');
});
