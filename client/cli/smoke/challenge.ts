import type { ChallengeHandle } from '../../sdk/index.ts';
import { challengeFinding, inFull } from '../../words/challenge-verdict.ts';
import { type Check, demand, eventually, type Trial } from './check.ts';

const ANSWER = 'SMOKE TEST';

/** It also tries the worker, which no other check waits for. */
export const CHALLENGE: Check = {
  name: 'challenge',
  async run(trial) {
    const host = await trial.client.createChallenge({
      title: 'Smoke test',
      puzzles: [{ answer: ANSWER }],
      invited: true,
      unlisted: true,
      maxEntrants: 2,
    });
    try {
      const { game } = await host.enter({ name: 'Finisher' });
      await host.enter({ name: 'Absentee' });
      await game.start();
      await game.solve(ANSWER);
      demand((await game.result()).players[0]?.solved === 1, "An entry's result does not show its solve.");
      const isRanked = async (): Promise<boolean> => (await host.standings()).standings.length === 1;
      await eventually(
        trial,
        isRanked,
        'A finished entry was not ranked',
        'See the logs of the reactor and worker functions.',
      );
    } finally {
      await host.close();
    }
    await closedAndVerified(trial, host, 2);
    return 'two entries were ranked, sealed and verified';
  },
};

/** For a challenge that its host has told to close. */
export async function closedAndVerified(trial: Trial, host: ChallengeHandle, entries: number): Promise<void> {
  await eventually(
    trial,
    async () => (await host.refresh()).status === 'closed',
    'The challenge did not close',
    "See the worker function's log.",
  );
  const verdict = await host.verify();
  demand(verdict.status === 'sound' && verdict.entries === entries, inFull(challengeFinding(verdict)));
  demand(verdict.signed?.trusted === true, 'Its seal is not signed by a key that the backend lists.');
  demand(verdict.namesConfirmed === entries, "Its seal does not confirm its entrants' names.");
}
