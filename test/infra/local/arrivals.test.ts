import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Arrivals } from '../../../infra/local/arrivals.ts';

test('a deadline waits for the moves that reached its game before it, and for no others', async () => {
  const arrivals = new Arrivals();
  const order = [];
  let finish = () => {};
  arrivals.track('game', new Promise((resolve) => (finish = resolve)));
  arrivals.track('another', new Promise(() => {}));
  const deadline = arrivals.soFar(['game']).then(() => order.push('deadline'));
  arrivals.track('game', new Promise(() => {}));
  await nextTurn();
  order.push('move');
  finish();
  await deadline;
  expect(order).toEqual(['move', 'deadline']);
});
