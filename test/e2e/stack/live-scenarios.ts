// A live challenge on a running template: each move that can finish a puzzle, and each function that pushes to its room.
import { expect } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { homework, WORDS } from '../../support/challenges.ts';
import { newKey } from '../../support/http.ts';
import { startReceiver } from '../../support/receiver.ts';
import { openSocket } from '../../support/socket.ts';
import { later } from './later.ts';
import { OPERATOR_KEY } from './scenarios.ts';

const operatorOf = ({ url }) => new Fairwheel({ url, operatorKey: OPERATOR_KEY });

/** A bare socket, since a watcher's polls would hide a push that never came. */
async function subscribe(stack, { id }) {
  const { socket, texts, send, next } = await openSocket(stack.socketUrl);
  send({ action: 'subscribe', challengeId: id });
  expect(await next()).toMatchObject({ type: 'subscribed', challengeId: id });
  const pushes = () => texts.flatMap((text) => JSON.parse(text).challenge ?? []);
  return { socket, hear: (what, test) => stack.journal.until(what, () => pushes().find(test)) };
}

/** Leaves a subscription whose socket has gone, for the next function that pushes to find. */
async function vanish(stack, host) {
  const { state } = stack.sockets;
  const { socket } = await subscribe(stack, host);
  Object.assign(state, { missesDisconnects: true, missed: 0 });
  socket.close();
  await stack.journal.until('a missed $disconnect', () => state.missed > 0);
}

export async function aRoomPlaysLive(stack) {
  const receiver = await startReceiver();
  const { client, close } = tablesAt(stack.dynamodb);
  await addWebhook({ client, names: stack.tables }, receiver.url);
  await close();
  const rules = { wheel: [1_000], maxMisses: 1 };
  const request = homework({ pace: 'host', roundSeconds: 600, rules, idempotencyKey: newKey() });
  const host = await operatorOf(stack).createChallenge(request);
  const endings = {
    Solver: (game) => game.solve(WORDS[0]),
    Passer: (game) => game.pass(),
    Guesser: (game) => game.spin().then(() => game.guess('z')),
    Buyer: async (game) => {
      await game.spin();
      await game.guess('t');
      await game.vowel('u');
    },
    // So many that the standings read their names with a query.
    ...Object.fromEntries(Array.from({ length: 7 }, (_, n) => [`Idler ${n}`, () => {}])),
  };
  const phones = [];
  for (const name of Object.keys(endings)) phones.push(await host.enter({ name }));
  const room = await subscribe(stack, host);
  await vanish(stack, host);
  await host.next(1);
  await room.hear('the puzzle', ({ live }) => live.phase === 'playing');
  for (const { game } of phones) await game.next();
  later(4);
  for (const { name, game } of phones) await endings[name](game);
  expect((await host.refresh()).live.finished).toBe(4);
  expect((await host.standings()).standings).toHaveLength(4);
  expect((await operatorOf(stack).createChallenge(request)).challenge.live.finished).toBe(4);
  await host.reveal(1);
  await room.hear('the answer', ({ live }) => live.answer === WORDS[0]);
  expect((await host.standings()).standings).toHaveLength(phones.length);
  await host.remove(phones.at(-1).entrantId, 'a test');
  await host.next(2);
  await vanish(stack, host);
  later(610);
  await stack.aMinutePasses();
  await room.hear('the sweeper to end a puzzle', ({ live }) => live.answer === WORDS[1]);
  await host.next(3);
  await phones[0].game.next();
  later(4);
  await phones[0].game.solve(WORDS[2]);
  await host.close();
  const pushed = await room.hear('the close', ({ status }) => status === 'closed');
  const sent = await stack.journal.until('the webhook', () =>
    receiver.heard.map(({ body }) => JSON.parse(body)).find(({ type }) => type === 'challenge.closed'),
  );
  expect([pushed.live.finished, sent.data.challenge.live]).toEqual([1, pushed.live]);
  expect(await host.verify()).toMatchObject({ status: 'sound' });
}

export async function aJobEndsALivePuzzle(stack) {
  const host = await operatorOf(stack).createChallenge(homework({ pace: 'host', roundSeconds: 1 }));
  const room = await subscribe(stack, host);
  await host.next(1);
  await room.hear('the answer', ({ live }) => live.answer === WORDS[0]);
}
