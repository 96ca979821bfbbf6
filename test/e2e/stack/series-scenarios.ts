// Series on a running template: a class, and a daily puzzle that turns over by itself.
import { expect, onTestFinished, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { closed, homework } from '../../support/challenges.ts';
import { apiAt } from '../../support/http.ts';
import { enrolled, sit, tableOf } from '../../support/series.ts';
import { OPERATOR_KEY } from './scenarios.ts';

function later(seconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

export async function aClassLastsATerm(stack) {
  const anyone = new Fairwheel({ url: stack.url });
  const teacher = new Fairwheel({ url: stack.url, createKey: stack.accountKey });
  const made = await teacher.createSeries({ title: '5 Blue' });
  await teacher.account.addHosted(made.id, made.token);
  const host = await teacher.series(made.series.code);
  const operator = await new Fairwheel({ url: stack.url, operatorKey: OPERATOR_KEY }).series(host.id);
  const [ada, ben] = [await enrolled(anyone, host, 'Ada'), await enrolled(anyone, operator, 'Ben', { userId: 'u' })];
  await anyone.signIn(ada.code);
  const tableIs = (rows) => stack.journal.until('the totals', async () => `${await tableOf(host)}` === `${rows}`, 250);

  const week = await host.setChallenge(homework());
  await sit(ada, week.id, 2);
  await sit(ben, week.id, 1);
  expect((await ada.series.me()).streak).toBe(1);
  await expect(ada.series.setChallenge(homework())).rejects.toMatchObject({ code: 'forbidden' });
  await expect(ada.series.end()).rejects.toMatchObject({ code: 'forbidden' });
  await expect(ada.series.members()).rejects.toMatchObject({ code: 'forbidden' });
  await closed(week);
  await tableIs(['1 Ada 1 2', '2 Ben 1 1']);
  await (await ada.series.challenge(week.id)).practice();
  const chance = await host.setChallenge({ replaces: week.id, members: [ben.memberId] });
  await sit(ben, chance.id, 3);
  await closed(chance);
  await tableIs(['1 Ben 1 3', '2 Ada 1 2']);

  await host.rename(ada.memberId, 'Ada L');
  await host.linkFor(ada.memberId);
  await host.remove(ben.memberId);
  await tableIs(['1 Ada L 1 2']);
  await stack.journal.until('the rename', async () => (await week.standings()).standings[0].name === 'Ada L', 250);
  expect([(await host.members()).length, (await host.report()).members[0].results.length]).toEqual([1, 1]);
  expect((await host.challenges()).challenges).toMatchObject([{ replaces: week.id }, { id: week.id }]);
  await host.erase();
  await stack.journal.until('the erasure', async () => (await week.standings()).standings[0].name === 'Anonymous', 250);
  expect((await host.verify()).status).toBe('sound');
}

export async function aDailyPuzzleOpensOnTimeThoughTheSweeperIsLate(stack) {
  const client = new Fairwheel({ url: stack.url, createKey: stack.accountKey });
  const hour = new Date(Date.now() + 2 * 3_600_000).toISOString();
  const schedule = { every: 'day', at: hour.slice(11, 16), startsOn: '2020-01-01' };
  const host = await client.createSeries({ title: 'Daily', invited: false, schedule, puzzles: [{ answer: 'Otter' }] });
  const { nextAt } = (
    await apiAt(stack.url).post(`/series/${host.series.code}/host/puzzles`, { pack: 'phrases' }, host)
  ).body.series;
  const [first] = host.series.open;
  await stack.journal.until(
    'the job',
    () => stack.journal.lines.filter((line) => line.includes('"turn-over"')).length > 1,
  );
  later((Date.parse(nextAt) - Date.now()) / 1_000 - 120);
  await stack.aMinutePasses();
  await stack.journal.until('the next day', async () => (await host.refresh()).challenges === 2, 250);
  later(121);
  expect((await host.refresh()).open).toEqual([expect.not.stringMatching(first)]);
}
