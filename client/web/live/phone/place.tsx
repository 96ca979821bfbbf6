import type { VNode } from 'preact';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle, GameHandle } from '../../../sdk/index.ts';
import { usePolled } from '../../challenge/use-polled.ts';
import { Failure } from '../../parts/forms.tsx';
import { gapWords, riseWords } from './words.ts';

/** The whole room asks at one moment, so each phone first waits up to this long for everybody in it. */
const SPREAD_MS = 8;

/** It asks once, for its own row. Give it a key that changes when the place may have. */
export function Place({ own, handle }: { readonly own: ChallengeHandle; readonly handle: GameHandle }): VNode {
  const { entrants, live, status } = own.challenge;
  const { value, failure } = usePolled(
    async () => {
      await new Promise((resume) => setTimeout(resume, Math.random() * entrants * SPREAD_MS));
      const { you } = await own.standings({ limit: 1 });
      // The solve was made in another tab, or its reply was lost.
      if (you && you.solved > (handle.game.players[0]?.solved ?? 0)) await handle.refresh();
      // It is kept with the rank, which a later removal could otherwise leave above it.
      return { you, of: own.challenge.entrants };
    },
    () => null,
  );
  const { you, of = entrants } = value ?? {};
  return (
    <div class="own-place">
      <Failure text={failure} />
      {you && (
        <>
          <p class="figure">
            {status === 'closed'
              ? t('You came number {rank} of {count}. [[a final place]]', { rank: you.rank ?? of, count: of })
              : t('You are number {rank} of {count}. [[a place in the standings]]', {
                  rank: you.rank ?? of,
                  count: of,
                })}
          </p>
          {[riseWords(you), gapWords(you, own.challenge)].map((words) => words && <p key={words}>{words}</p>)}
          {live && live.number > 0 && (
            <p class="aside">
              {t('You have solved {solved} of {count}. [[puzzles]]', { solved: you.solved, count: live.number })}
            </p>
          )}
        </>
      )}
    </div>
  );
}
