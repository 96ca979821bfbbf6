// What rules version 3 stored opens for ever. If this fails, mend the code: the recording is what users' tables hold.
// The keys and tokens in it were made for the recording, and open nothing else.
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Fairwheel } from '../../client/sdk/index.ts';
import { rebuild } from '../../infra/admin/rebuild.ts';
import { closed } from '../support/challenges.ts';
import { eventually } from '../support/scratch.ts';
import { counted, sit, tableOf } from '../support/series.ts';
import { operatorKey, useRecording } from './recording.ts';

const recording = JSON.parse(readFileSync('test/fixtures/rules-3.json', 'utf8'));
const { account, game, unlisted, term, daily, sealed, live } = recording;
const solvedIn = ({ standings }) => Object.fromEntries(standings.map(({ name, solved }) => [name, solved]));

describe.each([
  ['moments later', 1_000, true],
  ['ten years later', 3_652 * 86_400_000, false],
])('%s', (_, ms, isOpen) => {
  let [server, anybody, teacher, operator] = [];
  useRecording(recording, ms, (started) => {
    server = started;
    [anybody, teacher, operator] = [{}, { createKey: account.key }, { operatorKey }].map(
      (keys) => new Fairwheel({ url: server.url, ...keys }),
    );
  });

  test("an account's key opens its list and what it hosts, and its shared link still works", async () => {
    expect(await teacher.account.list('week-3')).toMatchObject(account.list);
    expect((await teacher.account.hosted()).hosted).toMatchObject(account.hosted);
    expect(await anybody.sharedList(account.share)).toMatchObject({ puzzles: account.list.puzzles });
  });

  test('a game opens as it was, plays on, and is listed with its user, as an unlisted one never is', async () => {
    const host = await anybody.open(game.view.id, { token: game.token });
    expect(host.game).toMatchObject(game.view);
    await host.solve('grüne wiese');
    expect(await host.verify()).toMatchObject({ status: 'sound', signed: { trusted: true } });
    await rebuild(server, () => {});
    expect((await operator.results({ userId: 'u-1' })).results).toMatchObject([{ metadata: { class: '4b' } }]);
    const listed = (await operator.results()).results.map(({ gameId }) => gameId);
    expect([host.id, unlisted].map((id) => listed.includes(id))).toEqual([true, false]);
  });

  test("a class's codes sign its members in, its open challenge goes on, and its totals add up and verify", async () => {
    const host = await teacher.series(term.id);
    const week = await host.challenge(term.open);
    await expect(anybody.signIn(term.codes.Cy)).rejects.toMatchObject({ status: 404 });
    const [ada, ben] = [await anybody.signIn(term.codes.Ada), await anybody.signIn(term.codes.Ben)];
    if (isOpen) {
      expect(await host.verify()).toMatchObject({ ...term.verdict, status: 'sound' });
      await (await (await ben.series.challenge(term.open)).enter()).game.solve('puffin');
      await sit(ada, term.open, 3);
      await week.close();
    }
    await eventually(async () => (await week.refresh()).status).toBe('closed');
    await counted(host, week);
    expect(solvedIn(await host.standings())).toEqual(isOpen ? { Ada: 5, Ben: 3 } : { Ada: 2, Ben: 2 });
    expect((await host.verify()).status).toBe('sound');
    expect(await host.members()).toMatchObject([{ name: 'Ada', ref: 'ada@example.org' }, { name: 'Ben' }]);
  });

  test("a daily puzzle keeps its member's streak, and sets its next puzzle from its bank", async () => {
    const series = await anybody.series(daily.id, { token: daily.token });
    expect((await (await operator.series(daily.id)).addMember({ name: 'Dee', userId: 'u-4' })).token).toBe(daily.token);
    if (isOpen) return expect((await series.me()).streak).toBe(1);
    await eventually(async () => [(await series.refresh()).open.length, await tableOf(series)]).toEqual([
      1,
      ['1 Dee 1 1'],
    ]);
    expect((await series.verify()).status).toBe('sound');
  });

  test('a closed live challenge verifies as it did', async () => {
    expect(await (await teacher.challenge(sealed.id)).verify()).toMatchObject({ ...sealed.verdict, status: 'sound' });
  });

  test('a live challenge between two puzzles goes on while there is time, and closes', async () => {
    const host = await teacher.challenge(live.id);
    if (isOpen) {
      expect(solvedIn(await host.standings())).toEqual({ Ada: 1, Ben: 0 });
      const bens = await (await anybody.challenge(live.id, { token: live.tokens[1] })).entry();
      const { startsAt } = (await host.next(2)).live;
      await bens.next();
      vi.setSystemTime(Date.parse(startsAt) + 1_000);
      await bens.solve('puffin');
      await closed(host);
    }
    await eventually(async () => (await host.refresh()).status).toBe('closed');
    const verdict = await host.verify();
    expect([verdict.status, solvedIn(verdict)]).toEqual(['sound', { Ada: 1, Ben: isOpen ? 1 : 0 }]);
  });
});
