// A daily puzzle in the storm: its next day is due to be set while its members race its close and its host's rulings.
import { setTimeout as sleep } from 'node:timers/promises';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { WORDS } from '../../support/challenges.ts';
import { postUntilAnswered, times } from './crowds.ts';

export async function raceThroughSeries(world, random) {
  const post = (path, body, token) => postUntilAnswered(world, path, body, token);
  const at = new Date(Date.now() + 4 * 60_000).toISOString().slice(11, 16);
  const { series, hostToken } = await post('/series', {
    title: 'Daily',
    schedule: { every: 'day', at, startsOn: '2020-01-01' },
    puzzles: WORDS.map((answer) => ({ answer })),
  });
  const [path, today] = [`/series/${series.id}`, `/challenges/${series.open[0]}`];
  const members = await times(5, (n) => post(`${path}/members`, { name: `Reader ${n}` }, hostToken));
  async function play(member, n) {
    const { game, token } = await post(`${today}/entries`, {}, member.token);
    if (!game || !(await post(`/games/${game.id}/host/start`, {}, token)).game) return;
    await sleep(random(1_000));
    const [type, fields] = n % 3 ? ['solve', { answer: WORDS[0] }] : ['pass', {}];
    if ((await post(`/games/${game.id}/${type}`, fields, token)).game) member.solved = Number(type === 'solve');
  }
  await Promise.all([play(members[0], 1), play(members[1], 1)]);
  await Promise.all([
    ...members.slice(2).map(play),
    sleep(random(3_000)).then(() => post(`${today}/host/close`, {}, hostToken)),
    sleep(random(5_000)).then(() =>
      post(`${path}/host/rename`, { memberId: members[0].memberId, name: 'Renamed' }, hostToken),
    ),
    sleep(random(5_000)).then(() => post(`${path}/host/remove`, { memberId: members[1].memberId }, hostToken)),
  ]);
  members[0].name = 'Renamed';

  return async ({ url }) => {
    const host = await new Fairwheel({ url }).series(series.id, { token: hostToken });
    const isDone = async () =>
      (await host.refresh()).challenges > 1 &&
      (await host.report()).challenges.length > 0 &&
      (await host.standings()).asOf !== null;
    for (let n = 0; n < 400 && !(await isDone()); n++) await sleep(500);
    const { challenges } = await host.challenges();
    return seriesViolations(await host.verify(), challenges, members.toSpliced(1, 1)).map(
      (line) => `${line} (series ${series.id})`,
    );
  };
}

/** A sound verdict means that the totals are those worked out from the sealed challenges. */
export function seriesViolations({ status, fault, standings }, challenges, members) {
  if (status !== 'sound') return [`not verified: ${status}, ${fault?.detail}`];
  const rowsOf = (all) =>
    String(all.flatMap(({ name, solved }) => (solved === undefined ? [] : `${name}: ${solved}`)).sort());
  const days = challenges.map(({ closesAt }) => closesAt);
  return [
    ...(days.length === 2 && days[0] !== days[1] ? [] : [`not one challenge a day: ${days}`]),
    ...(rowsOf(members) === rowsOf(standings)
      ? []
      : [`told ${rowsOf(members)}, and the totals are ${rowsOf(standings)}`]),
  ];
}
