import { inFull } from '../../words/challenge-verdict.ts';
import { describeSeriesVerdict } from '../../words/series-verdict.ts';
import { type Check, demand, eventually } from './check.ts';

const ANSWER = 'SMOKE TEST';

export const SERIES: Check = {
  name: 'series',
  async run(trial) {
    const host = await trial.client.createSeries({ title: 'Smoke test', unlisted: true });
    const { code } = await host.addMember({ name: 'Member' });
    const challenge = await host.setChallenge({ title: 'Smoke test', puzzles: [{ answer: ANSWER }] });
    const { series } = await trial.client.signIn(code);
    try {
      const { game } = await (await series.challenge(challenge.id)).enter();
      await game.start();
      await game.solve(ANSWER);
    } finally {
      await Promise.all([challenge.close(), host.end()]);
    }
    const isAddedUp = async (): Promise<boolean> => (await series.standings()).you?.solved === 1;
    await eventually(
      trial,
      isAddedUp,
      'A closed challenge was not added to its series',
      "See the worker function's log.",
    );
    demand((await series.me()).streak === 1, "The member's streak does not count their solve.");
    const verdict = await series.verify();
    demand(verdict.status === 'sound' && verdict.signed?.trusted === true, inFull(describeSeriesVerdict(verdict)));
    return 'a member signed in and played, and the standings added up and verified';
  },
};
