import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { closed, homework } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { counted, enrolled, sit, tableOf } from '../../support/series.ts';

const cli = cliSandbox();
const operatorKey = 'an-operator-key-for-tests';

test('a series is found, checked, deleted only whole, and restored, beside a running server', async () => {
  const { url, data } = await shortLivedServer({ operatorKey });
  const client = new Fairwheel({ url });
  const admin = (...args) => cli.run(['admin', ...args, '--data', data]);
  const host = await new Fairwheel({ url, operatorKey }).createSeries({ title: '5 Blue' });
  const ada = await enrolled(client, host, 'Ada', { userId: 'u-ada' });
  const week = await host.setChallenge(homework());
  const { game } = await sit(ada, week.id, 2);
  await closed(week);
  await counted(host, week);

  expect((await admin('challenges')).out).toMatch(
    new RegExp(`${host.id} +series +${host.series.code} .* running +1 +5 Blue`),
  );
  expect((await admin('challenges', '--token', host.id)).out).toBe(`${host.token}\n`);
  expect(await admin('verify')).toMatchObject({ status: 0, out: expect.stringContaining('Series: 1 sound.') });
  expect((await admin('rebuild')).out).toBe('Rebuilt 1 result, and the totals of 1 series.\n');
  const file = join(scratchFolder(), 'term.backup');
  expect((await admin('backup', file)).out).toContain('It has 1 series too.');

  for (const id of [week.id, game.id])
    expect(await admin('delete', id, '--yes')).toMatchObject({
      status: 1,
      err: expect.stringContaining(`Delete the series ${host.id} whole`),
    });
  expect((await admin('delete', host.id, '--yes')).out).toContain('1 challenge and 1 entry.');
  await expect(client.signIn(ada.code)).rejects.toMatchObject({ reason: 'no-such-member-code' });

  expect((await admin('restore', '--from', file, host.id)).out).toContain('1 of 1 challenges, and 1 of 1 series.');
  expect(await tableOf((await client.signIn(ada.code)).series)).toEqual(['1 Ada 1 2']);
  expect(await admin('forget', '--user', 'u-ada', '--yes')).toMatchObject({ status: 0 });
  expect(JSON.stringify([await host.report(), await week.standings()])).not.toContain('Ada');
  expect((await host.verify()).status).toBe('sound');
});
