// What a backend does besides moves. None of these uses `watch`, whose polls and `timeout` calls would hide a fault.
import { hasCode } from '../../sdk/errors.ts';
import { Subscription } from '../../sdk/subscription.ts';
import { type Check, demand, eventually, socketUrlOf } from './check.ts';

const puzzles = [{ answer: 'SMOKE TEST' }];
const TIMERS = 'See the logs of the reactor and prompter functions.';

export const SERVICES: readonly Check[] = [
  {
    name: 'push',
    async run(trial) {
      const { host } = await trial.create({ mode: 'count', players: ['Smoke'], puzzles });
      const life = new AbortController();
      const pushed = new Set<string>();
      let isSubscribed = false;
      new Subscription(
        { gameId: host.id },
        {
          url: () => socketUrlOf(trial, host.id),
          subscribed: () => {
            isSubscribed = true;
          },
          pushed: (message) => message.type === 'commit' && pushed.add(message.commit.hash),
          lost: () => {
            isSubscribed = false;
          },
        },
        life.signal,
      );
      try {
        await eventually(trial, () => isSubscribed, 'No socket subscribed', "See the socket function's log.");
        const { commit } = await host.guess('S');
        await eventually(trial, () => pushed.has(commit.hash), 'A move was not pushed', "See the reactor's log.");
      } finally {
        life.abort();
      }
      return 'a move came over the socket';
    },
  },
  {
    name: 'deadline',
    async run(trial) {
      const { host } = await trial.create({ mode: 'time', players: ['Smoke'], puzzles, rules: { seconds: 0.1 } });
      const hasEnded = async (): Promise<boolean> => (await host.refresh()).result?.reason === 'out-of-time';
      await eventually(trial, hasEnded, 'The server did not record a passed deadline', TIMERS);
      const refusal = await host.timeout().catch((error: unknown) => error);
      demand(hasCode(refusal, 'game-over'), `"timeout" should answer game-over, and gave: ${String(refusal)}`);
      return 'the server timed a game out';
    },
  },
  {
    name: 'bot',
    async run(trial) {
      const players = [{ bot: 'easy' }, 'Smoke'] as const;
      const { host } = await trial.create({ mode: 'classic', players, puzzles, rules: { botSeconds: 0 } });
      const hasMoved = async (): Promise<boolean> =>
        (await trial.client.history(host.id, 1)).some(({ by }) => by.role === 'bot');
      await eventually(trial, hasMoved, 'A bot did not move', TIMERS);
      return 'a bot moved';
    },
  },
  {
    name: 'pages',
    async run({ client, waitSeconds }) {
      for (const path of ['/', '/openapi.json']) {
        const reply = await fetch(client.url + path, { signal: AbortSignal.timeout(Math.ceil(waitSeconds * 1_000)) });
        demand(reply.ok && (await reply.text()).includes('Fairwheel'), `GET ${path} failed (HTTP ${reply.status}).`);
      }
      return 'the web client and openapi.json are served';
    },
  },
];
