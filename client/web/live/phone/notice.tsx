// What a phone says whenever it has no board to play.
import type { VNode } from 'preact';
import type { Live } from '../../../../domain/challenge/schema.ts';
import { rich, t } from '../../../../languages/t.ts';
import type { ChallengeHandle, GameHandle } from '../../../sdk/index.ts';
import { useSecondsUntil } from '../../game/server-time.ts';
import type { Moment } from './moment.ts';
import { Place } from './place.tsx';
import { outcomeOf } from './words.ts';

interface Props {
  readonly moment: Exclude<Moment, 'playing'>;
  readonly own: ChallengeHandle;
  readonly handle: GameHandle;
  readonly live: Live;
}

export function Notice({ moment, own, handle, live }: Props): VNode {
  const { language, rules, entrants } = own.challenge;
  const solved = handle.game.players[0]?.solved;
  const left = useSecondsUntil(moment === 'countdown' ? live.startsAt : live.endsAt, handle);
  const { isSolved, text } = outcomeOf(live.number, handle.game);
  const outcome = <h2 class={isSolved ? 'outcome solved' : 'outcome'}>{text}</h2>;
  switch (moment) {
    case 'lobby':
      return (
        <>
          <h2 class="outcome solved">{t("You're in! [[you have joined the live game]]")}</h2>
          <p>{t('Look at the big screen. The first puzzle comes here by itself.')}</p>
        </>
      );
    case 'countdown':
      return (
        <>
          <h2>{t('Get ready for puzzle {number}.', { number: live.number })}</h2>
          {live.category && (
            <p class="category" lang={language}>
              {live.category}
            </p>
          )}
          <p class="count" aria-hidden="true" key={left}>
            {left}
          </p>
        </>
      );
    case 'dealing':
      return <h2>{t('Fetching your puzzle…')}</h2>;
    case 'done':
      return (
        <>
          {outcome}
          <p>
            {isSolved ? t('Keep it to yourself until everybody is done.') : t('The answer comes when the puzzle ends.')}
          </p>
          {live.phase === 'playing' && left > 0 && (
            <p class="clock" role="timer" aria-live="off">
              {rich(
                '{count, plural, one {#<unseen> second left</unseen>} other {#<unseen> seconds left</unseen>}} [[only a screen reader gets what is in the tags]]',
                { count: left, unseen: (words) => <span class="unseen">{words}</span> },
              )}
            </p>
          )}
        </>
      );
    case 'revealed':
      return (
        <>
          {outcome}
          <dl>
            <dt class="aside">{t('The answer')}</dt>
            <dd class="answer" lang={language} translate={false}>
              {live.answer}
            </dd>
          </dl>
          <Place key={`${live.number} ${solved}`} own={own} handle={handle} />
          <p class="aside">
            {live.number === rules.rounds ? t('That was the last puzzle.') : t('The next puzzle comes here by itself.')}
          </p>
        </>
      );
    case 'closing':
      return <h2>{t('Counting the final places…')}</h2>;
    case 'closed':
      return (
        <>
          <h2>{t('The game is over.')}</h2>
          <Place key={`closed ${entrants}`} own={own} handle={handle} />
        </>
      );
  }
}
