// Entries on a running template: every function that can end a round, and what a host does before and after the close.
import { expect } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { rowKey } from '../../../functions/adapters/dynamodb/kinds.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { apiAt } from '../../support/http.ts';
import { later } from './later.ts';
import { OPERATOR_KEY } from './scenarios.ts';

const operatorOf = ({ url }) => new Fairwheel({ url, operatorKey: OPERATOR_KEY });

export async function anyLateMoveEndsARoundAndWaitsForNext(stack) {
  const api = apiAt(stack.url);
  stack.sources.get([...stack.sources.keys()].find((arn) => arn.includes(':sqs:') && arn.includes('Prompts'))).stop();
  const late = {
    spin: {},
    guess: { letter: 't' },
    vowel: { letter: 'a' },
    solve: { answer: 'no' },
    pass: {},
    buzz: {},
    timeout: {},
  };
  const puzzles = Array(8).fill({ answer: 'Otter' });
  const host = await operatorOf(stack).createChallenge(homework({ puzzles, rules: { turnSeconds: 600 } }));
  const { game, token } = await host.enter({ name: 'Ada' });
  await game.start();
  for (const [route, body] of Object.entries(late)) {
    later(602);
    expect((await api.post(`/games/${game.id}/${route}`, body, { token })).body.game.actions).toEqual(['next']);
    await game.next();
  }
  expect((await host.report()).entrants).toMatchObject([{ played: 7, seconds: 4_200 }]);
}

export async function aReportAndStandingsDoWithoutTheViews(stack) {
  const host = await operatorOf(stack).createChallenge(homework());
  const { game, entrantId, token } = await host.enter({ name: 'Ada' });
  expect((await apiAt(stack.url).get(`/challenges/${host.id}/report`, { token })).status).toBe(403);
  await game.start();
  await game.pass();
  await stack.database('DeleteItem', { TableName: stack.tables.views, Key: rowKey('progress', host.id, entrantId) });
  expect((await host.report()).entrants).toMatchObject([{ status: 'playing', played: 1 }]);
  await closed(host);
  await stack.journal.until('the result', () => stack.journal.lines.some((line) => line.includes('"finish"')));
  for (const { pk, sk } of (await stack.database('Scan', { TableName: stack.tables.views })).Items)
    await stack.database('DeleteItem', { TableName: stack.tables.views, Key: { pk, sk } });
  expect((await host.standings()).standings).toMatchObject([{ name: 'Ada', played: 1 }]);
}

export async function aTimerEndsARoundOfAnEntry(stack) {
  const host = await operatorOf(stack).createChallenge(homework({ mode: 'time', rules: { seconds: 0.1 } }));
  await (await host.enter({ name: 'Ada' })).game.start();
  await stack.journal.until('the round to end', async () => (await host.report()).entrants[0].played === 1, 500);
}

export async function aCrowdIsRemovedAndTheSealIsAmended(stack) {
  const operator = operatorOf(stack);
  const host = await operator.createChallenge(homework());
  const anyone = await new Fairwheel({ url: stack.url }).challenge(host.id);
  const [ada, ben] = [await finish(host, 'Ada', 3), await finish(host, 'Ben', 1)];
  const crowd = [];
  for (let n = 0; n < 60; n++) crowd.push(await anyone.enter({ name: `Pupil ${n}` }));
  await host.limit(0);
  await host.remove(
    crowd.splice(0, 11).map(({ entrantId }) => entrantId),
    'spam',
  );
  await closed(host);
  await stack.journal.until(
    'the results',
    async () => (await operator.results({ challengeId: host.id, limit: 100 })).results.length === 62,
    250,
  );
  await host.rename(ben.entrantId, 'Benedict');
  await host.remove(
    [ada, ...crowd.splice(0, 10)].map(({ entrantId }) => entrantId),
    'a test',
  );
  await stack.journal.until(
    'the jobs',
    () => stack.journal.lines.filter((line) => line.includes('"action":"carry-out"')).length >= 3,
  );
  expect((await (await operator.challenge(host.id, ben)).standings()).you).toMatchObject({ rank: 1, name: 'Benedict' });
}
