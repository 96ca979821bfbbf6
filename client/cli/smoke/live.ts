import { setTimeout as sleep } from 'node:timers/promises';
import type { Challenge } from '../../sdk/index.ts';
import { Subscription } from '../../sdk/subscription.ts';
import { closedAndVerified } from './challenge.ts';
import { type Check, demand, eventually, socketUrlOf } from './check.ts';

const ANSWER = 'SMOKE TEST';

/** Its socket is a bare one, since a watcher's polls would hide a push that never came. */
export const LIVE: Check = {
  name: 'live',
  async run(trial) {
    const { client } = trial;
    const puzzles = [{ answer: ANSWER }];
    const host = await client.createChallenge({
      title: 'Smoke test',
      pace: 'host',
      puzzles,
      invited: true,
      unlisted: true,
    });
    const life = new AbortController();
    const heard: { isSubscribed: boolean; live: Challenge['live'] } = { isSubscribed: false, live: null };
    const advice = 'See the logs of the socket and challenge-ruling functions.';
    try {
      const { game } = await host.enter({ name: 'Finisher' });
      new Subscription(
        { challengeId: host.id },
        {
          url: () => socketUrlOf(trial, game.id),
          subscribed: () => Object.assign(heard, { isSubscribed: true }),
          pushed: (message) => message.type === 'challenge' && Object.assign(heard, { live: message.challenge.live }),
          lost: () => undefined,
        },
        life.signal,
      );
      await eventually(trial, () => heard.isSubscribed, 'The socket did not subscribe', advice);
      await host.next(1);
      await eventually(trial, () => heard.live?.phase === 'playing', 'The open puzzle was not pushed', advice);
      await game.next();
      await sleep(Math.max(0, Date.parse(heard.live?.startsAt ?? '') - Date.now() - game.clockOffset));
      await game.solve(ANSWER);
      demand((await host.refresh()).live?.finished === 1, 'The host was not told who had finished.');
      await host.reveal(1);
      await eventually(trial, () => heard.live?.answer === ANSWER, 'The answer was not pushed', advice);
      demand((await host.standings()).standings[0]?.solved === 1, 'The standings do not show the solve.');
    } finally {
      life.abort();
      await host.close();
    }
    await closedAndVerified(trial, host, 1);
    return 'a puzzle was pushed, solved, revealed and verified';
  },
};
