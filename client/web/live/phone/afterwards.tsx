import type { VNode } from 'preact';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle, GameHandle } from '../../../sdk/index.ts';
import { href } from '../../address.ts';
import { PlayedPuzzles } from '../../challenge/entry.tsx';
import { Standings } from '../../challenge/standings.tsx';
import { usePolled } from '../../challenge/use-polled.ts';
import { Receipt } from '../../game/receipt.tsx';
import { Failure } from '../../parts/forms.tsx';
import { BackToSeries } from '../../series/member/back-to-series.tsx';

/** What any closed challenge offers its entrant. */
export function Afterwards({ own, handle }: { readonly own: ChallengeHandle; readonly handle: GameHandle }): VNode {
  const { value, failure } = usePolled(
    // The close added to the entry's log, so its receipt is fetched too.
    async () => (await Promise.all([handle.result(), handle.refresh()]))[0],
    ({ rounds }) => (rounds.some(({ answer }) => answer === null) ? 5_000 : null),
  );
  return (
    <>
      <Failure text={failure} />
      {value && <PlayedPuzzles rounds={value.rounds} language={own.challenge.language} />}
      {own.challenge.leaderboard && <Standings key={own.challenge.version} handle={own} />}
      <div class="row">
        <BackToSeries gameId={handle.id} look="primary" />
        <a class="button" href={href('replay', handle.id)}>
          {t('Replay and check')}
        </a>
      </div>
      <Receipt handle={handle} />
    </>
  );
}
